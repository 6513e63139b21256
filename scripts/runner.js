// Adds what runs a visitor's program: the editor, the workers and the compilers.
// Every name begins with `run-`, by which the service worker knows to leave it alone until it is used.

import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { SCRIPT_TARGETS } from "./browsers.js";
import { PACKED, compilers, pack } from "./compilers.js";
import { inProject } from "./project.js";
import { FOLDER, publishHashed } from "./staging.js";

/**
 * @param {string} folder
 * @param {string} file
 * @param {import("esbuild").BuildOptions} options
 */
function bundle(folder, file, options) {
  const { outputFiles } = buildSync({
    entryPoints: [inProject("static/run", folder, file)],
    bundle: true,
    minify: true,
    format: "esm",
    target: SCRIPT_TARGETS,
    write: false,
    external: ["node:*", "ws"],
    logLevel: "error",
    ...options,
  });
  return outputFiles?.[0].text ?? "";
}

/**
 * A worker is a classic script, which the page hands to its frame as text. The compilers ask for their files by address,
 * and serve.js answers by the last part of that. Pyodide refuses a worker that has `importScripts`.
 * @param {string} folder
 */
function packWorker(folder) {
  const script = bundle(folder, "worker.js", { define: { "import.meta.url": '"file:///"' } });
  return pack(`${folder}-worker.js`, Buffer.from(`self.importScripts=undefined;(async()=>{"use strict";${script}})()`));
}

/** Returns the name of the script that the page imports. */
export async function addRunner() {
  const { clang, library, pyodide, numpy } = await compilers();
  const recorder = pack("recorder.py", readFileSync(inProject("static/run/python/recorder.py")));
  const [c, python] = [
    { ...clang, ...packWorker("c") },
    { ...pyodide, ...recorder, ...packWorker("python") },
  ];
  const kits = { c, cpp: { ...c, ...library }, python, numpy: { ...python, ...numpy } };
  for (const { name } of Object.values({ ...kits.cpp, ...kits.numpy }).flat()) {
    copyFileSync(join(PACKED, name), join(FOLDER, name));
  }
  return publishHashed("run-page.js", bundle("page", "main.js", { define: { RELEASED_KITS: JSON.stringify(kits) } }));
}
