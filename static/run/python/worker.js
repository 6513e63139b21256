// The worker for Python. The first one starts an interpreter and gives its memory. Each later one begins from that, and runs one program.

import { file, hasFile, serve } from "../serve.js";
import { loadPyodide } from "pyodide";
// @ts-expect-error -- The package has no types for this file.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import LIMITS from "../limits.json" with { type: "json" };
import { asJson } from "../recording.js";
import { run, snapshotOf } from "./run.js";

const PAGE_BYTES = 65536;

const grow = WebAssembly.Memory.prototype.grow;
WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
  if (this.buffer.byteLength + pages * PAGE_BYTES > LIMITS.megabytes << 20) throw new RangeError("out of memory");
  return grow.call(this, pages);
};

/** @param {object} options */
async function load(options) {
  const lockFileContents = await file("pyodide-lock.json").text();
  return loadPyodide({ indexURL: "file:///", lockFileContents, createPyodideModule, ...options });
}

/** @param {string} name */
const bytesOf = async (name) => new Uint8Array(await file(name).arrayBuffer());

/** @type {ReturnType<typeof load> | undefined} */
let loading;
const fresh = () => (loading ??= bytesOf("snapshot").then((_loadSnapshot) => load({ _loadSnapshot })));

serve(async (job, onStart) => {
  if (!hasFile("snapshot")) {
    // In a browser that is too old for it, Pyodide itself neither starts nor fails.
    await WebAssembly.compile(await bytesOf("pyodide.asm.wasm"));
    return { snapshot: new Blob([snapshotOf(await load({ _makeSnapshot: true }), await file("recorder.py").text())]) };
  }
  const numpy = /\bnumpy\b/.test(job.source) && hasFile("numpy.whl") ? await bytesOf("numpy.whl") : undefined;
  return { recording: asJson(run(await fresh(), job, numpy, onStart)) };
}, fresh);
