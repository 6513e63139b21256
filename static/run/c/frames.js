// The calls that are under way, with their lines and variables.

/** @import { DeclarationSite, LineSite } from "./instrument.js" */
/** @import { Memory } from "./memory.js" */
/** @import { Moment, Sources } from "../recording.js" */

/**
 * @typedef {{ site: DeclarationSite, address: number, before: number | null, line: number | null, age: number }} Scalar
 * @typedef {{ site: LineSite, scalars: Map<number, Scalar>, blocks: number[] }} Frame
 */

/** @returns {Frame} */
const newFrame = () => ({ site: { line: 0, scopes: [] }, scalars: new Map(), blocks: [] });

/** A variable that was never set holds a number far beyond this. */
const LARGEST_SHOWN = 1e9;

export class Frames {
  /** The first holds the globals. */
  stack = [newFrame()];
  /** @type {Map<number, Scalar>} By address. */
  scalars = new Map();
  #clock = 0;

  /** @param {Memory} memory */
  constructor(memory) {
    this.memory = memory;
  }

  get top() {
    return this.stack[this.stack.length - 1];
  }

  /** A library function has no lines of its own. */
  get line() {
    return this.stack.findLast(({ site }) => site.line > 0)?.site.line ?? null;
  }

  enter() {
    this.stack.push(newFrame());
  }

  leave() {
    for (const address of this.top.scalars.keys()) this.scalars.delete(address);
    for (const start of this.top.blocks) this.memory.remove(start);
    this.stack.pop();
  }

  /**
   * @param {DeclarationSite} site
   * @param {number} address
   */
  declare(site, address) {
    const scalar = { site, address, before: null, line: null, age: 0 };
    this.scalars.set(address, scalar);
    (site.scope ? this.top : this.stack[0]).scalars.set(address, scalar);
  }

  /** @param {number} address Of a variable that is about to be set. */
  set(address) {
    const scalar = this.scalars.get(address);
    if (!scalar) return;
    scalar.before = this.#valueOf(scalar);
    scalar.line = this.line;
    scalar.age = ++this.#clock;
  }

  /**
   * @param {Sources} sources
   * @returns {Moment}
   */
  moment(
    sources = { row: [], col: [], value: [] },
    frame = this.stack.findLast(({ site }) => site.line > 0) ?? this.top,
  ) {
    const inScope = [...frame.scalars.values()].filter(({ site }) => frame.site.scopes.includes(site.scope ?? ""));
    const visible = new Map(
      [...this.stack[0].scalars.values(), ...inScope].map((scalar) => [scalar.site.name, scalar]),
    );
    const variables = [...visible].flatMap(([name, scalar]) => {
      const value = this.#valueOf(scalar);
      return value === null ? [] : [{ name, value, before: scalar.before, line: scalar.line, age: scalar.age }];
    });
    return { line: frame.site.line, variables, sources };
  }

  /** @param {Scalar} scalar */
  #valueOf({ site, address }) {
    const value = /^i(16|32|64)$/.test(site.type) ? this.memory.number(address, site.type) : Infinity;
    return Math.abs(value) < LARGEST_SHOWN ? value : null;
  }
}
