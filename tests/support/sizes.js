import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./server.js";

/** The files that the front door shows from. */
export const DOOR = /^(index\.html|(boot|files|styles)-.*)$/;

/** Of the release's files that match, each gzipped. */
export function kilobytes(pattern) {
  const files = readdirSync(DIST)
    .filter((name) => pattern.test(name))
    .map((name) => readFileSync(join(DIST, name)));
  return Math.round(files.reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0) / 1000);
}
