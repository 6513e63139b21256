// What src/browser/runner.rs imports, when a program is first to be edited or run.

export { missingBytes } from "./downloads.js";
export { openEditor } from "./editor.js";
export { start } from "./runs.js";
