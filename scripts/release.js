// Finishes what Trunk has built: splits the program, and adds the single file, the manifests and the service worker.
// Trunk runs it as a hook, with the folder in TRUNK_STAGING_DIR.

import { createHash } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { FETCH_EXTRAS, split } from "./split.js";
import { FOLDER, LANGUAGES, LOCALES, PROJECT, built, fail, nameOf, publish, replace } from "./staging.js";

/** Only the script that `trunk serve` adds for live reloading has this. */
const LIVE_RELOAD = "__TRUNK_ADDRESS__";

/** @param {string} name */
const source = (name) => readFileSync(join(PROJECT, "static", name), "utf8");

/**
 * An expression for a promise of the file's bytes.
 * @param {RegExp} pattern
 */
const packed = (pattern) => `unpack("${gzipSync(built(nameOf(pattern)), { level: 9 }).toString("base64")}")`;

/**
 * From file://, a page can neither import a module nor fetch, so everything goes inside it.
 * @param {string} page
 */
function singleFile(page) {
  const glue = built(nameOf(/^magic-squares-.*\.js$/)).toString();
  const start = /(\w+) as default/.exec(glue)?.[1] ?? fail("the glue code has no default export");
  const program = `${FETCH_EXTRAS.test(glue) ? replace(glue, FETCH_EXTRAS, `const src = ${packed(/^extras-/)};`) : glue}
    function unpack(base64) {
      const text = atob(base64);
      const bytes = new Uint8Array(text.length);
      for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
      return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    }
    await ${start}({ module_or_path: await ${packed(/_bg\.wasm$/)} });`;
  const icon = `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(source("icon.svg"))}">`;

  let html = page.replace(/<script>[^]*?<\/script>/g, (script) => (script.includes(LIVE_RELOAD) ? "" : script));
  html = replace(html, /<link [^>]*(data-hosted|rel="modulepreload"|rel="preload")[^>]*>/g, "");
  html = replace(html, /<link rel="icon"[^>]*>/, icon);
  return replace(html, /<script type="module"[^>]*>[^]*?<\/script>/, `<script type="module">${program}</script>`);
}

/** @param {string} language */
function manifest(language) {
  const name = /^title = (.*)$/m.exec(readFileSync(join(LOCALES, language, "page.ftl"), "utf8"))?.[1];
  return JSON.stringify({
    name: name ?? fail(`${language} has no title`),
    lang: language,
    start_url: "./",
    scope: "./",
    display: "standalone",
    background_color: "#faf7f1",
    theme_color: "#faf7f1",
    icons: [192, 512].map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: "image/png" })),
  });
}

/**
 * The release is named by its content, so that any change reaches those who have it cached.
 * @param {string} page
 */
function addServiceWorker(page) {
  const [worker, starter] = [source("service-worker.js"), source("offline.js")];
  const files = readdirSync(FOLDER).filter((name) => name !== "service-worker.js").sort();
  const hash = createHash("sha256").update(worker).update(starter);
  files.forEach((name) => hash.update(name).update(built(name)));
  const release = hash.digest("hex").slice(0, 16);

  const filled = replace(replace(worker, "{{release}}", release), '"{{files}}"', JSON.stringify(JSON.stringify(files)));
  publish("service-worker.js", filled);
  publish("index.html", replace(page, "</head>", `<script data-release="${release}">${starter}</script></head>`));
}

const page = split(built("index.html").toString());
publish("index.html", page);
publish("magic-squares.html", singleFile(page));
for (const language of LANGUAGES) publish(`manifest.${language}.json`, manifest(language));
// Under `trunk serve` a cache would hide each edit.
if (!page.includes(LIVE_RELOAD)) addServiceWorker(page);
