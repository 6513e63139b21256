// Runs programs as the page's workers do. Each line of input is a job, and each line of output its recording.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { gunzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";
import { PACKED, compilers, numpyWheel } from "../../../../scripts/compilers.js";
import { read } from "../../../../scripts/project.js";
import { run as runC } from "../../../../static/run/c/run.js";
import { run as runPython, snapshotOf } from "../../../../static/run/python/run.js";
import { asJson } from "../../../../static/run/recording.js";

const parts = (await compilers()).library["library.pch"];
const library = gunzipSync(Buffer.concat(parts.map(({ name }) => readFileSync(`${PACKED}/${name}`))));
let snapshot;

async function record(job) {
  if (job.language !== "python") return runC(job, job.language === "cpp" ? library : undefined, () => {});
  snapshot ??= snapshotOf(await loadPyodide({ _makeSnapshot: true }), read("static/run/python/recorder.py"));
  const numpy = job.source.includes("numpy") ? new Uint8Array(numpyWheel()) : undefined;
  return runPython(await loadPyodide({ _loadSnapshot: snapshot }), job, numpy, () => {});
}

// Clang prints its progress.
console.log = () => {};
for await (const line of createInterface({ input: process.stdin })) {
  process.stdout.write(`${asJson(await record(JSON.parse(line)))}\n`);
}
