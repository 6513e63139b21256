// Hands programs to the workers, and stops a worker that does not answer.

import LIMITS from "../limits.json" with { type: "json" };
import { nothingRan } from "../recording.js";
import { filesOf, forgetFiles } from "./downloads.js";
import { Sandbox } from "./frame.js";

/** @import { Ending, Job } from "../recording.js" */
/** @typedef {[string, Blob][]} Files */

/** A program stops itself at its limit, and keeps its steps. This is for one that is stuck inside a library. */
const GRACE_SECONDS = 3;
/** Each takes a moment to start, and that can pass while another program runs. */
const SPARE_INTERPRETERS = 2;

/** @type {Sandbox | undefined} It serves every run, since a compiled program can call nothing but its hooks and streams. */
let compiler;
/** @type {Sandbox[]} Each serves one run, since Python can alter its worker. */
let interpreters = [];
/** @type {Blob | undefined} The memory of an interpreter that has just started. */
let snapshot;
let idleTimer = 0;

function giveMemoryBack() {
  for (const sandbox of [compiler, ...interpreters]) sandbox?.close();
  [compiler, interpreters] = [undefined, []];
  forgetFiles();
}

/** @param {Files} files */
async function open(files) {
  const script = files.find(([name]) => name.endsWith("worker.js"))?.[1];
  return new Sandbox((await script?.text()) ?? "");
}

/**
 * Gives the worker's reply, and closes a sandbox that has none to give.
 * @param {Sandbox} sandbox
 * @param {{ job?: Job, files: Files }} request Without a job, Python is asked for its snapshot.
 * @param {AbortSignal} signal
 * @param {() => void} onStart
 * @returns {Promise<{ recording: string, snapshot?: Blob, isClosed?: boolean }>}
 */
function ask(sandbox, request, signal, onStart) {
  return new Promise((resolve, reject) => {
    let [timer, hasStarted] = [0, false];
    const release = () => (clearTimeout(timer), signal.removeEventListener("abort", cancel));
    /** @param {Ending} ending */
    const end = (ending) => {
      release();
      sandbox.close();
      resolve({ recording: JSON.stringify(nothingRan(ending)), isClosed: true });
    };
    /** @param {string} cause */
    const fail = (cause) => (release(), sandbox.close(), reject(cause));
    const cancel = () => fail("cancelled");
    if (signal.aborted) return cancel();
    signal.addEventListener("abort", cancel);
    timer = setTimeout(() => end({ kind: "compiler-time" }), LIMITS.compilerSeconds * 1000);
    sandbox.failure.then(fail);
    sandbox.port.onmessage = ({ data }) => {
      if (data.hasStarted) {
        hasStarted = true;
        clearTimeout(timer);
        timer = setTimeout(
          () => end({ kind: "time" }),
          (LIMITS.followedSeconds + LIMITS.seconds + GRACE_SECONDS) * 1000,
        );
        onStart();
      } else if (data.failure === undefined) {
        release();
        resolve(data);
      } else {
        console.error(data.failure);
        fail(!hasStarted && /^(CompileError|ReferenceError|TypeError)/.test(data.failure) ? "browser" : "compiler");
      }
    };
    sandbox.port.postMessage(request);
  });
}

/** @type {(job: Job, files: Files, signal: AbortSignal, onStart: () => void) => Promise<string>} */
async function compileAndRun(job, files, signal, onStart) {
  const idle = compiler;
  compiler = undefined;
  const sandbox = idle ?? (await open(files));
  const { recording, isClosed } = await ask(sandbox, { job, files }, signal, onStart);
  if (!isClosed) compiler = sandbox;
  return recording;
}

/** @type {typeof compileAndRun} */
async function interpret(job, files, signal, onStart) {
  if (!snapshot) {
    const first = await open(files);
    const reply = await ask(first, { files }, signal, onStart);
    first.close();
    if (!reply.snapshot) return reply.recording;
    snapshot = reply.snapshot;
  }
  /** @type {Files} */
  const all = [...files, ["snapshot", snapshot]];
  while (interpreters.length <= SPARE_INTERPRETERS) {
    const spare = await open(all);
    spare.port.postMessage({ files: all, isWarmingUp: true });
    interpreters.push(spare);
  }
  const [sandbox] = interpreters.splice(0, 1);
  const { recording } = await ask(sandbox, { job, files: all }, signal, onStart);
  sandbox.close();
  return recording;
}

/**
 * `recording` gives JSON, or fails with the id of a cause. `onProgress` hears the id of a stage, and how much of it is done.
 * @param {string} json A job.
 * @param {string} kit The files that it needs.
 * @param {(stage: string, share: number) => void} onProgress
 */
export function start(json, kit, onProgress) {
  /** @type {Job} */
  const job = JSON.parse(json);
  const controller = new AbortController();
  const { signal } = controller;
  /** @type {typeof onProgress} */
  const tell = (stage, share) => {
    if (!signal.aborted) onProgress(stage, share);
  };
  const record = async () => {
    const files = await filesOf(kit, signal, (share) => tell("fetching", share)).catch(() =>
      Promise.reject("download"),
    );
    tell("compiling", 0);
    return (job.language === "python" ? interpret : compileAndRun)(job, files, signal, () => tell("running", 0));
  };
  const rest = () => {
    clearTimeout(idleTimer);
    idleTimer = setTimeout(giveMemoryBack, LIMITS.idleSeconds * 1000);
  };
  clearTimeout(idleTimer);
  return { recording: record().finally(rest), cancel: () => controller.abort() };
}
