// Packs the compilers. That is slow, so they are kept in node_modules until the packages change.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { inProject, read, shortHash } from "./project.js";

/** @typedef {Record<string, { name: string, bytes: number }[]>} Packed The parts of each file. */

/** Some static hosts refuse a file of more than 25 MB. */
const LARGEST_PART = 20_000_000;

export const PACKED = inProject(
  "node_modules/.cache",
  shortHash(read("scripts/compilers.js") + read("static/run/c/compile.js") + read("scripts/numpy.txt")),
);

/**
 * The parts are not called .gz, since a host may unpack those on the way.
 * @param {string} name
 * @param {Uint8Array} bytes
 * @returns {Packed}
 */
export function pack(name, bytes) {
  const [packed, hash] = [gzipSync(bytes), shortHash(bytes)];
  const parts = [];
  for (let start = 0; start < packed.length; start += LARGEST_PART) {
    const part = packed.subarray(start, start + LARGEST_PART);
    parts.push({ name: `run-${name.replaceAll(".", "-")}-${hash}-${parts.length + 1}.bin`, bytes: part.length });
    writeFileSync(join(PACKED, parts[parts.length - 1].name), part);
  }
  return { [name]: parts };
}

/**
 * @param {string} folder
 * @param {RegExp} pattern
 * @returns {Packed}
 */
function packAll(folder, pattern) {
  const paths = readdirSync(inProject(folder))
    .filter((name) => pattern.test(name))
    .map((name) => inProject(folder, name));
  return Object.assign({}, ...paths.map((path) => pack(basename(path), readFileSync(path))));
}

/** pip fetches it once, and checks its hash. */
export function numpyWheel() {
  const folder = inProject("node_modules/.cache", shortHash(read("scripts/numpy.txt")));
  if (!existsSync(folder) || readdirSync(folder).length === 0) {
    const target = ["--only-binary=:all:", "--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"];
    const words = ["download", "--quiet", "--disable-pip-version-check", "--no-deps", "--require-hashes", ...target];
    execFileSync("python3", ["-m", "pip", ...words, "-r", inProject("scripts/numpy.txt"), "-d", folder], {
      stdio: ["ignore", 2, 2],
    });
  }
  return readFileSync(join(folder, readdirSync(folder)[0]));
}

/** @returns {Promise<{ clang: Packed, library: Packed, pyodide: Packed, numpy: Packed }>} */
export async function compilers() {
  const list = join(PACKED, "list.json");
  if (!existsSync(list)) {
    mkdirSync(PACKED, { recursive: true });
    const { precompile } = await import(new URL("../static/run/c/compile.js", import.meta.url).href);
    const packed = {
      clang: packAll("node_modules/@yowasp/clang/gen", /\.(wasm|tar)$/),
      library: pack("library.pch", await precompile()),
      pyodide: packAll("node_modules/pyodide", /^(pyodide\.asm\.wasm|python_stdlib\.zip|pyodide-lock\.json)$/),
      numpy: pack("numpy.whl", numpyWheel()),
    };
    writeFileSync(list, JSON.stringify(packed));
  }
  return JSON.parse(readFileSync(list, "utf8"));
}
