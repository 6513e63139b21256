// Listings with one token changed: the page's finding against a native run with every write logged. docs/reference/run.md has the counts.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "../support/fixtures.js";
import { openEditor, runFile } from "../support/programs.js";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** The listing, its order, which of its mutants are taken, and how many of those may get another line or number. */
const LISTINGS = [
  ["siamese_occupied_from-0", 5, 1, 5],
  ["siamese_multiple_from-0", 5, 1, 2],
  ["diagonals_two-pass", 8, 3, 2],
  ["corners", 8, 3, 1],
  ["quadrants_walk", 10, 4, 4],
];

for (const [listing, order, every, allowed] of LISTINGS) {
  test(`mutants of ${listing} are found where a native run first goes wrong`, async ({ watch }, info) => {
    test.setTimeout(400_000);
    mkdirSync(info.outputDir, { recursive: true });
    const words = [path("mutants.py"), path(`../../crates/code/listings/${listing}.c`), info.outputDir, order, every];
    const mutants = execFileSync("python3", words.map(String), { encoding: "utf8" }).trim().split("\n").map(JSON.parse);
    await openEditor(watch);
    const others = [];
    for (const { change, source, isRight, line, number } of mutants) {
      const found = await runFile(watch, { name: "mutant.c", source, input: String(order) });
      // A right square is never blamed, and a wrong one never passed.
      expect.soft(/square and prints it|The output is magic/.test(found.text), `${change}: ${found.text}`).toBe(isRight);
      const isSame = (found.line ?? null) === (line ?? null) && (found.number ?? null) === (number ?? null);
      if (!isSame) others.push(`${change} writes ${number} on line ${line}, but: ${found.text}`);
    }
    console.log(`${listing}: ${mutants.length - others.length} of ${mutants.length} agree`);
    expect(mutants.length).toBeGreaterThan(15);
    expect(others.length, others.join("\n")).toBeLessThanOrEqual(allowed);
  });
}
