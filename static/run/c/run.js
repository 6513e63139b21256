// Compiles a program in C or C++ with hooks in it, and runs it. It has three streams, and no files.

import { ConsoleStdout, Fd, WASI, wasi } from "@bjorn3/browser_wasi_shim";
import { Log, Stop, nothingRan } from "../recording.js";
import { link, toLlvm } from "./compile.js";
import { instrument } from "./instrument.js";
import { Memory } from "./memory.js";
import { Watcher } from "./watcher.js";

/** @import { Sites } from "./instrument.js" */
/** @import { Ending, Job, Recording, Remark } from "../recording.js" */

/** Gives a line at a time, as a terminal does. */
class Keyboard extends Fd {
  /**
   * @param {string} text
   * @param {() => void} onEmpty
   */
  constructor(text, onEmpty) {
    super();
    this.bytes = new TextEncoder().encode(text === "" || text.endsWith("\n") ? text : `${text}\n`);
    this.onEmpty = onEmpty;
  }

  /** @param {number} size */
  fd_read(size) {
    if (this.bytes.length === 0 && size > 0) this.onEmpty();
    const data = this.bytes.slice(0, Math.min(size, this.bytes.indexOf(10) + 1));
    this.bytes = this.bytes.subarray(data.length);
    return { ret: wasi.ERRNO_SUCCESS, data };
  }
}

/**
 * @param {unknown} error
 * @returns {Ending}
 */
function endingOf(error) {
  if (error instanceof Stop) return { kind: error.kind };
  const text = error instanceof Error ? error.message : String(error);
  if (/by zero/.test(text)) return { kind: "exception", name: "ZeroDivisionError" };
  return { kind: "exception", name: /call stack|recursion/i.test(text) ? "RecursionError" : "Crash" };
}

/**
 * @param {Uint8Array<ArrayBuffer>} program
 * @param {Sites} sites
 * @param {string} input
 * @param {Log} log
 * @returns {Promise<Ending>}
 */
async function execute(program, sites, input, log) {
  /** @type {Watcher} */
  let watcher;
  const flush = () => /** @type {(stream: number) => void} */ (instance.exports.fflush)(0);
  const decoder = new TextDecoder();
  const screen = new ConsoleStdout((bytes) => log.print(decoder.decode(bytes, { stream: true })));
  const keyboard = new Keyboard(input, () => {
    if (log.hasBuiltAndPrinted()) throw new Stop("finished");
    log.add(undefined, { kind: "starved", entries: [] }, () => watcher.frames.moment());
  });
  const system = new WASI(["program"], [], [keyboard, screen, screen], { debug: false });
  const module = await WebAssembly.compile(program);
  const names = WebAssembly.Module.imports(module)
    .filter((wanted) => wanted.module === "hooks")
    .map(({ name }) => name);
  /** @param {string} name */
  const hook =
    (name) =>
    (/** @type {number[]} */ ...numbers) =>
      Reflect.get(watcher, name).apply(watcher, numbers);
  const hooks = Object.fromEntries(names.map((name) => [name, hook(name)]));
  const instance = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: system.wasiImport, hooks });
  const exports = /** @type {{ memory: WebAssembly.Memory, _start: () => void }} */ (instance.exports);
  watcher = new Watcher(sites, new Memory(exports.memory), log);
  try {
    system.start({ exports });
    return { kind: "finished" };
  } catch (error) {
    try {
      flush();
    } catch {
      // The program has spoilt its own memory, or printed too much.
    }
    return { ...endingOf(error), line: watcher.frames.line };
  }
}

/**
 * @param {string} source
 * @param {Uint8Array | undefined} precompiled Given for C++.
 * @returns {Promise<{ program?: Uint8Array<ArrayBuffer>, sites?: Sites, error?: Omit<Remark, "flag">, warnings: Remark[] }>}
 */
async function build(source, precompiled) {
  const { text, error, warnings } = await toLlvm(source, precompiled);
  if (!text) return { error, warnings };
  const { text: hooked, sites } = instrument(text);
  const hasMain = /^define .*@(main|__main_argc_argv)\(/m.test(text);
  const { program, missing } = hasMain
    ? await link(hooked, Boolean(precompiled))
    : { program: undefined, missing: "main" };
  if (program) return { program, sites, warnings };
  const line = hasMain ? source.split("\n").findIndex((words) => words.includes(`${missing}`)) + 1 : 0;
  return { error: { line: line || null, text: `undefined symbol: '${missing}'` }, warnings };
}

/** @type {{ key: string, built: Awaited<ReturnType<typeof build>> } | undefined} A program is often run again with another input. */
let last;

/**
 * @param {Job} job
 * @param {Uint8Array | undefined} precompiled Given for C++.
 * @param {() => void} onStart
 * @returns {Promise<Recording>}
 */
export async function run({ source, language, input }, precompiled, onStart) {
  const key = `${language} ${source}`;
  if (last?.key !== key) last = { key, built: await build(source, precompiled) };
  const { program, sites, error, warnings } = last.built;
  if (!program || !sites)
    return { ...nothingRan({ kind: "compile-error", line: error?.line, text: error?.text }), warnings };
  onStart();
  const log = new Log();
  return log.end(await execute(program, sites, input, log), warnings);
}
