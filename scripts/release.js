// Writes the files that a release offers to release/, from dist/: the site as a zip, the single file, and their checksums.

import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { zipSync } from "fflate";
import { inProject, sha256 } from "./project.js";

const [dist = inProject("dist"), folder = inProject("release")] = process.argv.slice(2);
const site = Object.fromEntries(readdirSync(dist).map((name) => [name, readFileSync(`${dist}/${name}`)]));
/** @type {import("fflate").Zippable} The compilers are packed already. */
const entries = Object.fromEntries(
  Object.entries(site).map(([name, bytes]) => [name, [bytes, { level: name.endsWith(".bin") ? 0 : 9 }]]),
);
const files = { "magic-squares-site.zip": zipSync(entries), "magic-squares.html": site["magic-squares.html"] };

mkdirSync(folder, { recursive: true });
for (const [name, bytes] of Object.entries(files)) writeFileSync(`${folder}/${name}`, bytes);
writeFileSync(
  `${folder}/SHA256SUMS`,
  Object.entries(files)
    .map(([name, bytes]) => `${sha256(bytes).toString("hex")}  ${name}\n`)
    .join(""),
);
