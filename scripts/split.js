// Splits a program built with the feature `split` into what a first step needs, and the extras.
// The splitter must run between the linker and wasm-bindgen, where Trunk has no hook. So this starts
// again from the linker's output, and replaces Trunk's script and wasm.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LANGUAGES, LOCALES, PROJECT, built, nameOf, publish, replace } from "./staging.js";

/** The translations that a plain board uses. A browser test steps through every method with only these. */
const FIRST_WORDS = ["page", "methods", "further", "numbers", "classroom", "map"];
const COMMENTS_AND_PROOFS = /^(#.*\n|(?!panel-)[\w-]*why =.*\n([ }].*\n|\n)*)/gm;
/** Functions with like names have like code, which gzip rewards. */
const SHRINK = ["-Oz", "--reorder-functions-by-name", "--strip-producers"];

/** The statement of the script that gets the extras' bytes. The single file has another in its place. */
export const FETCH_EXTRAS = /const src = fetch\(.*;/;

/**
 * Drops indentation, and comments that have lines to themselves.
 * @param {string} code
 */
const trimmed = (code) => code.replace(/^\s*(\/\*[^]*?\*\/|\/\/.*)/gm, "").replace(/^\s+/gm, "");

/**
 * wasm-bindgen's script and the splitter's as one module, which the single file can hold.
 * @param {string} glue
 * @param {string} loader
 * @param {string} extras The name of their file.
 */
function oneScript(glue, loader, extras) {
  let inner = replace(replace(loader, /^import .*/, ""), "export const", "const");
  // Streaming fails on a host that does not know the type of wasm.
  inner = replace(inner, FETCH_EXTRAS, `const src = fetch(new URL("${extras}", import.meta.url)).then((file) => file.arrayBuffer());`);
  inner = replace(inner, "instantiateStreaming(src,", "instantiate(await src,");
  return replace(glue, /^import \* as import1 from .*/, `${inner}\nconst import1 = { __wasm_split_load_extras };`);
}

/**
 * The names that the script and the wasm share end in hashes, which gzip cannot shrink. Serial numbers
 * of the same length do as well, and leave the wasm's layout alone.
 * @param {string} glue
 * @returns {(text: string) => string}
 */
function renumbering(glue) {
  const hashes = [...new Set(glue.match(/(?<=__wbg_\w+_|17h)[\da-f]{16}/g))];
  return (text) => hashes.reduce((result, hash, serial) => result.replaceAll(hash, String(serial).padStart(16, "0")), text);
}

/**
 * @param {string} script
 * @param {string} extras
 */
function splitProgram(script, extras) {
  const work = mkdtempSync(join(tmpdir(), "magic-squares-"));
  /** @type {(program: string, words: string[], cwd?: string) => string} */
  const run = (program, words, cwd = work) => execFileSync(program, words, { cwd, encoding: "utf8", stdio: "pipe" });
  /** @param {string} name */
  const made = (name) => readFileSync(join(work, name));
  try {
    const target = JSON.parse(run("cargo", ["metadata", "--no-deps", "--format-version=1"], PROJECT)).target_directory;
    run("wasm-split-cli", [join(target, "wasm32-unknown-unknown/release/magic-squares.wasm"), "."]);
    run("wasm-bindgen", ["--target=web", "--keep-lld-exports", "--no-demangle", "--no-typescript", "--out-dir=.", "main.wasm"]);
    run("wasm-opt", [...SHRINK, "main_bg.wasm", "-o", "first.wasm"]);
    run("wasm-opt", [...SHRINK, "split_extras.wasm", "-o", "extras.wasm"]);
    const glue = oneScript(made("main.js").toString(), made("__wasm_split.js").toString(), extras);
    const renumber = renumbering(glue);
    publish(script, renumber(trimmed(glue)));
    publish(nameOf(/_bg\.wasm$/), Buffer.from(renumber(made("first.wasm").toString("latin1")), "latin1"));
    publish(extras, made("extras.wasm"));
  } finally {
    rmSync(work, { recursive: true });
  }
}

/**
 * Returns the page, which then names the files of words. A whole program is left as it is.
 * @param {string} page
 */
export function split(page) {
  const script = nameOf(/^magic-squares-.*\.js$/);
  if (!/^import .*__wasm_split/m.test(built(script).toString())) return page;
  const hash = script.slice("magic-squares-".length, -".js".length);
  splitProgram(script, `extras-${hash}.wasm`);
  for (const language of LANGUAGES) {
    const words = FIRST_WORDS.map((name) => readFileSync(join(LOCALES, language, `${name}.ftl`), "utf8")).join("\n");
    publish(`words-${hash}.${language}.txt`, words.replace(COMMENTS_AND_PROOFS, ""));
  }
  return replace(trimmed(page), "</head>", `<link data-hosted id="words" data-href="words-${hash}.LANGUAGE.txt"></head>`);
}
