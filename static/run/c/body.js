// One function of the student's, and where each of its addresses comes from.

import { addressing, operands, valueOf } from "./llvm.js";

/** @import { Shape } from "./llvm.js" */
/** @import { Sources } from "../recording.js" */

/** `v[i]` or `v.at(i)` of a std::vector or a std::array, with the sizes of its result and its object. */
const SUBSCRIPT =
  /^\s*(%\S+) = call .*?dereferenceable\((\d+)\) ptr @_ZNK?St3__2(6vector|5array)I\w+(?:ix|2at)B\w+Em\(ptr .*?dereferenceable\((\d+)\) (.*), i32 noundef (\S+)\).*?(, !dbg !\d+)/;

/**
 * Spells out the library's subscripts as those of C, so that one piece of code follows both.
 * @param {string} line
 */
function withPlainSubscripts(line) {
  const [, result, stride, container, size, object, index, place] = SUBSCRIPT.exec(line) ?? [];
  if (!result) return [line];
  if (container === "5array") {
    const isRow = Number(stride) > 8;
    const element = isRow ? `[${Number(stride) / 4} x i32]` : `i${Number(stride) * 8}`;
    if (isRow && Number(stride) % 4 !== 0) return [line];
    return [
      `  ${result} = getelementptr [${Number(size) / Number(stride)} x ${element}], ptr ${object}, i32 0, i32 ${index}${place}`,
    ];
  }
  // A vector begins with the addresses of its first element and its end.
  return [
    `  ${result}.items = load ptr, ptr ${object}${place}`,
    `  call void @hook.vector(ptr ${result}.items, ptr ${object})`,
    `  ${result} = getelementptr [${stride} x i8], ptr ${result}.items, i32 ${index}${place}`,
  ];
}

export class Body {
  /** @type {Map<string, string>} What each value is computed by. */
  definitions = new Map();

  /**
   * @param {string[]} lines
   * @param {Map<string, string>} globals The name in the source of each global.
   */
  constructor(lines, globals) {
    this.lines = lines.flatMap(withPlainSubscripts);
    /** The values that some instruction takes. */
    this.used = new Set(this.lines.flatMap((line) => line.replace(/^\s*\S+ = /, "").match(/%[\w.]+/g) ?? []));
    this.names = new Map(globals);
    for (const line of this.lines) {
      const [, value, definition] = /^\s*(%"[^"]*"|%\S+) = (.*)/.exec(line) ?? [];
      if (value) this.definitions.set(value, definition);
    }
  }

  /**
   * The address that a value is loaded from, if it is.
   * @param {string} value
   */
  loadedFrom(value) {
    const definition = this.definitions.get(value) ?? "";
    return definition.startsWith("load ") ? valueOf(operands(definition)[1]) : undefined;
  }

  /**
   * The subscripts that lead to an address, from the first, and the pointer that they start from.
   * @param {string} address
   */
  subscripts(address) {
    const steps = [];
    let root = address;
    for (let step; (step = addressing(this.definitions.get(root) ?? root)); root = step.base) {
      const isField = step.shape.type.startsWith("%") && step.indices.length > 1 + step.shape.dimensions.length;
      if (isField) break;
      steps.unshift(step);
    }
    return { root, steps };
  }

  /**
   * All that can be told of an access before the program runs.
   * @param {string} address
   */
  access(address) {
    const { root, steps } = this.subscripts(address);
    const [first, before, last] = [steps[0], steps.at(-2), steps.at(-1)];
    const holder = this.loadedFrom(root);
    const rowSteps = holder ? this.subscripts(holder).steps : [];
    // Clang names the products that a program asks for, but not those that step over a row of variable length.
    const [, product] =
      /^mul nsw i32 \S+, (%?[\w.]+)/.exec(
        /^%\d+$/.test(before?.indices[0] ?? "") ? (this.definitions.get(before?.indices[0] ?? "") ?? "") : "",
      ) ?? [];
    const isInRow = last?.indices.length === 2 && last.shape.dimensions.length === 1;
    const isGrid = Boolean(product) || isInRow;
    const indices = (/** @type {typeof steps} */ some) =>
      some.flatMap((step) => step.indices.flatMap((index) => this.variablesIn(index)));
    return {
      root,
      /** The load that gave the row, where each row is a block of its own. */
      rowLoad: rowSteps.length > 0 ? root : undefined,
      rowStart: isGrid && last ? last.base : "null",
      width: product ?? String(isInRow && before ? last.shape.dimensions[0] : 0),
      /** @type {Shape | undefined} That of a whole array, which may be a struct's field and so not declared. */
      shape: first?.indices.length === 2 && first.shape.dimensions.length > 0 ? first.shape : undefined,
      name: this.nameOf(root),
      /** The bytes of an element, where that is a whole vector. */
      stride: last?.shape.type === "i8" && last.indices.length === 1 ? last.shape.dimensions[0] : undefined,
      hasSubscript: steps.length > 0,
      /** @type {Sources} */
      sources: {
        row: indices(isGrid ? steps.slice(0, -1) : rowSteps),
        col: indices(isGrid ? steps.slice(-1) : steps),
        value: [],
      },
    };
  }

  /**
   * The variables that a number is computed from.
   * @param {string} value
   * @returns {string[]}
   */
  variablesIn(value) {
    const address = this.loadedFrom(value);
    if (address) return this.names.has(address) ? [this.nameOf(address)] : [];
    const definition = this.definitions.get(value) ?? "";
    if (!/^(add|sub|mul|[su]div|[su]rem|[sz]ext|trunc|shl|[al]shr) /.test(definition)) return [];
    return (definition.match(/%[\w.]+/g) ?? []).flatMap((operand) => this.variablesIn(operand));
  }

  /**
   * What the source calls the array that a pointer leads to.
   * @param {string} pointer
   * @returns {string}
   */
  nameOf(pointer) {
    const holder = this.loadedFrom(pointer);
    if (holder) return this.nameOf(this.subscripts(holder).root);
    // A field's value is named after the field, with a number to tell its uses apart.
    return this.names.get(pointer) ?? /[%@]([a-z_]+)\d*(?:,[^%@]*)?$/i.exec(pointer)?.[1] ?? "";
  }
}
