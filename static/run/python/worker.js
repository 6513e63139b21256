// The worker for Python. One interpreter serves every run, since it takes seconds to start.

import { file, serve } from "../serve.js";
import { loadPyodide } from "pyodide";
// @ts-expect-error -- The package has no types for this file.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { lock } from "./lock.js";
import { runner } from "./run.js";

/** @type {ReturnType<typeof start> | undefined} */
let started;

async function start() {
  // In a browser that is too old for it, Pyodide itself neither starts nor fails.
  await WebAssembly.compile(await file("pyodide.asm.wasm").arrayBuffer());
  const lockFileContents = await file("pyodide-lock.json").text();
  const python = await loadPyodide({
    indexURL: self.location.origin,
    lockFileContents,
    createPyodideModule,
    jsglobals: Object.create(null),
  });
  const run = runner(python, await file("recorder.py").text());
  lock();
  return run;
}

serve(async (job, onStart) => {
  const run = await (started ??= start());
  onStart();
  return run(job);
});
