// Hands programs to the workers, and stops a worker that does not answer.

import LIMITS from "../limits.json" with { type: "json" };
import { nothingRan } from "../recording.js";
import { KITS, filesOf } from "./downloads.js";

/** @import { Job } from "../recording.js" */

/** A program stops itself at its limit, and keeps its steps. This is for one that is stuck inside a library. */
const GRACE_SECONDS = 3;

/** @type {Map<string, Worker>} Those that are idle, by their scripts. */
const idle = new Map();

/**
 * @param {Job} job
 * @param {[string, Blob][]} files
 * @param {AbortSignal} signal
 * @param {() => void} onStart
 * @returns {Promise<string>}
 */
function ask(job, files, signal, onStart) {
  const script = KITS[job.language].worker;
  const worker = idle.get(script) ?? new Worker(script, { type: "module" });
  idle.delete(script);
  return new Promise((resolve, reject) => {
    let [timer, hasStarted] = [0, false];
    /** @param {boolean} isSound */
    const release = (isSound) => {
      clearTimeout(timer);
      signal.removeEventListener("abort", cancel);
      if (isSound && !idle.has(script)) idle.set(script, worker);
      else worker.terminate();
    };
    /** @type {(ending: import("../recording.js").Ending) => void} */
    const end = (ending) => (release(false), resolve(JSON.stringify(nothingRan(ending))));
    /** @param {string} cause */
    const fail = (cause) => (release(false), reject(cause));
    const cancel = () => fail("cancelled");
    signal.addEventListener("abort", cancel);
    timer = setTimeout(() => end({ kind: "compiler-time" }), LIMITS.compilerSeconds * 1000);
    worker.onerror = () => fail("download");
    worker.onmessage = ({ data }) => {
      if (data.hasStarted) {
        hasStarted = true;
        clearTimeout(timer);
        timer = setTimeout(() => end({ kind: "time" }), (LIMITS.seconds + GRACE_SECONDS) * 1000);
        onStart();
      } else if (data.recording) {
        release(true);
        resolve(data.recording);
      } else if (hasStarted) {
        end({ kind: "exception", name: "Crash" });
      } else {
        console.error(data.failure);
        fail(/^(CompileError|ReferenceError|TypeError)/.test(data.failure) ? "browser" : "compiler");
      }
    };
    worker.postMessage({ job, files });
  });
}

/**
 * `recording` gives JSON, or fails with the id of a cause. `onProgress` hears the id of a stage, and how much of it is done.
 * @param {string} source
 * @param {string} language
 * @param {string} input
 * @param {(stage: string, share: number) => void} onProgress
 */
export function start(source, language, input, onProgress) {
  const controller = new AbortController();
  const { signal } = controller;
  /** @type {typeof onProgress} */
  const tell = (stage, share) => {
    if (!signal.aborted) onProgress(stage, share);
  };
  const record = async () => {
    const files = await filesOf(language, signal, (share) => tell("fetching", share)).catch(() =>
      Promise.reject("download"),
    );
    signal.throwIfAborted();
    tell("compiling", 0);
    return ask({ source, language, input }, files, signal, () => tell("running", 0));
  };
  return { recording: record(), cancel: () => controller.abort() };
}
