// The table of languages, and their translations.

import { readdirSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { inProject, read } from "./project.js";

export const LANGUAGES = read("crates/words/languages.txt")
  .split(/\r?\n/)
  .filter((row) => row && !row.startsWith("#"))
  .map((row) => {
    const [tag, , serves, fonts] = row.split("|").map((column) => column.trim());
    return { tag, serves: serves.split(" "), fonts };
  });

/**
 * All of a language's files as one text.
 * @param {string} tag
 */
export function translations(tag) {
  const folder = `crates/words/locales/${tag}`;
  const names = readdirSync(inProject(folder), { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".ftl"),
  );
  return names
    .sort()
    .map((name) => read(folder, name))
    .join("\n");
}

/**
 * The messages that are used where the program is not running, by their ids. One that takes an argument is an error.
 * @param {string} tag
 * @returns {Record<string, string>}
 */
export function plainMessages(tag) {
  const [bundle, resource] = [new FluentBundle(tag, { useIsolating: false }), new FluentResource(translations(tag))];
  bundle.addResource(resource);
  const wanted = resource.body.filter(({ id }) => /^(title$|boot-|door-)/.test(id));
  return Object.fromEntries(wanted.map(({ id, value }) => [id, bundle.formatPattern(value ?? "")]));
}
