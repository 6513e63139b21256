// Adds calls to the hooks of watcher.js to the student's own functions. Each call names a site: what is known of that place.

import { Body } from "./body.js";
import { PROGRAM } from "./compile.js";
import { DebugInfo, SIZES, operands, shapeOf, valueOf } from "./llvm.js";

/** @import { Shape } from "./llvm.js" */
/** @import { Sources } from "../recording.js" */

/**
 * @typedef {{ line: number, scopes: string[] }} LineSite
 * @typedef {Shape & { name: string, scope: string | undefined, isSet: boolean, isArray: boolean }} DeclarationSite
 * @typedef {{ type: string, name: string, shape?: Shape, rowSite?: number, stride: number, hasSubscript: boolean, sources: Sources, isReference?: boolean }} AccessSite
 * @typedef {{ lines: LineSite[], declarations: DeclarationSite[], accesses: AccessSite[] }} Sites
 */

/** Accesses outside an array go here, where they do no harm. */
export const SCRATCH_BYTES = 1 << 16;

const ACCESS = "(i32, ptr, ptr, ptr, i32)";
const HOOKS = [
  ...[
    "start(ptr)",
    "enter()",
    "leave()",
    "line(i32)",
    "declare(i32, ptr, i32)",
    "get(ptr)",
    "set(ptr)",
    "written()",
  ].map((hook) => `void ${hook}`),
  "ptr freed(ptr)",
  "i64 clock()",
  ...["allocated(ptr, i32, i1, i1)", "moved(ptr)", "vector(ptr, ptr)", "filled(ptr, i32, i32)"].map(
    (hook) => `void ${hook}`,
  ),
  ...["read", "write", "refer"].map((name) => `ptr ${name}${ACCESS}`),
].map((hook) =>
  hook.replace(/(\w+) (\w+)(.*)/, 'declare $1 @hook.$2$3 "wasm-import-module"="hooks" "wasm-import-name"="$2"'),
);

/** These wait for a key or clear the screen. C++ has their names mangled. */
const DROPPED = /^(system|sleep|usleep|(_Z\d)?(_?getche?|clrscr|Sleep)[vi]?)$/;
const LIBRARY_SWAP = /^_ZNSt3__24swapB\w+?I[silxjm]E/;

/** A size that is the same on a 64-bit machine: that of a small number, or of a cell of an array with rows. */
const NARROW_SIZE =
  /sizeof\s*(\(\s*(unsigned|int|unsigned int|short|char|float)\s*\)|\(?\s*\*\s*\*\s*\w+|\(?\s*\w+(\[0\]){2})/g;

/** @param {string} definition */
const functionName = (definition) => /@([\w.$]+|"[^"]*")\(/.exec(definition)?.[1] ?? "";

class Instrumenter {
  /** @type {Sites} */
  sites = { lines: [], declarations: [], accesses: [] };
  /** @type {Map<string, string>} */
  globalNames = new Map();
  /** @type {string[]} What `main` begins with. */
  opening = ["  call void @hook.start(ptr @hook.scratch)"];
  /** @type {Map<string, number>} The site of each load of a row, in the function at hand. */
  rowSites = new Map();
  frees = 0;

  /**
   * @param {string[]} lines
   * @param {string} source
   */
  constructor(lines, source) {
    this.sourceLines = source.split("\n");
    this.debug = new DebugInfo(lines);
    const isFollowed = (/** @type {string} */ line) =>
      this.isOwn(this.debug.of(line)) || LIBRARY_SWAP.test(functionName(line));
    this.followed = new Set(lines.filter((line) => line.startsWith("define ") && isFollowed(line)).map(functionName));
    for (const line of lines) if (line.startsWith("@")) this.global(line);
  }

  /** @param {string} node */
  isOwn(node) {
    return this.debug.fileOf(node) === PROGRAM;
  }

  /** @param {string} line */
  global(line) {
    const [, address, type] = /^(\S+) = [\w ]*?(?:global|constant) (.*)/.exec(line) ?? [];
    const node = this.debug.field(this.debug.of(line), "var");
    const name = this.debug.field(node, "name");
    if (!address || !name || !this.isOwn(node)) return;
    this.globalNames.set(address, name);
    this.opening.push(...this.declare(address, { ...shapeOf(type), name, scope: undefined, isSet: true }));
  }

  /**
   * @param {string} address
   * @param {Omit<DeclarationSite, "isArray">} site
   * @param {string} [count] For an array of variable length.
   */
  declare(address, site, count) {
    if (!SIZES[site.type]) return [];
    const index = this.sites.declarations.push({ ...site, isArray: Boolean(count) || site.dimensions.length > 0 }) - 1;
    return [`  call void @hook.declare(i32 ${index}, ptr ${address}, i32 ${count ?? 1})`];
  }

  /** @param {string[]} lines From `define` to `}`. */
  function([definition, ...lines]) {
    const body = new Body(lines, this.globalNames);
    const isOwn = this.isOwn(this.debug.of(definition));
    const isMain = /^(main|__main_argc_argv)$/.test(functionName(definition));
    const made = [definition, body.lines[0], ...(isMain ? this.opening : []), "  call void @hook.enter()"];
    let place = "";
    this.rowSites.clear();
    for (const line of body.lines.slice(1)) {
      const node = this.debug.of(line);
      const [number, scope] = [Number(this.debug.field(node, "line")), this.debug.field(node, "scope")];
      // A jump may come from any line.
      if (/^\S+:/.test(line)) place = "";
      if (
        isOwn &&
        number > 0 &&
        place !== `${number} ${scope}` &&
        !line.includes(" = phi ") &&
        /^ {2}[%\w]/.test(line)
      ) {
        place = `${number} ${scope}`;
        made.push(
          `  call void @hook.line(i32 ${this.sites.lines.push({ line: number, scopes: this.debug.scopesOf(node) }) - 1})`,
        );
      }
      made.push(...this.instruction(line, body));
    }
    return made;
  }

  /**
   * @param {string} line
   * @param {Body} body
   */
  instruction(line, body) {
    if (line.startsWith("  ret ")) return ["  call void @hook.leave()", line];
    if (line.includes("#dbg_declare(")) return [line, ...this.local(line, body)];
    if (/^ {2}(\S+ = load|store) /.test(line)) return this.loadOrStore(line, body);
    if (/^ {2}(\S+ = )?call /.test(line)) return this.call(line, body);
    return [line];
  }

  /**
   * @param {string} line
   * @param {Body} body
   */
  local(line, body) {
    const [, address, node] = /#dbg_declare\(ptr (\S+), (!\d+)/.exec(line) ?? [];
    const name = this.debug.field(node, "name");
    body.names.set(address, name);
    // A variable that is returned is built in its caller's memory.
    if (address === "%result.ptr") body.names.set("%agg.result", name);
    const allocation = body.definitions.get(address)?.match(/^alloca (.*)/)?.[1];
    if (!allocation || !name || name.startsWith("__") || address === "%result.ptr") return [];
    const [type, count] = operands(allocation);
    const site = {
      ...shapeOf(type),
      name,
      scope: this.debug.field(node, "scope"),
      isSet: this.debug.field(node, "arg") !== "",
    };
    return this.declare(address, site, count.startsWith("i32 ") ? valueOf(count) : undefined);
  }

  /**
   * @param {string} line
   * @param {Body} body
   */
  loadOrStore(line, body) {
    const [, start, result, rest] = /^( {2}(?:(\S+) = load|store) (?:volatile )?)(.*)/.exec(line) ?? [];
    const [first, pointer, ...others] = operands(rest);
    const [type, address] = [first.split(" ")[0], valueOf(pointer)];
    if (!SIZES[type]) return [line];
    // `sizeof *a` may load `a`, and not use it.
    if (result && !body.used.has(result)) return [line];
    const allocation = body.definitions.get(address)?.match(/^alloca (\S+?), align/)?.[1];
    if (allocation)
      return SIZES[allocation] && body.names.has(address)
        ? [`  call void @hook.${result ? "get" : "set"}(ptr ${address})`, line]
        : [line];

    const { site, call, safeAddress } = this.access(result ? "read" : "write", address, type, body);
    if (result) this.rowSites.set(result, site);
    else this.sites.accesses[site].sources.value = body.variablesIn(valueOf(first));
    return [
      call,
      start + [first, `ptr ${safeAddress}`, ...others].join(", "),
      ...(result ? [] : ["  call void @hook.written()"]),
    ];
  }

  /**
   * The hook returns the address to use.
   * @param {string} hook
   * @param {string} address
   * @param {string} type
   * @param {Body} body
   */
  access(hook, address, type, body) {
    const { root, rowLoad, rowStart, width, ...known } = body.access(address);
    const site =
      this.sites.accesses.push({
        ...known,
        type,
        stride: known.stride ?? SIZES[type],
        rowSite: this.rowSites.get(rowLoad ?? ""),
      }) - 1;
    const safeAddress = `%hook.${site}`;
    return {
      site,
      safeAddress,
      call: `  ${safeAddress} = call ptr @hook.${hook}(i32 ${site}, ptr ${address}, ptr ${root}, ptr ${rowStart}, i32 ${width})`,
    };
  }

  /**
   * @param {string} line
   * @param {Body} body
   */
  call(line, body) {
    const [name, result] = [functionName(line), /^ {2}(\S+) = /.exec(line)?.[1]];
    const passed = operands(line.slice(line.indexOf(`@${name}(`) + name.length + 2));
    const [first, second, third] = passed.map(valueOf);
    if (this.followed.has(name)) return this.withReferences(line, passed, body);
    if (DROPPED.test(name)) return result ? [`  ${result} = add i32 0, 0`] : [];
    // Contest programs send their streams to files. Here they stay as they are.
    if (name === "freopen" && third && line.includes(" ptr @"))
      return [`  ${result} = getelementptr i8, ptr ${third}, i32 0`];
    if (name === "clock" && line.includes(" i64 @clock(")) return [line.replace("@clock", "@hook.clock")];
    if (/^(free|_Zd[al]Pvm?)$/.test(name) && passed[0].startsWith("ptr")) {
      const address = `%hook.freed.${this.frees++}`;
      return [`  ${address} = call ptr @hook.freed(ptr ${first})`, line.replace(`(${passed[0]}`, `(ptr ${address}`)];
    }
    if (/^(llvm\.)?memset\b/.test(name) && passed[0].startsWith("ptr") && passed[2]?.startsWith("i32")) {
      return [line, `  call void @hook.filled(ptr ${first}, i32 ${Number(second) || 0}, i32 ${third})`];
    }
    // Without its header, malloc is taken to return an int.
    if (!line.includes(` ptr @${name}(`) || !passed.at(-1)?.startsWith("i32")) return [line];
    const isNarrow = `i1 ${name.endsWith("alloc") && this.hasNarrowSize(line)}`;
    if (/^(malloc|_Zn[aw]m)$/.test(name))
      return [line, `  call void @hook.allocated(ptr ${result}, i32 ${first}, i1 false, ${isNarrow})`];
    if (name === "realloc")
      return [
        `  call void @hook.moved(ptr ${first})`,
        line,
        `  call void @hook.allocated(ptr ${result}, i32 ${second}, i1 true, ${isNarrow})`,
      ];
    if (name !== "calloc") return [line];
    return [
      line,
      `  ${result}.size = mul i32 ${first}, ${second}`,
      `  call void @hook.allocated(ptr ${result}, i32 ${result}.size, i1 true, ${isNarrow})`,
    ];
  }

  /**
   * Whether an allocation's size would not grow with the size of a pointer. LLVM's text has only the number 4 for either.
   * @param {string} line
   */
  hasNarrowSize(line) {
    const [number, column] = ["line", "column"].map((name) => Number(this.debug.field(this.debug.of(line), name)));
    const rest = /alloc\s*\((.*)/.exec(this.sourceLines[number - 1]?.slice(column - 1) ?? "")?.[1] ?? "";
    const size = operands(rest).join();
    if (!size.includes("sizeof")) return /(^|[*,])\s*4\s*($|[*,])/.test(size);
    return !size.replace(NARROW_SIZE, "").includes("sizeof");
  }

  /**
   * A cell that is handed to a function such as `swap` was chosen by the caller, so its writes count as the caller's.
   * @param {string} line
   * @param {string[]} passed
   * @param {Body} body
   */
  withReferences(line, passed, body) {
    const calls = [];
    for (const operand of passed) {
      const address = valueOf(operand);
      const bytes = /dereferenceable\((\d+)\)/.exec(operand)?.[1];
      const type = bytes ? `i${Number(bytes) * 8}` : body.subscripts(address).steps.at(-1)?.shape.type;
      if (
        !/^%(arrayidx|call)\d*$/.test(address) ||
        !body.definitions.get(address)?.startsWith("getelementptr") ||
        !SIZES[type ?? ""]
      )
        continue;
      const { site, call, safeAddress } = this.access("refer", address, type ?? "", body);
      this.sites.accesses[site].isReference = Boolean(bytes);
      calls.push(call);
      line = line.replace(new RegExp(`${address}(?=[,)])`), safeAddress);
    }
    return [...calls, line];
  }
}

/**
 * @param {string} text
 * @param {string} source
 */
export function instrument(text, source) {
  const lines = text.split("\n");
  const instrumenter = new Instrumenter(lines, source);
  const made = [];
  for (let at = 0; at < lines.length; at++) {
    if (lines[at].startsWith("define ") && instrumenter.followed.has(functionName(lines[at]))) {
      const end = lines.indexOf("}", at);
      made.push(instrumenter.function(lines.slice(at, end + 1)).join("\n"));
      at = end;
    } else {
      made.push(lines[at]);
    }
  }
  made.push(...HOOKS, `@hook.scratch = global [${SCRATCH_BYTES} x i8] zeroinitializer, align 16`);
  // Without the mark of its version, LLVM drops the debug information, which has done its work.
  return { text: made.join("\n").replace('"Debug Info Version"', '"Unused"'), sites: instrumenter.sites };
}
