// Bundles the style sheets, each in the CSS layer of its folder.

import { readFileSync, readdirSync } from "node:fs";
import { basename, dirname, posix } from "node:path";
import { Features, bundleAsync } from "lightningcss";
import { STYLE_TARGETS } from "./browsers.js";
import { LANGUAGES } from "./languages.js";
import { inProject } from "./project.js";

/** A later layer wins over an earlier one, however specific the selectors are. */
const LAYERS = {
  base: "static/styles/base",
  widgets: "src/widgets",
  board: "src/board",
  views: "src/views",
  shell: "src/shell",
  media: "static/styles/media",
};

/**
 * Within a layer, a sheet that has its folder's name comes before the others.
 * @param {string} folder
 */
function sheetsIn(folder) {
  const names = readdirSync(inProject(folder), { recursive: true, encoding: "utf8" });
  const paths = names
    .filter((name) => name.endsWith(".css"))
    .map((name) => posix.join(folder, name))
    .sort();
  /** @param {string} path */
  const rank = (path) => (basename(path, ".css") === basename(dirname(path)) ? 0 : 1);
  return paths.sort((a, b) => rank(a) - rank(b));
}

/** It imports every sheet, so that a new one needs no line anywhere. */
function mainSheet() {
  const layers = Object.entries(LAYERS).flatMap(([name, folder]) =>
    sheetsIn(folder).map((path) => `@import "${path}" layer(${name});`),
  );
  const fonts = LANGUAGES.filter(({ fonts }) => fonts).map(
    ({ tag, fonts }) => `html:lang(${tag}) { --script-fonts: ${fonts}; }`,
  );
  return ['@import "static/styles/breakpoints.css";', ...layers, ...fonts].join("\n");
}

export async function styles() {
  const filename = inProject("main.css");
  const { code } = await bundleAsync({
    filename,
    resolver: { read: (path) => (path === filename ? mainSheet() : readFileSync(path, "utf8")) },
    drafts: { customMedia: true },
    targets: STYLE_TARGETS,
    // No sheet uses light-dark(), whose stand-in would be added to every `color-scheme`.
    exclude: Features.LightDark,
    minify: true,
  });
  return code.toString();
}
