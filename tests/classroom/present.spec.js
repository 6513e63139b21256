import { LANGUAGES, expect, test } from "../support/fixtures.js";

const isFullScreen = (page) => expect.poll(() => page.evaluate(() => document.fullscreenElement !== null));

test("F presents in full screen, and Escape stops", async ({ watch, page }) => {
  await watch.open("n=5&step=2");
  await page.keyboard.press("f");
  await isFullScreen(page).toBe(true);
  await expect(page).toHaveURL(/present=1/);
  await expect(page.locator(".rules li:visible")).toHaveText("Off the top? Come in at the bottom.");
  await page.keyboard.press("Escape");
  await isFullScreen(page).toBe(false);
  await watch.button("Present").click();
  await isFullScreen(page).toBe(true);
  // What a real browser does with Escape, which it then keeps from the page.
  await page.evaluate(() => document.exitFullscreen());
  await expect(watch.button("Present")).toBeVisible();
  await watch.expectStep(2);
});

test("a clicker steps, blanks the screen, and cannot reload the lesson", async ({ watch, page }) => {
  await watch.open("n=5&present=1");
  await page.evaluate(() => addEventListener("keydown", (event) => (window.wasHeld = event.defaultPrevented)));
  for (const key of ["PageDown", "PageDown", "PageDown", "PageUp"]) await page.keyboard.press(key);
  for (const [blank, resume] of [
    ["b", "b"],
    [".", "PageDown"],
  ]) {
    await page.keyboard.press(blank);
    expect(await page.locator(".blank").boundingBox()).toEqual({ x: 0, y: 0, width: 1366, height: 768 });
    await page.keyboard.press(resume);
    await expect(page.locator(".blank")).toHaveCount(0);
  }
  await page.keyboard.press("F5");
  expect(await page.evaluate(() => window.wasHeld)).toBe(true);
  await watch.expectStep(2);
});

test("F5 is the browser's until something has been presented", async ({ watch, page }) => {
  await watch.open("n=5");
  await page.evaluate(() => addEventListener("keydown", (event) => (window.wasHeld = event.defaultPrevented)));
  await page.keyboard.press("F5");
  expect(await page.evaluate(() => window.wasHeld)).not.toBe(true);
});

test("the controls come with the pointer or the focus, beside the board, and go again", async ({ watch, page }) => {
  const tools = page.locator(".present-tools");
  await watch.open("n=10&present=1");
  await page.keyboard.press("PageDown");
  await expect(tools).toHaveCSS("opacity", "0");
  await watch.next.click();
  await expect(tools).toHaveCSS("opacity", "1");
  const board = await watch.board.boundingBox();
  expect((await tools.boundingBox()).x).toBeGreaterThanOrEqual(board.x + board.width);
  await expect(tools).toHaveCSS("opacity", "0", { timeout: 8000 });
  await watch.next.click();
  await page.keyboard.press("PageDown");
  await expect(tools).toHaveCSS("opacity", "0", { timeout: 2000 });
  await page.keyboard.press("Tab");
  await page.waitForTimeout(3500);
  await expect(tools).toHaveCSS("opacity", "1");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("the controls show at first, and once they have faded a tap only brings them back", async ({ watch, page }) => {
    await watch.open("n=5&present=1");
    await expect(page.locator(".present-tools")).toHaveCSS("opacity", "1");
    await expect(page.locator(".present-tools")).toHaveCSS("opacity", "0");
    const { x, y } = await watch.last.boundingBox();
    await page.touchscreen.tap(x + 20, y + 20);
    await expect(page.locator(".present-tools")).toHaveCSS("opacity", "1");
    await watch.expectStep(0);
    await page.touchscreen.tap(x + 20, y + 20);
    await watch.expectStep(25);
  });
});

/** Runs in the page. */
function shortcomings() {
  const size = (element) => parseFloat(getComputedStyle(element).fontSize);
  const least = { ".caption, .confirmation": 28, "[data-row] text": 28, ".current-only :is(li, p, code)": 24 };
  const small = Object.entries(least).filter(([selector, px]) =>
    [...document.querySelectorAll(selector)].some((found) => size(found) < px),
  );
  const cut = [".fitted", ".current-only"].filter((selector) => {
    const { scrollHeight, clientHeight } = document.querySelector(selector);
    return scrollHeight > clientHeight + 1;
  });
  return [...small.map(([selector]) => `small ${selector}`), ...cut.map((selector) => `cut ${selector}`)];
}

for (const language of LANGUAGES) {
  test(`the back row can read everything up to order 10 in ${language}`, async ({ watch, page }) => {
    const moments = [
      "n=3&step=end",
      "n=9&step=end",
      "n=9&step=end&pace=phase",
      "n=8&step=end",
      "n=8&style=lift&step=end",
      "n=8&style=one-pass&step=end",
      "method=flip-bands&n=8&step=end",
      "method=mirror&n=8&step=end",
      "n=6&step=end",
      "n=10&step=mark-ac",
      "n=10&step=106",
      "n=10&step=end",
    ];
    await watch.open("present=1");
    for (const query of moments.flatMap((moment) => [moment, `${moment}&panel=why`, `${moment}&panel=c`])) {
      await watch.visit(`${query}&present=1&lang=${language}`);
      await expect.poll(() => page.evaluate(shortcomings), query).toEqual([]);
    }
  });
}

test("ask first stops with a question that nothing gives away", async ({ watch, page }) => {
  await watch.open("n=5&step=15");
  await watch.button("Options").click();
  await page.getByLabel("Ask first").check();
  await page.keyboard.press("Escape");
  await expect(watch.caption).toHaveText("Where does 16 go?");
  await expect(watch.cell(1, 4)).toHaveText("");
  await expect(page.locator(".accents *, .rules [aria-current]")).toHaveCount(0);
  await page.keyboard.press("PageDown");
  await expect(watch.cell(1, 4)).toHaveText("16");
  await expect(watch.caption).toHaveAttribute("data-reason", "corner");
  await page.keyboard.press("PageDown");
  await page.reload();
  await expect(watch.caption).toHaveText("Where does 17 go?");
});

test("sums, trail, tints and indices can each be hidden, and the link keeps that", async ({ watch, page }) => {
  const layers = {
    Sums: ".sum",
    Trail: '.lines path[stroke="var(--soft)"]',
    Tints: '[data-row] rect[fill^="var(--tint"]',
    Indices: '[role=rowheader] text[fill="var(--soft)"]',
  };
  await watch.open("n=5&step=12");
  await watch.button("Options").click();
  for (const [name, selector] of Object.entries(layers)) {
    await expect(page.locator(selector).first()).toBeAttached();
    await page.getByRole("checkbox", { name }).uncheck();
    await expect(page.locator(selector)).toHaveCount(0);
  }
  await page.reload();
  await expect(watch.cell(0, 2)).toHaveText("1");
  await expect(page.locator(Object.values(layers).join())).toHaveCount(0);
});

test("with the sums hidden, the finished square does not give itself away", async ({ watch, page }) => {
  await watch.open("n=3&step=end&hide=sums&present=1");
  await expect(page.locator("main")).not.toContainText("15");
});

test("a clicker closes the QR code, and blanks over a dialog", async ({ watch, page }) => {
  await watch.open("n=5&present=1");
  await watch.button("Share").click();
  await watch.button("Show the QR code large").click();
  await page.keyboard.press("PageDown");
  await expect(page.locator("dialog")).toHaveCount(0);
  await watch.button("Options").click();
  await page.keyboard.press(".");
  await expect(page.locator(".blank")).toBeVisible();
  await expect(page.locator("dialog")).toHaveCount(0);
});
