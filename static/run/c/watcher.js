// The hooks that an instrumented program calls. They turn addresses into cells, and log what happens to those.

import LIMITS from "../limits.json" with { type: "json" };
import { Followed, Stop } from "../recording.js";
import { Frames } from "./frames.js";
import { SCRATCH_BYTES } from "./instrument.js";
import { SIZES } from "./llvm.js";

/** @import { Frame } from "./frames.js" */
/** @import { AccessSite, Sites } from "./instrument.js" */
/** @import { Block, Memory } from "./memory.js" */
/** @import { Log } from "../recording.js" */

/**
 * @typedef {object} Access
 * @property {AccessSite} site
 * @property {Frame} [frame] The caller's, for a cell that was passed by reference.
 * @property {Block} block
 * @property {number | null} row
 * @property {number} col
 * @property {boolean} isOutside
 * @property {number} address Where it really goes.
 */

const LINES_BETWEEN_CLOCKS = 1024;
/** A program that runs longer, as a search does, goes on without being followed. */
const MOST_FOLLOWED_LINES = 5_000_000;
/** No variable lies this low, so an address here comes of a null pointer. */
const NULL_REACH = 1 << 16;
/** So much that is freed is not handed out again, so that a later use of it can be seen. */
const MOST_HELD_BYTES = 32 << 20;
const SCRATCH_SLOT = 16;
const MOST_REFERRED = 4;

export class Watcher {
  #linesRun = 0;
  #deadline = performance.now() + LIMITS.followedSeconds * 1000;
  #isFollowing = true;
  #lineSite = 0;
  #heldBytes = 0;
  #scratch = 0;
  /** @type {Map<string, number>} The scratch address for each place outside an array. */
  #slots = new Map();
  /** @type {(Access | undefined)[]} The last load of a row at each site. */
  #rows = [];
  /** @type {Access[]} */
  #referred = [];
  /** @type {Access | undefined} */
  #writing;
  #hasReportedRead = false;

  /**
   * @param {Sites} sites
   * @param {Memory} memory
   * @param {Log} log
   */
  constructor(sites, memory, log) {
    this.sites = sites;
    this.memory = memory;
    this.log = log;
    this.frames = new Frames(memory);
  }

  /** What the program imports. Once it is no longer followed, they only watch the clock. */
  hooks() {
    const following = () => this.#isFollowing;
    /** @type {(hook: (a: number, b: number, c: number, d: number, e: number) => unknown) => typeof hook} */
    const whileFollowing = (hook) => (a, b, c, d, e) => (following() ? hook.call(this, a, b, c, d, e) : b);
    const names = /** @type {const} */ ([
      "start",
      "enter",
      "leave",
      "declare",
      "get",
      "set",
      "allocated",
      "moved",
      "vector",
      "filled",
      "read",
      "write",
      "written",
      "refer",
    ]);
    return {
      ...Object.fromEntries(names.map((name) => [name, whileFollowing(this[name])])),
      line: (/** @type {number} */ site) => this.line(site),
      freed: (/** @type {number} */ start) => (following() ? this.freed(start) : start),
      // In nanoseconds, as CLOCKS_PER_SEC has it here.
      clock: () => BigInt(Math.round(performance.now() * 1e6)),
    };
  }

  get lineNumber() {
    return this.#isFollowing ? this.frames.line : this.sites.lines[this.#lineSite].line;
  }

  /** @param {number} scratch */
  start(scratch) {
    this.#scratch = scratch;
  }

  enter() {
    this.frames.enter();
    this.log.deepest = Math.max(this.log.deepest, this.frames.stack.length - 1);
  }

  leave() {
    this.frames.leave();
  }

  /** @param {number} site */
  line(site) {
    this.#lineSite = site;
    const isLate = ++this.#linesRun % LINES_BETWEEN_CLOCKS === 0 && performance.now() > this.#deadline;
    if (!this.#isFollowing) {
      if (isLate) throw new Stop("time");
      return;
    }
    this.frames.top.site = this.sites.lines[site];
    if (isLate || this.log.isCut || this.#linesRun > MOST_FOLLOWED_LINES) {
      // The rest would use addresses outside its arrays for real, and its first fault is known.
      if (this.#slots.size > 0) throw new Stop("time");
      [this.#isFollowing, this.log.isCut] = [false, true];
      this.#deadline = performance.now() + LIMITS.seconds * 1000;
    }
  }

  /** @type {(site: number, start: number, count: number) => void} */
  declare(index, start, count) {
    const site = this.sites.declarations[index];
    const bytes = site.dimensions.reduce((product, length) => product * length, count * SIZES[site.type]);
    if (!site.isSet) this.memory.poison(start, bytes);
    if (!site.isArray) return this.frames.declare(site, start);
    const width = site.dimensions.length + Number(count > 1) > 1 ? site.dimensions[site.dimensions.length - 1] : 0;
    this.memory.add({ start, end: start + bytes, width, name: site.name });
    if (site.scope && !this.frames.top.blocks.includes(start)) this.frames.top.blocks.push(start);
  }

  /** @param {number} address */
  get(address) {
    const site = this.frames.scalars.get(address)?.site;
    if (!site || SIZES[site.type] < 4 || !this.memory.wasUnset(address, site.type)) return;
    if (this.#isFirstBadRead())
      this.log.add(undefined, { kind: "unset", entries: [], name: site.name }, () => this.frames.moment());
  }

  /** @param {number} address */
  set(address) {
    this.frames.set(address);
  }

  /** @type {(start: number, bytes: number, isSet: number, isNarrow: number) => void} */
  allocated(start, bytes, isSet, isNarrow) {
    if (start === 0) throw new Stop("memory");
    if (!isSet) this.memory.poison(start, bytes);
    this.memory.add({ start, end: start + bytes, width: 0, narrowLine: isNarrow ? this.frames.line : null });
  }

  /**
   * Returns what is really to be freed.
   * @param {number} start
   */
  freed(start) {
    const block = this.memory.blockAt(start);
    if (start === 0 || block?.start !== start) return start;
    if (block.isFreed) throw new Stop("exception", { name: "UseAfterFree" });
    this.#heldBytes += block.end - block.start;
    block.isFreed = this.#heldBytes <= MOST_HELD_BYTES;
    if (!block.isFreed) this.memory.remove(start);
    return block.isFreed ? 0 : start;
  }

  /** @param {number} start */
  moved(start) {
    this.memory.remove(start);
  }

  /** @type {(start: number, vector: number) => void} */
  vector(start, vector) {
    // A vector with no elements has no address, and every subscript of it is outside.
    const end = start === 0 ? 0 : this.memory.number(vector + SIZES.ptr, "ptr");
    const known = this.memory.blockAt(start);
    if (known?.start === start) known.end = end;
    else this.memory.add({ start, end, width: 0 });
  }

  /** @type {(start: number, byte: number, bytes: number) => void} */
  filled(start, byte, bytes) {
    const block = this.memory.blockAt(start);
    if (!block || block.start !== start || (byte !== 0 && byte !== -1)) return;
    const [array, moment] = [block.grid ?? block.flat, this.frames.moment()];
    if (!array) block.cleared = { bytes, moment };
    else if (start + bytes >= block.end)
      this.log.clear(array, [...array.numbers.values()], array.listed.room ?? 0, () => moment);
  }

  /** @type {(site: number, address: number, root: number, rowStart: number, width: number) => number} */
  read(index, address, root, rowStart, width) {
    const access = this.#locate(index, address, root, rowStart, width);
    const { type } = this.sites.accesses[index];
    if (type === "ptr") this.#rows[index] = access;
    if (!access) return address;
    // A row that is outside is reported with its cell, and text may hold any byte.
    if (access.isOutside) {
      if (type !== "ptr") this.#reportRead("read", access);
    } else if ((SIZES[type] > 1 || access.row !== null) && this.memory.wasUnset(access.address, type)) {
      this.#reportRead("unset", access);
    } else if (SIZES[type] > 1 && type !== "ptr") {
      this.log.read(this.#array(access), this.#entry(access), () => this.#moment(access));
    }
    return access.address;
  }

  /** @type {Watcher["read"]} */
  write(index, address, root, rowStart, width) {
    this.#writing = this.#locate(index, address, root, rowStart, width);
    if (!this.#writing) this.frames.set(address);
    return this.#writing?.address ?? address;
  }

  written() {
    const access = this.#writing;
    if (!access) return;
    const { type } = access.site;
    if (access.isOutside) {
      const entry = type === "ptr" ? { ...this.#entry(access), value: null } : this.#entry(access);
      this.log.add(this.#array(access), { kind: "write", entries: [entry], isOutside: true }, () =>
        this.#moment(access),
      );
    } else if (SIZES[type] > 1 && type !== "ptr") {
      this.log.write(this.#array(access), [this.#entry(access)], () => this.#moment(access));
    }
  }

  /** @type {Watcher["read"]} */
  refer(index, address, root, rowStart, width) {
    const access = this.#locate(index, address, root, rowStart, width);
    // A pointer just past a list, or a row, may only mark its end.
    if (!access || (access.isOutside && !access.site.isReference && access.row === null)) return address;
    this.#referred = [{ ...access, frame: this.frames.top }, ...this.#referred].slice(0, MOST_REFERRED);
    return access.address;
  }

  /** @type {(site: number, address: number, root: number, rowStart: number, width: number) => Access | undefined} */
  #locate(index, address, root, rowStart, width) {
    const site = this.sites.accesses[index];
    const size = SIZES[site.type];
    if (!site.hasSubscript) {
      if (this.frames.scalars.has(address)) return undefined;
      const referred = this.#referred.find(
        (access) => access.address === address && access.frame === this.frames.stack.at(-2),
      );
      if (referred) return referred;
    }
    const rowAccess = this.#rows[site.rowSite ?? -1];
    const block = this.memory.blockAt(root) ?? this.#undeclared(site, root);
    if (block?.isFreed) throw new Stop("exception", { name: "UseAfterFree" });
    if (!block && !rowAccess?.isOutside && root >= 0 && root < NULL_REACH)
      throw new Stop("exception", { name: "NullPointer" });
    // On a 64-bit machine this pointer would lie twice as far in.
    if (
      block?.narrowLine &&
      site.type === "ptr" &&
      address < block.end &&
      2 * (address + size - block.start) > block.end - block.start
    ) {
      throw new Stop("exception", { name: "NarrowRows", line: block.narrowLine });
    }
    const isInBlock = block !== undefined && address >= block.start && address + size <= block.end;
    /** @type {(owner: Block, row: number | null, col: number, isOutside: boolean, isSafe: boolean) => Access} */
    const access = (owner, row, col, isOutside, isSafe) => ({
      site,
      block: owner,
      row,
      col,
      isOutside,
      address: isSafe ? address : this.#slot(`${owner.start} ${row} ${col}`),
    });

    if (rowAccess?.row === null && (block || rowAccess.isOutside)) {
      const isSafe = isInBlock && !rowAccess.isOutside;
      if (isSafe && block.start === root) block.owner = { block: rowAccess.block, row: rowAccess.col };
      return access(rowAccess.block, rowAccess.col, Math.floor((address - root) / size), !isSafe, isSafe);
    }
    if (!block) return undefined;
    if (block.width === 0 && width > 0) block.width = width;
    const offset = Math.floor((address - block.start) / site.stride);
    if (block.owner) return access(block.owner.block, block.owner.row, offset, !isInBlock, isInBlock);
    if (block.width === 0) return access(block, null, offset, !isInBlock, isInBlock);
    // Past the end of a row lies the next one, so that access is wrong, but safe.
    const row = Math.floor(((rowStart || address) - block.start) / size / block.width);
    const col = offset - row * block.width;
    return access(block, row, col, !isInBlock || col < 0 || col >= block.width, isInBlock);
  }

  /**
   * An array within a struct is known by the type of its subscript.
   * @param {AccessSite} site
   * @param {number} start
   */
  #undeclared({ shape }, start) {
    if (!shape || !SIZES[shape.type]) return undefined;
    const bytes = shape.dimensions.reduce((product, length) => product * length, SIZES[shape.type]);
    if (this.frames.stack.length > 1) this.frames.top.blocks.push(start);
    return this.memory.add({
      start,
      end: start + bytes,
      width: shape.dimensions.length > 1 ? (shape.dimensions.at(-1) ?? 0) : 0,
    });
  }

  /** @param {string} place */
  #slot(place) {
    const slot = this.#slots.get(place) ?? this.#scratch + ((this.#slots.size * SCRATCH_SLOT) % SCRATCH_BYTES);
    if (this.#slots.size < SCRATCH_BYTES) this.#slots.set(place, slot);
    return slot;
  }

  /** @param {Access} access */
  #array({ block, row, site }) {
    const form = row === null ? "flat" : "grid";
    if (block[form]) return block[form];
    const room = row === null || block.width > 0 ? Math.floor((block.end - block.start) / SIZES[site.type]) : null;
    const array = (block[form] = new Followed(block.name ?? site.name, room));
    const { cleared } = block;
    if (cleared) this.log.clear(array, [], Math.floor(cleared.bytes / SIZES[site.type]), () => cleared.moment);
    return array;
  }

  /** @param {Access} access */
  #entry({ row, col, address, site }) {
    const value = this.memory.number(address, site.type);
    return { row, col, value: Math.max(-Number.MAX_SAFE_INTEGER, Math.min(value, Number.MAX_SAFE_INTEGER)) };
  }

  /** @param {Access} access */
  #moment({ site, frame }) {
    return this.frames.moment(site.sources, frame);
  }

  /**
   * @param {string} kind
   * @param {Access} access
   */
  #reportRead(kind, access) {
    if (!this.#isFirstBadRead()) return;
    const entries = [{ row: access.row, col: access.col, value: null }];
    this.log.add(this.#array(access), { kind, entries, isOutside: access.isOutside }, () => this.#moment(access));
  }

  /** Only the first can be the finding, and the rest would crowd out the writes. */
  #isFirstBadRead() {
    const isFirst = !this.#hasReportedRead;
    this.#hasReportedRead = true;
    return isFirst;
  }
}
