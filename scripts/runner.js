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
 * @param {Record<string, string>} define
 */
function publishScript(folder, file, define = {}) {
  const { outputFiles } = buildSync({
    entryPoints: [inProject("static/run", folder, file)],
    bundle: true,
    minify: true,
    format: "esm",
    target: SCRIPT_TARGETS,
    write: false,
    external: ["node:*", "ws"],
    // Python could call a function that imports, and so reach the network.
    supported: { "dynamic-import": false },
    logLevel: "error",
    define,
  });
  return publishHashed(`run-${folder}.js`, outputFiles[0].text);
}

/** Returns the name of the script that the page imports. */
export async function addRunner() {
  const { clang, library, pyodide } = await compilers();
  const python = { ...pyodide, ...pack("recorder.py", readFileSync(inProject("static/run/python/recorder.py"))) };
  for (const { name } of Object.values({ ...clang, ...library, ...python }).flat()) {
    copyFileSync(join(PACKED, name), join(FOLDER, name));
  }
  const worker = publishScript("c", "worker.js");
  const kits = {
    c: { worker, files: clang },
    cpp: { worker, files: { ...clang, ...library } },
    python: { worker: publishScript("python", "worker.js"), files: python },
  };
  return publishScript("page", "main.js", { RELEASED_KITS: JSON.stringify(kits) });
}
