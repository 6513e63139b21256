// The whole page as one file. From file://, a page can neither import a module nor fetch, so everything goes inside it.

import { gzipSync } from "node:zlib";
import { fail, read, replace } from "./project.js";

/**
 * @param {string} page
 * @param {Record<string, string>} linked The styles and the scripts, by the names that the page has for them.
 * @param {string} glue
 * @param {Record<string, string | Buffer>} fetched What the program asks static/files.js for.
 */
export function singleFile(page, linked, glue, fetched) {
  const start = /(\w+) as default/.exec(glue)?.[1] ?? fail("the glue code has no default export");
  const program = `${glue}\nawait ${start}({ module_or_path: await fetchReleaseFile("main.wasm") });`;
  const files = Object.entries(fetched).map(
    ([name, bytes]) =>
      `<script type="text/plain" data-file="${name}">${gzipSync(bytes, { level: 9 }).toString("base64")}</script>`,
  );
  const icon = `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(read("static/icon.svg"))}">`;

  let html = replace(page, /<link [^>]*(data-hosted|rel="modulepreload")[^>]*>/g, "");
  // A strict host blocks even the styles, and then only what comes first is in view.
  html = replace(html, /<section id="door"[^]*<div id="no-start">.*/, (both) =>
    both.replace(/([^]*)(<div id="no-start">.*)/, "$2$1"),
  );
  html = replace(html, /<link rel="icon"[^>]*>/, icon);
  html = replace(html, /<link rel="stylesheet"[^>]*>/, `<style>${linked["styles.css"]}</style>`);
  html = replace(html, '<script src="boot.js">', `<script>${linked["boot.js"]}`);
  // After boot.js, so that the front door shows while they arrive.
  html = replace(html, '<script src="files.js">', `${files.join("\n")}<script>${linked["files.js"]}`);
  return replace(html, '<script type="module" src="start.js">', `<script type="module">${program}`);
}
