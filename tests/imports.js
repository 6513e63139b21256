// Checks the import rule of docs/architecture.md within each crate. Cargo checks it between crates.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

/** Each may import those after it. */
const PAGE_LAYERS = ["shell", "views", "board", "widgets", "browser"];

/** The core is left out: its catalogue and its methods name each other. */
const ROOTS = [
  "src",
  ...readdirSync("crates")
    .filter((name) => name !== "core")
    .map((name) => `crates/${name}/src`),
];

/** Turns `a::{b, c::{d, e}}` into `a::b`, `a::c::d` and `a::c::e`. */
function expand(tree) {
  const innermost = /([\w:]*)\{([^{}]*)\}/;
  let text = tree.replace(/ as \w+|\s/g, "");
  while (innermost.test(text)) {
    text = text.replace(innermost, (_, prefix, list) =>
      list
        .split(",")
        .filter(Boolean)
        .map((path) => prefix + path)
        .join(","),
    );
  }
  return text.split(",").map((path) => path.split("::").filter((part) => part !== "self"));
}

/** For each module, named as in `views/watch/state`, the paths that it imports and those that it passes on. */
function readModules(root) {
  const modules = new Map();
  for (const file of readdirSync(root, { recursive: true }).filter((name) => name.endsWith(".rs"))) {
    const name = file.replace(/(^|\/)(mod|lib|main)\.rs$|\.rs$/, "");
    const text = readFileSync(join(root, file), "utf8").replace(/\/\/.*|#\[cfg\(test\)\][^]*/g, "");
    const absolute = ([first, ...rest]) => {
      const here = name.split("/").filter(Boolean);
      if (first === "crate") return rest;
      const climbs = [first, ...rest].filter((part) => part === "super").length;
      return [...here.slice(0, here.length - climbs), ...[first, ...rest].slice(climbs)];
    };
    const paths = (pattern) => [...text.matchAll(pattern)].flatMap(([, tree]) => expand(tree)).map(absolute);
    const imports = [...paths(/^\s*use ([^;]+);/gm), ...paths(/\b((?:crate|super)(?:::\w+)+)/g)];
    modules.set(name, { imports, passesOn: paths(/^pub(?:\(\w+\))? use ([^;]+);/gm) });
  }
  return modules;
}

/** The module that defines what a path names. */
function owner(modules, path) {
  let length = path.length;
  while (!modules.has(path.slice(0, length).join("/"))) length--;
  const name = path.slice(0, length).join("/");
  const original = modules.get(name).passesOn.find((passed) => passed.at(-1) === path[length]);
  return original && original.join() !== path.slice(0, length + 1).join() ? owner(modules, original) : name;
}

function findCircle(graph) {
  const cleared = new Set();
  const walk = (trail) => {
    const last = trail.at(-1);
    if (trail.indexOf(last) < trail.length - 1) return trail.slice(trail.indexOf(last));
    if (cleared.has(last)) return undefined;
    for (const next of graph.get(last)) {
      const circle = walk([...trail, next]);
      if (circle) return circle;
    }
    cleared.add(last);
  };
  return [...graph.keys()].map((name) => walk([name])).find(Boolean);
}

function breaksLayers(importer, imported) {
  const [[layer, view], [otherLayer, otherView]] = [importer.split("/"), imported.split("/")];
  if (layer === "views" && otherLayer === "views") return Boolean(view) && view !== otherView;
  return PAGE_LAYERS.includes(otherLayer) && PAGE_LAYERS.indexOf(otherLayer) < PAGE_LAYERS.indexOf(layer);
}

const faults = [];
for (const root of ROOTS) {
  const modules = readModules(root);
  const graph = new Map();
  for (const [name, { imports }] of modules) {
    // A path of another crate comes back as the module itself.
    const imported = new Set(imports.map((path) => owner(modules, path)).filter((other) => other !== name));
    graph.set(name, imported);
    for (const other of imported)
      if (breaksLayers(name, other)) faults.push(`${root}: ${name} may not import ${other}`);
  }
  const circle = findCircle(graph);
  if (circle) faults.push(`${root}: a circle of imports: ${circle.join(" → ")}`);
}
faults.forEach((fault) => console.error(fault));
process.exitCode = faults.length ? 1 : 0;
