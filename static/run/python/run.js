// Runs a program in Python, under recorder.py.

import LIMITS from "../limits.json" with { type: "json" };
import { Followed, Log, Stop } from "../recording.js";

/** @import { Job, Recording } from "../recording.js" */

/** @param {Log} log */
function reporter(log) {
  /** @type {Map<string, Followed>} */
  const lists = new Map();
  /** @param {string} json */
  const note = (json) => {
    const { kind, text, list, name, entries, isOutside, moment } = JSON.parse(json);
    if (kind === "print") return log.print(text);
    if (kind === "starved" && log.hasBuiltAndPrinted()) throw new Stop("finished");
    if (kind === "starved") return log.add(undefined, { kind, entries: [] }, () => moment);
    const array = lists.get(list) ?? new Followed(name);
    lists.set(list, array);
    return isOutside
      ? log.add(array, { kind, entries, isOutside }, () => moment)
      : log.write(array, entries, () => moment, kind);
  };
  return (/** @type {string} */ json) => {
    try {
      note(json);
      return "";
    } catch (error) {
      if (error instanceof Stop) return error.kind;
      throw error;
    }
  };
}

/**
 * @param {import("pyodide").PyodideAPI} python
 * @param {string} recorder The text of recorder.py.
 * @returns {(job: Job) => Recording}
 */
export function runner(python, recorder) {
  const record = python.runPython(`${recorder}\nrecord`, { globals: python.toPy({ __name__: "builtins" }) });
  return ({ source, input }) => {
    const log = new Log();
    return log.end(JSON.parse(record(source, input, JSON.stringify(LIMITS), reporter(log))), []);
  };
}
