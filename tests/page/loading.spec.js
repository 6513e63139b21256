import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, hold, table, test } from "../support/fixtures.js";
import { DIST, serve } from "../support/server.js";

test("the bar shows how much of the program has come", async ({ page }) => {
  const program = readFileSync(
    join(
      DIST,
      readdirSync(DIST).find((name) => name.endsWith("_bg.wasm")),
    ),
  );
  const quarter = Math.floor(program.length / 4);
  let answer;
  const site = await serve(undefined, ({ url }, response) => {
    if (!url.endsWith("_bg.wasm")) return false;
    (answer = response).write(program.subarray(0, quarter));
    return true;
  });
  const expectShare = (share) =>
    expect.poll(() => page.getByRole("progressbar").evaluate((bar) => bar.position)).toBeCloseTo(share, 3);
  await page.goto(`${site.url}#/watch`, { waitUntil: "commit" });
  await expectShare(0.25);
  await expect(page.getByRole("progressbar")).toHaveAccessibleName("Loading…");
  answer.write(program.subarray(quarter, 3 * quarter));
  await expectShare(0.75);
  answer.end(program.subarray(3 * quarter));
  await expect(page.getByTestId("board")).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeHidden();
  site.close();
});

test("a program that hangs on its way offers a reload, and starts if it does come", async ({ watch, page }) => {
  const letItCome = await hold(page, "**/*_bg.wasm");
  await page.clock.install();
  // If the clock jumped while the words were on their way, they would seem to hang too.
  const words = page.waitForEvent("requestfinished", (request) => request.url().endsWith(".txt"));
  await page.goto(`${watch.url}#/watch`, { waitUntil: "commit" });
  await words;
  await expect(page.getByRole("alert")).toContainText("Loading");
  await page.clock.fastForward(21_000);
  await expect(watch.button("Reload")).toBeVisible();
  letItCome();
  await expect(watch.board).toBeVisible();
  await expect(watch.button("Reload")).toBeHidden();
});

test("stepping does not wait for a language", async ({ watch, page }) => {
  const letItCome = await hold(page, "**/zh-Hans-*.txt");
  await watch.open("n=5");
  await watch.menu("lang").selectOption("zh-Hans");
  await expect(page.getByRole("status")).toHaveText("Still loading that part of the page…");
  await watch.last.click();
  await watch.expectNumbers(table("siamese-5"));
  letItCome();
  await expect(watch.button("分享")).toBeVisible();
  await expect(page.locator(".toast")).toHaveCount(0);
});

test("a language that hangs is given up, loses nothing, and comes when tried again", async ({ watch, page }) => {
  let hangs = true;
  await page.route("**/zh-Hant-*.txt", (route) => hangs || route.continue());
  await page.clock.install();
  await watch.open("n=5&step=3");
  await watch.menu("lang").selectOption("zh-Hant");
  await page.clock.fastForward(16_000);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  hangs = false;
  await watch.button("Try again").click();
  await expect(watch.button("分享")).toBeVisible();
  await watch.expectStep(3);
});
