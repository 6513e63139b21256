// A running program's memory, and the blocks of it that are arrays.

import { SIZES } from "./llvm.js";

/** @import { Followed, Moment } from "../recording.js" */

/**
 * @typedef {object} Block
 * @property {number} start
 * @property {number} end
 * @property {number} width The cells in a row, or 0 while it is not known to have rows.
 * @property {string} [name]
 * @property {boolean} [isFreed]
 * @property {number | null} [narrowLine] Where it was allocated, if its size would not grow with that of a pointer.
 * @property {Followed} [flat]
 * @property {Followed} [grid]
 * @property {{ block: Block, row: number }} [owner] The block of pointers that has it as a row.
 * @property {{ bytes: number, moment: Moment }} [cleared] A memset from before its first subscript.
 */

/** Fills what has not been set. No magic square has such a number. */
const POISON = 0xaa;

export class Memory {
  /** @type {Map<number, Block>} By their starts. */
  #blocks = new Map();
  /** @type {Block | undefined} */
  #lastFound;
  memory = new WebAssembly.Memory({ initial: 0 });
  #view = new DataView(this.memory.buffer);

  /** @param {WebAssembly.Memory} memory The program's, once it has been made. */
  attach(memory) {
    this.memory = memory;
  }

  /** Growing gives the memory a new buffer. */
  get view() {
    if (this.#view.buffer !== this.memory.buffer) this.#view = new DataView(this.memory.buffer);
    return this.#view;
  }

  /**
   * @param {number} address
   * @param {string} type
   */
  number(address, type) {
    switch (type) {
      case "i8":
        return this.view.getInt8(address);
      case "i16":
        return this.view.getInt16(address, true);
      case "i64":
        return Number(this.view.getBigInt64(address, true));
      case "float":
        return Math.trunc(this.view.getFloat32(address, true)) || 0;
      case "double":
        return Math.trunc(this.view.getFloat64(address, true)) || 0;
      default:
        return this.view.getInt32(address, true);
    }
  }

  /**
   * @param {number} start
   * @param {number} bytes
   */
  poison(start, bytes) {
    new Uint8Array(this.memory.buffer, start, bytes).fill(POISON);
  }

  /**
   * If it was never set it is now 0, as it often happens to be on a real machine, so that the run can go on.
   * @param {number} address
   * @param {string} type
   */
  wasUnset(address, type) {
    const view = this.view;
    for (let at = 0; at < SIZES[type]; at++) if (view.getUint8(address + at) !== POISON) return false;
    for (let at = 0; at < SIZES[type]; at++) view.setUint8(address + at, 0);
    return true;
  }

  /** @param {Block} block It replaces those that it overlaps, which must have been given up. */
  add(block) {
    for (const { start, end } of this.#blocks.values()) if (start < block.end && block.start < end) this.remove(start);
    this.#blocks.set(block.start, block);
    return block;
  }

  /** @param {number} start */
  remove(start) {
    this.#blocks.delete(start);
    this.#lastFound = undefined;
  }

  /** @param {number} address */
  blockAt(address) {
    const holds = (/** @type {Block | undefined} */ block) => block && block.start <= address && address < block.end;
    const found =
      this.#blocks.get(address) ?? (holds(this.#lastFound) ? this.#lastFound : [...this.#blocks.values()].find(holds));
    this.#lastFound = found ?? this.#lastFound;
    return found;
  }
}
