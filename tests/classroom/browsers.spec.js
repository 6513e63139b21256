import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, readBoard, table, test } from "../support/fixtures.js";
import { FIREFOX, WEBKIT, launchFirefox, launchWebKit } from "../support/other-browsers.js";
import { DIST } from "../support/server.js";

for (const [name, isInstalled, launch] of [
  ["Firefox", FIREFOX, launchFirefox],
  ["WebKit", WEBKIT, launchWebKit],
]) {
  test(`${name} loads both builds, steps through a swap and reads the board`, async ({ site }, info) => {
    test.skip(!isInstalled && !process.env.CI, `${name} is not installed`);
    test.slow();
    const browser = await launch();
    const eventually = (script) => expect.poll(() => browser.run(script), { timeout: 45_000 });
    try {
      for (const address of [site.url, pathToFileURL(join(DIST, "magic-squares.html")).href]) {
        await browser.open(`${address}#/watch?n=10&step=mark-ac&pace=phase&lang=en`);
        await eventually(readBoard).toEqual(table("quadrants-10-filled"));
        await browser.click("[data-testid=next]");
        await eventually(readBoard).toEqual(table("quadrants-10-after-ac"));
        await eventually(() => document.querySelector(".travel") === null).toBe(true);
        await eventually(() => location.hash).toContain("step=111");
        // 92 has come up from C, with C's tint, and the board has its room.
        const corner = await browser.run(() => {
          const cell = document.querySelector("[data-row] rect");
          return [getComputedStyle(cell).fill, cell.getBoundingClientRect().width > 20];
        });
        expect(corner).toEqual(["rgb(253, 231, 194)", true]);
      }
      writeFileSync(info.outputPath(`${name}.png`), await browser.screenshot());
    } finally {
      await browser.close();
    }
  });
}
