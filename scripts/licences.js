// Gathers the licence notices of all that is shipped: the crates that Cargo links, the npm packages that are bundled,
// and the parts inside prebuilt programs, which static/licences/parts.json lists.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import STANDARD from "spdx-license-list/full.js";
import { numpyWheel } from "./compilers.js";
import { fail, inProject, read } from "./project.js";

/** @typedef {{ name: string, licence: string, source: string, texts: string[] }} Part */

const NOTICE_FILE = /^(un)?licen[cs]e|^copying|^copyright|^notice/i;

/** @param {string[]} words */
const cargo = (words) =>
  execFileSync("cargo", [...words, "--locked"], { cwd: inProject(), encoding: "utf8", maxBuffer: 1e8 });

/**
 * A package's own notices. One that comes with none gets the standard text of each licence that it names.
 * @param {string} folder
 * @param {string} licence
 */
function textsOf(folder, licence) {
  const files = readdirSync(folder, { withFileTypes: true }).filter(
    (entry) => entry.isFile() && NOTICE_FILE.test(entry.name),
  );
  if (files.length > 0) return files.map(({ name }) => readFileSync(join(folder, name), "utf8"));
  const ids = licence.split(/ OR | AND |[/()]/).filter(Boolean);
  return ids.map((id) => STANDARD[id]?.licenseText ?? fail(`${folder} has no text for ${id}`));
}

/** @returns {Part[]} */
function crates() {
  const target = "wasm32-unknown-unknown";
  const tree = cargo(["tree", "--edges=normal,no-proc-macro", `--target=${target}`, "--prefix=none"]);
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  /** @type {{ name: string, version: string, license: string, source?: string, repository?: string, authors: string[], manifest_path: string }[]} */
  const packages = JSON.parse(cargo(["metadata", "--format-version=1", `--filter-platform=${target}`])).packages;
  return packages
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map(({ name, version, license, repository, authors, manifest_path }) => ({
      name: [`${name} ${version}`, ...authors.map((author) => author.replace(/ *<.*/, ""))].join(", "),
      licence: license,
      source: repository ?? "",
      texts: textsOf(dirname(manifest_path), license),
    }));
}

/** @returns {Part[]} */
function npmPackages() {
  /** @type {Record<string, { dev?: boolean, optional?: boolean }>} */
  const packages = JSON.parse(read("package-lock.json")).packages;
  const folders = Object.keys(packages).filter(
    (folder) => folder && !packages[folder].dev && !packages[folder].optional,
  );
  return folders.map((folder) => {
    const { name, version, license, repository } = JSON.parse(read(folder, "package.json"));
    const source = (repository?.url ?? repository ?? "").replace(/^git\+/, "");
    return { name: `${name} ${version}`, licence: license, source, texts: textsOf(inProject(folder), license) };
  });
}

/** @returns {Part} */
function numpy() {
  const files = unzipSync(numpyWheel(), {
    filter: ({ name }) => name.includes(".dist-info/licenses/") && !name.endsWith("/"),
  });
  const texts = Object.values(files).map((bytes) => strFromU8(bytes));
  return {
    name: "NumPy, with the software in it",
    licence: "BSD-3-Clause, and others",
    source: "https://github.com/numpy/numpy",
    texts,
  };
}

/**
 * @param {"program" | "compilers"} within
 * @returns {Part[]}
 */
function listedParts(within) {
  /** @type {(Part & { within: string })[]} */
  const parts = JSON.parse(read("static/licences/parts.json"));
  return parts
    .filter((part) => part.within === within)
    .map((part) => ({ ...part, texts: part.texts.map((name) => read("static/licences", name)) }));
}

/**
 * Lists the parts, and then gives each different text once.
 * @param {Part[]} parts
 */
function notices(parts) {
  /** @type {Map<string, { number: number, text: string }>} */
  const texts = new Map();
  /** @param {string} text */
  const numberOf = (text) => {
    const words = text.trim().replace(/\s+/g, " ");
    const known = texts.get(words) ?? { number: texts.size + 1, text };
    texts.set(words, known);
    return known.number;
  };
  const list = parts.map(({ name, licence, source, texts }) => {
    // What is in the public domain has no text.
    const terms = texts.length > 0 ? `${licence}; text ${texts.map(numberOf).join(", ")}` : licence;
    return `${name}\n  ${terms}\n  ${source}`.trim();
  });
  const inFull = [...texts.values()].map(({ number, text }) => `======== Text ${number} ========\n\n${text.trimEnd()}`);
  return `${[...list, ...inFull].join("\n\n")}\n`;
}

/** The single file has no compilers, and so none of their notices. */
export function licences() {
  const own = { name: "Magic squares", licence: "MIT", source: "", texts: [read("LICENSE")] };
  const program = [own, ...listedParts("program"), ...crates()];
  return {
    singleFile: notices(program),
    site: notices([...program, ...listedParts("compilers"), numpy(), ...npmPackages()]),
  };
}
