// Links and saved work as the release at commit 91358e0 made and showed them. Add to the file, but never change it.

import { expect, test } from "../support/fixtures.js";
import { readGrids, released, sharedFragment } from "../support/released.js";

const { links, work } = released();

for (const view of ["watch", "practise", "check", "gallery", "worksheets"]) {
  test(`released links to ${view} show the same boards, and are written the same way`, async ({ watch, page }) => {
    test.slow();
    await page.emulateMedia({ reducedMotion: "reduce" });
    const pinned = links.filter((found) => found.view === view);
    expect(pinned.length).toBeGreaterThan(5);
    await watch.open();
    for (const { link, grids, shared } of pinned) {
      await page.evaluate((fragment) => (location.hash = fragment), link);
      await watch.drawn();
      await expect.poll(() => page.evaluate(readGrids), link).toEqual(grids);
      await expect(watch.problem, link).toHaveCount(0);
      expect(await sharedFragment(watch), link).toBe(shared);
    }
  });
}

for (const { link, key, value, grids, feedback } of work) {
  test(`released work on ${link} opens`, async ({ watch, page }) => {
    await page.addInitScript(([key, value]) => localStorage.setItem(key, value), [key, value]);
    await watch.open(link.slice(1));
    await expect.poll(() => page.evaluate(readGrids)).toEqual(grids);
    await expect.poll(() => page.evaluate((key) => localStorage.getItem(key), key)).toBeNull();
    if (feedback) await expect(page.getByTestId("feedback")).toHaveAttribute("data-tone", feedback);
  });
}
