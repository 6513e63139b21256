// Runs a program in Python, under recorder.py.

import LIMITS from "../limits.json" with { type: "json" };
import { Followed, Keyboard, Log, Stop } from "../recording.js";

/** @import { PyodideAPI } from "pyodide" */
/** @import { Ending, Job, Recording } from "../recording.js" */

const SIGINT = 2;
/** A program that has asked this often at the end of its input is asking in a loop. */
const MOST_EMPTY_READS = 3;

/**
 * The memory of a new interpreter with the recorder in it. These options of Pyodide's are not stable, so its version is pinned.
 * @param {PyodideAPI} python Loaded with `_makeSnapshot`.
 * @param {string} recorder The text of recorder.py.
 */
export function snapshotOf(python, recorder) {
  python.runPython(`import sys, types
recorder = sys.modules["_recorder"] = types.ModuleType("_recorder")
exec(${JSON.stringify(recorder)}, vars(recorder))`);
  return /** @type {Uint8Array<ArrayBuffer>} */ (python.makeMemorySnapshot());
}

/**
 * What recorder.py calls. It says whether to go on following the program.
 * @param {Log} log
 * @param {() => void} onCut
 */
function reporter(log, onCut) {
  /** @type {Map<string, Followed>} */
  const lists = new Map();
  return (/** @type {string} */ json) => {
    const { kind, list, name, entries, isOutside, moment } = JSON.parse(json);
    const array = lists.get(list) ?? new Followed(name);
    lists.set(list, array);
    if (kind === "cut") log.isCut = true;
    else if (isOutside) log.add(array, { kind, entries, isOutside }, () => moment);
    else log.write(array, entries, () => moment, kind);
    if (log.isCut) onCut();
    return !log.isCut;
  };
}

/**
 * Reading to the end of the input is no fault, so it goes by what came of that.
 * @param {Ending} ending
 * @param {Keyboard} keyboard
 * @param {Log} log
 */
function isStarved({ kind, name = "", text = "" }, keyboard, log) {
  if (keyboard.emptyReads === 0 || kind === "finished") return false;
  if (kind !== "exception") return keyboard.emptyReads > MOST_EMPTY_READS;
  const hasGrid = log.events.some(({ kind, entries }) => kind === "write" && entries.some(({ row }) => row !== null));
  const lacksWords = name === "StopIteration" || (name === "IndexError" && !hasGrid);
  return name === "EOFError" || lacksWords || (name === "ValueError" && /''|not enough values/.test(text));
}

/**
 * @param {PyodideAPI} python One that has run nothing since its snapshot.
 * @param {Job} job
 * @param {Uint8Array | undefined} numpy Its wheel, if the program names it.
 * @param {() => void} onStart
 * @returns {Recording}
 */
export function run(python, { source, input, words }, numpy, onStart) {
  if (numpy) {
    python.unpackArchive(numpy, "wheel");
    python.runPython("import numpy");
  }
  const [log, keyboard] = [new Log(), new Keyboard(input)];
  let deadline = performance.now() + LIMITS.seconds * 1000;
  /** @type {string | undefined} The limit that has been passed. The program may catch what that raises. */
  let limit;
  /** @param {"output" | "errors"} stream */
  const screen = (stream) => {
    const print = log.printer(stream);
    const write = (/** @type {Uint8Array} */ bytes) => {
      try {
        print(bytes);
      } catch (error) {
        if (error instanceof Stop) limit ??= error.kind;
      }
      return bytes.length;
    };
    return { write };
  };
  const read = (/** @type {Uint8Array} */ buffer) => {
    const line = keyboard.read(buffer.length);
    buffer.set(line);
    return line.length;
  };
  let hasEnded = false;
  // Python looks at this now and then, and so stops a program that is no longer followed.
  const alarm = {
    get 0() {
      if (performance.now() > deadline) limit ??= "time";
      return limit && !hasEnded ? SIGINT : 0;
    },
    set 0(_) {},
  };
  const { record } = python.pyimport("_recorder");
  python.setStdin({ read });
  python.setStdout(screen("output"));
  python.setStderr(screen("errors"));
  python.setInterruptBuffer(/** @type {Int32Array} */ (/** @type {unknown} */ (alarm)));
  const report = reporter(log, () => (deadline = performance.now() + LIMITS.seconds * 1000));
  onStart();
  /** @type {Ending & { deepest?: number }} */
  let ending;
  try {
    ending = JSON.parse(record(source, JSON.stringify(words), JSON.stringify(LIMITS), report, () => (hasEnded = true)));
  } catch (error) {
    if (!limit && !/call stack|recursion/i.test(String(error))) throw error;
    // The browser's stack is smaller than a desktop's, and Pyodide has now printed its own.
    [ending, log.output] = [{ kind: "exception", name: "StackFull" }, ""];
  }
  log.deepest = ending.deepest ?? 0;
  if (limit) ending = { kind: limit, line: ending.line };
  if (isStarved(ending, keyboard, log)) {
    if (log.hasBuiltAndPrinted()) ending = { kind: "finished" };
    else log.starve(() => ({ line: ending.line ?? 0, variables: [], sources: { row: [], col: [], value: [] } }));
  }
  return log.end(ending, [], keyboard);
}
