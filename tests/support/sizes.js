import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./server.js";

export const NEEDED = /^(index\.html|magic-squares-.*\.(js|wasm))$/;
/** A visit needs one of these. */
export const WORDS = /^words-/;

/** In kilobytes: all that a first visit needs before its first step, gzipped; and the single file. */
export function sizes() {
  const read = (name) => readFileSync(join(DIST, name));
  const gzipped = (pattern) => readdirSync(DIST).filter((name) => pattern.test(name)).map((name) => gzipSync(read(name), { level: 9 }).length);
  const firstVisit = gzipped(NEEDED).reduce((sum, size) => sum + size) + Math.max(0, ...gzipped(WORDS));
  return { firstVisit: Math.round(firstVisit / 1000), singleFile: Math.round(read("magic-squares.html").length / 1000) };
}
