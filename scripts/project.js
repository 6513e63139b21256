// What every script shares: the project's files, hashes, and edits that fail loudly.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** @param {...string} path */
export const inProject = (...path) => join(fileURLToPath(new URL("..", import.meta.url)), ...path);

/** @param {...string} path */
export const read = (...path) => readFileSync(inProject(...path), "utf8");

/** @param {string | Uint8Array} content */
export const sha256 = (content) => createHash("sha256").update(content).digest();

/**
 * For the name of a file, so that no cache answers with an older one.
 * @param {string | Uint8Array} content
 */
export const shortHash = (content) => sha256(content).toString("hex").slice(0, 16);

/** @param {string} text */
export const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;");

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  throw new Error(message);
}

/**
 * Fails if there is nothing to replace, as when a tool's output changes.
 * @param {string} text
 * @param {string | RegExp} old
 * @param {string | ((...groups: string[]) => string)} replacement
 */
export function replace(text, old, replacement) {
  const replaced = text.replace(old, typeof replacement === "string" ? () => replacement : replacement);
  return replaced === text ? fail(`found no ${old}`) : replaced;
}
