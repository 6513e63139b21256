// Finishes what Trunk has built: adds the styles, the words, the compilers, the licences and the manifests, and to a
// release the single file and the service worker. Trunk runs it as a hook.

import { transformSync } from "esbuild";
import { door, preview } from "./door.js";
import { LANGUAGES, plainMessages, translations } from "./languages.js";
import { licences } from "./licences.js";
import { addServiceWorker } from "./offline.js";
import { escaped, read, replace } from "./project.js";
import { addRunner } from "./runner.js";
import { singleFile } from "./single-file.js";
import { built, nameOf, publish, publishHashed } from "./staging.js";
import { styles } from "./styles.js";

/** `./dev release` sets these from its options. */
const { MAGIC_SQUARES_SITE: SITE, MAGIC_SQUARES_DOWNLOADS: DOWNLOADS } = process.env;

const [GLUE, PROGRAM] = [nameOf(/^magic-squares-.*\.js$/), nameOf(/_bg\.wasm$/)];
const languages = LANGUAGES.map(({ tag, serves }) => ({ tag, serves, words: plainMessages(tag) }));

/**
 * Fills the places that index.html leaves empty.
 * @param {string} page
 * @param {Record<string, string>} files
 */
function filled(page, files) {
  /** @param {string} id */
  const inEveryLanguage = (id) =>
    languages.map(({ tag, words }) => `<p lang="${tag}">${escaped(words[id])}</p>`).join("");
  const release = { languages, files, programBytes: built(PROGRAM).length };
  let html = replace(page, /<!--[^]*?-->/g, "");
  html = replace(html, "<noscript></noscript>", `<noscript>${inEveryLanguage("boot-no-script")}</noscript>`);
  html = replace(html, '<div id="no-start">', `<div id="no-start">${inEveryLanguage("boot-no-start")}`);
  html = replace(html, "<title></title>", preview(SITE));
  html = replace(html, /<section id="door"[^>]*>/, (tag) => tag + door());
  // Trunk's own start is inline, and its preload would fetch the program a second time.
  html = replace(html, /<script type="module"[^>]*>[^]*?<\/script>/, '<script type="module" src="start.js"></script>');
  html = replace(html, /<link rel="preload"[^>]*>/, "");
  if (DOWNLOADS)
    html = replace(html, "</head>", `<link rel="help" id="downloads" href="${escaped(DOWNLOADS)}" /></head>`);
  return replace(html, '"application/json"><', `"application/json">${JSON.stringify(release)}<`);
}

/** @param {(typeof languages)[number]} language */
function manifest({ tag, words }) {
  return JSON.stringify({
    name: words.title,
    lang: tag,
    start_url: "./",
    scope: "./",
    display: "standalone",
    background_color: "#faf7f1",
    theme_color: "#faf7f1",
    icons: [192, 512].map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: "image/png" })),
  });
}

/**
 * Leaves the syntax as it is, since boot.js is for browsers that are too old for the rest.
 * @param {string} script
 */
const compact = (script) =>
  transformSync(script, { minifyWhitespace: true, supported: { "object-extensions": false } }).code;

const texts = Object.fromEntries(LANGUAGES.map(({ tag }) => [`${tag}.txt`, translations(tag)]));
const linked = {
  "styles.css": await styles(),
  ...Object.fromEntries(["boot.js", "files.js", "start.js"].map((name) => [name, compact(read("static", name))])),
};
const notices = licences();
const page = filled(built("index.html").toString(), {
  ...Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, publishHashed(name, text)])),
  "main.js": GLUE,
  "main.wasm": PROGRAM,
  "runner.js": await addRunner(),
});

let hosted = page;
for (const [name, content] of Object.entries(linked))
  hosted = replace(hosted, `="${name}"`, `="${publishHashed(name, content)}"`);
for (const language of languages) publish(`manifest.${language.tag}.json`, manifest(language));
publish("licences.txt", notices.site);

// Trunk adds this to its script for live reloading. There a cache would hide each edit, and a single file slow it.
if (page.includes("__TRUNK_ADDRESS__")) {
  publish("index.html", replace(hosted, /<link [^>]*id="single-file"[^>]*>/, ""));
} else {
  const fetched = { ...texts, "licences.txt": notices.singleFile, "main.wasm": built(PROGRAM) };
  publish("index.html", hosted);
  publish("magic-squares.html", singleFile(page, linked, compact(built(GLUE).toString()), fetched));
  addServiceWorker();
}
