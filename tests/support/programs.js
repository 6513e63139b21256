import { readFileSync } from "node:fs";
import { expect } from "./fixtures.js";

export const PROGRAMS = JSON.parse(readFileSync(new URL("../data/programs.json", import.meta.url)));

export const program = (name) => PROGRAMS.find((found) => found.name === name);

/** The first run fetches and starts a compiler. */
export const PATIENCE = { timeout: 90_000 };

export const asFile = ({ name, source }) => ({ name, mimeType: "text/plain", buffer: Buffer.from(source) });

export async function openEditor(watch, query = "") {
  await watch.page.goto(`${watch.url}#/run?${query}`);
  await expect(watch.page.getByTestId("program-input")).toBeVisible();
}

/** Presses Run, and returns the finding's attributes and text. */
export async function pressRun(watch) {
  const finding = watch.page.getByTestId("finding");
  await watch.page.getByTestId("run").click();
  await expect(finding.or(watch.problem)).toBeVisible(PATIENCE);
  await watch.drawn();
  await expect(watch.problem).toHaveCount(0);
  return finding.evaluate(({ dataset: { kind, line, number }, textContent }) => ({
    kind,
    line: line && Number(line),
    number: number && Number(number),
    text: textContent.replace(/\s+/g, " "),
  }));
}

/** Opens a program as a file, in a page that may have run another. */
export async function runFile(watch, { name, source, input = "5" }) {
  const { page } = watch;
  if (await page.getByTestId("edit-program").count()) await page.getByTestId("edit-program").click();
  await page.getByTestId("program-file").setInputFiles(asFile({ name, source }));
  await expect(page.getByTestId("finding")).toHaveCount(0);
  await page.getByTestId("program-stdin").fill(input);
  await watch.drawn();
  return pressRun(watch);
}
