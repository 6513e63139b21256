// The folder that Trunk is about to publish.

import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, shortHash } from "./project.js";

export const FOLDER = process.env.TRUNK_STAGING_DIR ?? fail("TRUNK_STAGING_DIR is not set");

/** @param {string} name */
export const built = (name) => readFileSync(join(FOLDER, name));

/**
 * @param {string} name
 * @param {string | Uint8Array} content
 */
export const publish = (name, content) => writeFileSync(join(FOLDER, name), content);

/**
 * Returns the name that the file gets, which has its hash.
 * @param {string} name
 * @param {string} content
 */
export function publishHashed(name, content) {
  const hashed = name.replace(".", `-${shortHash(content)}.`);
  publish(hashed, content);
  return hashed;
}

/** @param {RegExp} pattern */
export const nameOf = (pattern) =>
  readdirSync(FOLDER).find((name) => pattern.test(name)) ?? fail(`no file matches ${pattern}`);
