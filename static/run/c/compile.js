// Runs Clang: from a student's text to LLVM's, and from that to a program.

import { Exit, commands } from "@yowasp/clang";
import LIMITS from "../limits.json" with { type: "json" };

/** @import { Remark } from "../recording.js" */
/** @import { Tree } from "@yowasp/clang" */

export const PROGRAM = "program";

/** Parsing these takes most of the time for C++, so the release has them precompiled. */
const PRECOMPILED = ["algorithm", "cmath", "cstdio", "cstdlib", "cstring", "iomanip", "iostream", "string", "vector"];
/** @param {string[]} headers */
const including = (headers) => headers.map((name) => `#include <${name}>\n`).join("");

/** Stand-ins for what courses on Windows use. instrument.js drops the calls. */
const HEADERS = {
  "prelude.h": String.raw`
    #define scanf_s scanf
    #define printf_s printf
    #ifndef __cplusplus
    #define gets(text) (scanf("%[^\n]%*c", text), text)
    #endif
  `,
  "precompiled.h": including(PRECOMPILED),
  "conio.h": ["getch", "_getch", "getche", "_getche", "clrscr"].map((name) => `int ${name}(void);\n`).join(""),
  "windows.h": `${including(["stdlib.h", "string.h"])}int Sleep(int);\n#define SetConsoleOutputCP(page) 1\n#define SetConsoleCP(page) 1\n`,
  "Windows.h": including(["windows.h"]),
  "iostream.h": `${including(["iostream"])}using namespace std;\n`,
  "iomanip.h": including(["iomanip"]),
  "process.h": including(["stdlib.h"]),
  "stdafx.h": including(["stdio.h"]),
  bits: {
    "stdc++.h": including([...PRECOMPILED, "array", "climits", "map", "numeric", "queue", "set", "sstream", "stack"]),
  },
};

const COMMON = ["-g", "-O0", "-fno-discard-value-names", "-Iinclude"];
const WARNINGS = [
  "-Wall",
  "-Wno-unused",
  "-Werror=unicode-homoglyph",
  "-Wno-error=return-mismatch",
  "-fno-caret-diagnostics",
  "-ferror-limit=3",
];
/** What older compilers let pass is a warning. */
const C = [
  "-xc",
  "-std=gnu17",
  ...["implicit-int", "implicit-function-declaration", "int-conversion", "incompatible-pointer-types"].map(
    (name) => `-Wno-error=${name}`,
  ),
];
const CPP = ["-std=gnu++17", "-fno-exceptions", "-fno-strict-return", "-Wno-vla-cxx-extension", "-Wno-register"];
const LINK = `-Wl,-z,stack-size=${8 << 20},--stack-first,--max-memory=${LIMITS.megabytes << 20},--export=fflush,--strip-all`;

/** @param {Uint8Array<ArrayBuffer>[]} chunks */
const collect = (chunks) => (/** @type {Uint8Array | null} */ bytes) => bytes && chunks.push(bytes.slice());

/**
 * @param {string[]} line
 * @param {Tree} files
 */
async function clang([name, ...words], files) {
  const compiler = /** @type {"clang" | "clang++"} */ (name);
  /** @type {Uint8Array<ArrayBuffer>[][]} */
  const [printed, said] = [[], []];
  const made = await Promise.resolve()
    .then(() =>
      commands[compiler](words, files, { stdout: collect(printed), stderr: collect(said), decodeASCII: false }),
    )
    .catch((error) => (error instanceof Exit ? undefined : Promise.reject(error)));
  return { made, printed: await new Blob(printed).text(), said: await new Blob(said).text() };
}

export async function precompile() {
  const words = [
    "clang++",
    ...COMMON,
    ...CPP,
    "-fpch-instantiate-templates",
    "-xc++-header",
    "include/precompiled.h",
    "-o",
    "out",
  ];
  const { made, said } = await clang(words, { include: HEADERS });
  if (!made) throw new Error(said);
  return /** @type {Uint8Array} */ (made.out);
}

/**
 * Mends what other compilers take and Clang does not. No line moves.
 * @param {string} source
 */
const standard = (source) =>
  source
    .replace(/\bvoid(\s+main\s*\()/, "int$1")
    .replace(/^([ \t]*)main(\s*\()/m, "$1int main$2")
    .replaceAll("\x1a", "")
    .replaceAll("%I64", "%ll")
    // A branch on the system takes the way that it takes on Linux.
    .replace(/^[ \t]*#[ \t]*(el)?if.*/gm, (test) => test.replace(/\b_{0,2}(linux|unix)(__)?\b/g, "__wasi__"));

/**
 * GCC clears an array of variable length with `= {0}`, and Clang refuses to.
 * @param {string} source
 * @param {number} line
 */
function clearedByHand(source, line) {
  const lines = source.split("\n");
  lines[line - 1] = lines[line - 1]?.replace(
    /(\w+)((?:\s*\[[^\]]+\])+)\s*=?\s*\{[\s{}0]*\}\s*;/,
    "$1$2; __builtin_memset($1, 0, sizeof $1);",
  );
  return lines.join("\n");
}

/**
 * @param {string} said
 * @param {string} level
 * @returns {Remark[]}
 */
function remarks(said, level) {
  const found = said.matchAll(new RegExp(`^(.*?):(\\d+):\\d+: (?:fatal )?${level}: (.*?)(?: \\[-W(.*)\\])?$`, "gm"));
  return [...found].map(([, file, line, text, flag]) => ({
    line: file === PROGRAM ? Number(line) : null,
    text,
    flag: flag ?? "",
  }));
}

/**
 * @param {string} source
 * @param {Uint8Array | undefined} precompiled Given for C++.
 * @returns {Promise<{ text?: string, error?: Remark, warnings: Remark[] }>}
 */
export async function toLlvm(source, precompiled) {
  // C that is saved as C++ must not meet the library's names.
  const usesLibrary = /#\s*include\s*<(iostream(\.h)?|vector|iomanip|string|algorithm|bits\/.*)>/.test(source);
  const library = usesLibrary ? ["-include-pch", "pch", "-Xclang", "-fno-validate-pch"] : [];
  const language = precompiled ? ["clang++", "-xc++", ...CPP, ...library] : ["clang", ...C];
  // Not to a file, which this Clang would copy whole at each of its many small writes.
  const words = [...language, ...COMMON, ...WARNINGS, "-include", "prelude.h", "-S", "-emit-llvm", PROGRAM, "-o", "-"];
  const { made, printed, said } = await clang(words, {
    include: HEADERS,
    [PROGRAM]: standard(source),
    pch: precompiled ?? "",
  });
  const warnings = remarks(said, "warning").filter(({ line }) => line !== null);
  if (made) return { text: printed, warnings };
  const error = remarks(said, "error")[0] ?? { line: null, text: said.trim(), flag: "" };
  const mended =
    error.line && error.text.startsWith("variable-sized object") ? clearedByHand(source, error.line) : source;
  return mended === source ? { error, warnings } : toLlvm(mended, precompiled);
}

/**
 * @param {string} text
 * @param {boolean} isCpp
 * @returns {Promise<{ program?: Uint8Array<ArrayBuffer>, missing?: string }>}
 */
export async function link(text, isCpp) {
  const { made, said } = await clang([isCpp ? "clang++" : "clang", "-w", LINK, "in.ll", "-o", "out"], {
    "in.ll": text,
  });
  if (made) return { program: /** @type {Uint8Array<ArrayBuffer>} */ (made.out) };
  const missing = /undefined symbol: ([^(\n]*)/.exec(said)?.[1];
  if (!missing) throw new Error(said);
  return { missing };
}
