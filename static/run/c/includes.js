// The common headers of C++ come together here, so a program may use one that it has not included. g++ refuses that.

/** A header, the names that need it, and the others that bring it along in some version of GCC's library. */
const NEEDS = [
  ["iostream", /\b(cout|cin|cerr)\s*(<<|>>)/, "iostream.h"],
  ["iomanip", /\b(setw|setfill|setprecision)\s*\(/, "iomanip.h"],
  ["vector", /\b(vector)\s*</, "algorithm functional queue random regex"],
  ["cstring", /\b(memset|memcpy|strlen|strcmp|strcpy)\s*\(/, "string.h memory.h windows.h Windows.h"],
  ["cmath", /\b(sqrt|pow|ceil|floor|log10)\s*\(/, "math.h random complex valarray"],
  ["algorithm", /\b(sort|next_permutation|random_shuffle)\s*\(/, "regex valarray chrono iomanip"],
];

/** @param {string} source */
export function missingInclude(source) {
  const included = [...source.matchAll(/#\s*include\s*[<"]([^>"]+)/g)].map(([, name]) => name);
  if (included.includes("bits/stdc++.h")) return undefined;
  const code = source.replace(/\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"/g, (text) => text.replace(/[^\n]/g, " "));
  for (const [header, pattern, others] of /** @type {[string, RegExp, string][]} */ (NEEDS)) {
    const use = pattern.exec(code);
    if (!use || [header, ...others.split(" ")].some((name) => included.includes(name))) continue;
    const isOwn = new RegExp(`\\b(int|long|void|double|float|bool|class|struct|define)\\s+${use[1]}\\b`).test(code);
    if (!isOwn)
      return { line: code.slice(0, use.index).split("\n").length, text: `'${use[1]}' needs #include <${header}>` };
  }
  return undefined;
}
