// Run from the project's root, so that the paths below are relative to it.
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import esX from "eslint-plugin-es-x";
import globals from "globals";

const ALLOWED = [
  "array-prototype-findlast-findlastindex",
  // esbuild bundles these.
  "import-attributes",
  "json-modules",
  // By name alone, these cannot be told from an array's methods or from WebAssembly's `grow`. tsc's `lib` refuses them.
  ...["every", "filter", "find", "flatmap", "foreach", "map", "reduce", "some"].map(
    (name) => `iterator-prototype-${name}`,
  ),
  "resizable-and-growable-arraybuffers",
];

export default [
  { ignores: ["tests/test-results/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error" } },
  {
    files: ["crates/**", "tests/**", "scripts/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  // What is shipped keeps to the browsers in package.json. All of them have ES2022, and the few later things allowed here.
  { ...compat.configs["flat/recommended"], files: ["static/**"], settings: { lintAllEsApis: true } },
  { ...esX.configs["flat/restrict-to-es2022"], files: ["static/**"], settings: { "es-x": { aggressive: true } } },
  { rules: Object.fromEntries(ALLOWED.map((feature) => [`es-x/no-${feature}`, "off"])) },
  { files: ["static/files.js"], languageOptions: { sourceType: "script" } },
  { files: ["static/files.js", "static/offline.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["static/start.js"],
    languageOptions: {
      globals: { ...globals.browser, RELEASE: "readonly", cacheMode: "readonly", fetchReleaseFile: "readonly" },
    },
  },
  { files: ["static/run/**"], languageOptions: { globals: { ...globals.browser, RELEASED_KITS: "readonly" } } },
  { files: ["static/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  {
    files: ["static/boot.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { ...globals.browser, Uint8Array: "readonly" } },
    // ES5 has no `catch` without a name.
    rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
];
