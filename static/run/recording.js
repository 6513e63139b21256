// What a worker tells of one run. crates/runs/src/recording.rs reads it, and says what each field means.

import LIMITS from "./limits.json" with { type: "json" };

/**
 * @typedef {{ name: string, value: number, before: number | null, line: number | null, age: number }} Variable
 * @typedef {{ row: string[], col: string[], value: string[] }} Sources
 * @typedef {{ line: number, variables: Variable[], sources: Sources }} Moment
 * @typedef {{ row: number | null, col: number, value: number | null }} Entry
 * @typedef {Moment & { kind: string, array: number | null, entries: Entry[], count?: number, name?: string, isOutside?: boolean }} Event
 * @typedef {{ name: string, isLarge: boolean, room: number | null }} Listed
 * @typedef {{ line: number | null, text: string, flag: string }} Remark
 * @typedef {{ kind: string, line?: number | null, name?: string, text?: string }} Ending
 * @typedef {{ arrays: Listed[], events: Event[], output: string, warnings: Remark[], ending: Ending } & Partial<Course>} Recording
 * @typedef {{ errors: string, isCut: boolean, deepest: number, hasRead: boolean, isInputLeft: boolean }} Course
 * @typedef {{ source: string, language: string, input: string, words: string[] }} Job `words` are its arguments.
 */

/** Thrown through a program to end its run. */
export class Stop extends Error {
  /**
   * @param {string} kind
   * @param {Omit<Ending, "kind">} details
   */
  constructor(kind, details = {}) {
    super(kind);
    this.kind = kind;
    this.details = details;
  }
}

/**
 * @param {Ending} ending
 * @returns {Recording}
 */
export const nothingRan = (ending) => ({ arrays: [], events: [], output: "", warnings: [], ending });

/**
 * Text that was cut at a limit may end in half a character, which the page would refuse.
 * @param {Recording} recording
 */
export const asJson = (recording) =>
  JSON.stringify(recording, (_, value) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value,
  );

/**
 * What programs put in a cell that has no number yet.
 * @param {number | null} value
 */
const isBlank = (value) => value === null || value === 0 || value === -1;

/** @param {Entry} entry */
function keyOf({ row, col }) {
  if (row === null) return col >= 0 && col < LIMITS.side ** 2 ? col : undefined;
  return row >= 0 && col >= 0 && row < LIMITS.side && col < LIMITS.side ? row * LIMITS.side + col : undefined;
}

/** An array of the program's, and the numbers that it is known to hold. */
export class Followed {
  /** @type {number | undefined} Its place in the recording, once it is there. */
  index;
  /** @type {Map<number, Entry>} */
  numbers = new Map();
  /** @type {Event | undefined} */
  lastEvent;

  /**
   * @param {string} name
   * @param {number | null} room
   */
  constructor(name, room = null) {
    /** @type {Listed} */
    this.listed = { name, isLarge: false, room };
  }
}

/** Gives the input a line at a time, as a terminal does. */
export class Keyboard {
  hasRead = false;
  emptyReads = 0;

  /** @param {string} text */
  constructor(text) {
    this.bytes = new TextEncoder().encode(text === "" || text.endsWith("\n") ? text : `${text}\n`);
  }

  /** @param {number} size */
  read(size) {
    const line = this.bytes.slice(0, Math.min(size, this.bytes.indexOf(10) + 1));
    this.bytes = this.bytes.subarray(line.length);
    this.hasRead = true;
    if (line.length === 0 && size > 0) this.emptyReads++;
    return line;
  }
}

/** Collects the events of a run in any language. A moment is asked for only if it is to be kept. */
export class Log {
  /** @type {Listed[]} */
  arrays = [];
  /** @type {Event[]} */
  events = [];
  output = "";
  errors = "";
  /** Whether the program has gone on without being followed. */
  isCut = false;
  /** The most calls that were under way at once. */
  deepest = 0;

  /** @param {"output" | "errors"} stream */
  printer(stream) {
    const decoder = new TextDecoder();
    return (/** @type {Uint8Array} */ bytes) => {
      this[stream] += decoder.decode(bytes, { stream: true });
      if (this[stream].length <= LIMITS.outputBytes) return;
      this[stream] = this[stream].slice(0, LIMITS.outputBytes);
      throw new Stop("output");
    };
  }

  /**
   * @param {Followed | undefined} array
   * @param {Omit<Event, keyof Moment | "array">} facts
   * @param {() => Moment} moment
   */
  add(array, facts, moment) {
    if (array) array.index ??= this.arrays.push(array.listed) - 1;
    const event = { ...facts, ...moment(), array: array?.index ?? null };
    if (this.events.push(event) >= LIMITS.events) this.isCut = true;
    if (array) array.lastEvent = event;
    return event;
  }

  /**
   * @param {Followed} array
   * @param {Entry[]} entries
   * @param {() => Moment} moment
   */
  write(array, entries, moment, kind = "write") {
    if (array.index === undefined && this.arrays.length >= LIMITS.arrays) return;
    if (entries.every(({ value }) => isBlank(value))) return this.clear(array, entries, entries.length, moment);
    const kept = entries.filter((entry) => this.#remember(array, entry));
    if (kept.length > 0) this.add(array, { kind, entries: kept }, moment);
  }

  /**
   * A run of blanks is one event, which lists only the cells that lose a number.
   * @param {Followed} array
   * @param {Entry[]} entries
   * @param {number} count
   * @param {() => Moment} moment
   */
  clear(array, entries, count, moment) {
    const last = array.lastEvent;
    const event = last?.kind === "clear" ? last : this.add(array, { kind: "clear", entries: [], count: 0 }, moment);
    event.count = (event.count ?? 0) + count;
    for (const entry of entries) {
      if (array.numbers.delete(keyOf(entry) ?? -1)) event.entries.push({ ...entry, value: null });
    }
  }

  /**
   * A read brings to light what an initialiser or a library function has put in a cell.
   * @param {Followed} array
   * @param {Entry} entry
   * @param {() => Moment} moment
   */
  read(array, entry, moment) {
    const key = keyOf(entry);
    if (key === undefined || isBlank(entry.value) || array.numbers.get(key)?.value === entry.value) return;
    this.write(array, [entry], moment, "found");
  }

  /** Whether a program that now finds no more input has done its work. */
  hasBuiltAndPrinted() {
    return this.events.filter(({ kind }) => kind === "write").length >= 9 && /\d\s+\d/.test(this.output);
  }

  /** @param {() => Moment} moment When it asked for input, and none was left. */
  starve(moment) {
    if (!this.events.some(({ kind }) => kind === "starved"))
      this.add(undefined, { kind: "starved", entries: [] }, moment);
  }

  /**
   * @param {Ending} ending
   * @param {Remark[]} warnings
   * @param {Keyboard} keyboard
   * @returns {Recording}
   */
  end(ending, warnings, { hasRead, bytes }) {
    const { arrays, events, output, errors, isCut, deepest } = this;
    const isInputLeft = bytes.some((byte) => byte > 32);
    return { arrays, events, output, errors, warnings, ending, isCut, deepest, hasRead, isInputLeft };
  }

  /**
   * False for a cell that no board could show.
   * @param {Followed} array
   * @param {Entry} entry
   */
  #remember(array, entry) {
    const key = keyOf(entry);
    if (key === undefined) array.listed.isLarge ||= !isBlank(entry.value);
    else if (!isBlank(entry.value)) array.numbers.set(key, entry);
    else {
      entry.value = null;
      return array.numbers.delete(key);
    }
    return key !== undefined;
  }
}
