// Compiles a program in C or C++ with hooks in it, and runs it. It has three streams, and no files.

import { ConsoleStdout, Fd, WASI, wasi } from "@bjorn3/browser_wasi_shim";
import { Keyboard, Log, Stop, nothingRan } from "../recording.js";
import { link, toLlvm } from "./compile.js";
import { missingInclude } from "./includes.js";
import { instrument } from "./instrument.js";
import { Memory } from "./memory.js";
import { Watcher } from "./watcher.js";

/** @import { Sites } from "./instrument.js" */
/** @import { Ending, Job, Recording, Remark } from "../recording.js" */

class Input extends Fd {
  /**
   * @param {Keyboard} keyboard
   * @param {() => void} onEmpty
   */
  constructor(keyboard, onEmpty) {
    super();
    this.keyboard = keyboard;
    this.onEmpty = onEmpty;
  }

  /** @param {number} size */
  fd_read(size) {
    const data = this.keyboard.read(size);
    if (data.length === 0 && size > 0) this.onEmpty();
    return { ret: wasi.ERRNO_SUCCESS, data };
  }
}

/**
 * @param {unknown} error
 * @returns {Ending}
 */
function endingOf(error) {
  if (error instanceof Stop) return { kind: error.kind, ...error.details };
  const text = error instanceof Error ? error.message : String(error);
  if (/by zero/.test(text)) return { kind: "exception", name: "ZeroDivisionError" };
  return { kind: "exception", name: /call stack|recursion/i.test(text) ? "RecursionError" : "Crash" };
}

/**
 * @param {Uint8Array<ArrayBuffer>} program
 * @param {Sites} sites
 * @param {string[]} words
 * @param {Keyboard} keyboard
 * @param {Log} log
 * @returns {Promise<Ending>}
 */
async function execute(program, sites, words, keyboard, log) {
  const watcher = new Watcher(sites, new Memory(), log);
  const flush = () => /** @type {(stream: number) => void} */ (instance.exports.fflush)(0);
  const input = new Input(keyboard, () => {
    if (log.hasBuiltAndPrinted()) throw new Stop("finished");
    log.starve(() => watcher.frames.moment());
  });
  const streams = [input, new ConsoleStdout(log.printer("output")), new ConsoleStdout(log.printer("errors"))];
  const system = new WASI(["program", ...words], [], streams, { debug: false });
  const [module, hooks] = [await WebAssembly.compile(program), watcher.hooks()];
  const instance = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: system.wasiImport, hooks });
  const exports = /** @type {{ memory: WebAssembly.Memory, _start: () => void }} */ (instance.exports);
  watcher.memory.attach(exports.memory);
  try {
    system.start({ exports });
    return { kind: "finished" };
  } catch (error) {
    try {
      flush();
    } catch {
      // The program has spoilt its own memory, or printed too much.
    }
    return { line: watcher.lineNumber, ...endingOf(error) };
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
  const lacking = precompiled && missingInclude(source);
  if (lacking) return { error: lacking, warnings };
  const { text: hooked, sites } = instrument(text, source);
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
export async function run({ source, language, input, words }, precompiled, onStart) {
  const key = `${language} ${source}`;
  if (last?.key !== key) last = { key, built: await build(source, precompiled) };
  const { program, sites, error, warnings } = last.built;
  if (!program || !sites)
    return { ...nothingRan({ kind: "compile-error", line: error?.line, text: error?.text }), warnings };
  onStart();
  const [log, keyboard] = [new Log(), new Keyboard(input)];
  return log.end(await execute(program, sites, words, keyboard, log), warnings, keyboard);
}
