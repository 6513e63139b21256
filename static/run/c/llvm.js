// Reads the little of LLVM's text form that is needed to follow a program: operands, types and debug information.

/** @type {Record<string, number>} */
export const SIZES = { i8: 1, i16: 2, i32: 4, i64: 8, float: 4, double: 8, ptr: 4 };

/** @typedef {{ type: string, dimensions: number[] }} Shape The type of an element, and the outermost length first. */

/**
 * Splits at the commas that are in no brackets.
 * @param {string} text
 */
export function operands(text) {
  const parts = [""];
  let depth = 0;
  for (const [piece] of text.matchAll(/"[^"]*"|[^"]/g)) {
    if ("([{<".includes(piece)) depth++;
    if (")]}>".includes(piece) && --depth < 0) break;
    if (piece === "," && depth === 0) parts.push("");
    else parts[parts.length - 1] += piece;
  }
  return parts.map((part) => part.trim());
}

/**
 * An operand without its type and attributes.
 * @param {string} operand
 */
export const valueOf = (operand) =>
  /(?:getelementptr|inttoptr|ptrtoint) .*|[%@]"[^"]*"$|\S+$/.exec(operand)?.[0] ?? operand;

/**
 * @param {string} text Begins with a type.
 * @returns {Shape}
 */
export function shapeOf(text) {
  const [, arrays, type] = /^((?:\[\d+ x )*)([^\s\],]*)/.exec(text) ?? ["", "", ""];
  return { type, dimensions: (arrays.match(/\d+/g) ?? []).map(Number) };
}

/**
 * The parts of an address computation, whether an instruction or a constant.
 * @param {string} text
 */
export function addressing(text) {
  const inner = /^getelementptr (?:inbounds |nuw |nusw )*\(?(.*)/.exec(text)?.[1];
  if (!inner) return undefined;
  const [type, base, ...rest] = operands(inner);
  return {
    shape: shapeOf(type),
    base: valueOf(base),
    indices: rest.filter((part) => !part.startsWith("!")).map(valueOf),
  };
}

export class DebugInfo {
  /** @param {string[]} lines */
  constructor(lines) {
    this.nodes = new Map(
      lines.filter((line) => /^!\d/.test(line)).map((line) => [line.slice(0, line.indexOf(" ")), line]),
    );
  }

  /**
   * @param {string} node
   * @param {string} name
   */
  field(node, name) {
    const [, quoted, plain] = new RegExp(`[( ]${name}: (?:"([^"]*)"|([^,)]*))`).exec(this.nodes.get(node) ?? "") ?? [];
    // Bytes outside ASCII are written as \XX.
    return quoted === undefined
      ? (plain ?? "")
      : decodeURIComponent(quoted.replaceAll("%", "%25").replaceAll("\\", "%"));
  }

  /**
   * The node that a line of text refers to, or "".
   * @param {string} text
   */
  of(text) {
    return /!dbg (!\d+)/.exec(text)?.[1] ?? "";
  }

  /** @param {string} node */
  fileOf(node) {
    return this.field(this.field(node, "file"), "filename");
  }

  /**
   * The blocks that a place is in, from the innermost.
   * @param {string} node
   * @returns {string[]}
   */
  scopesOf(node) {
    const scope = this.field(node, "scope");
    return scope.startsWith("!") ? [scope, ...this.scopesOf(scope)] : [];
  }
}
