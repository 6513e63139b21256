import { readFileSync } from "node:fs";
import { expect, grouped, test } from "../support/fixtures.js";

/** Each rule as a formula of its own, with rows and columns from 0. */
function numberAt(n, row, col) {
  if (n % 2 === 1) return n * ((row + col + 1 + (n - 1) / 2) % n) + ((row + 2 * col + 1) % n) + 1;
  if (n % 4 === 0) return row % 4 === col % 4 || (row + col) % 4 === 3 ? n * n - row * n - col : row * n + col + 1;
  const [m, k] = [n / 2, (n - 2) / 4];
  const first = col < m ? (row % m === k ? k : 0) : m + k;
  const isLower = row >= m !== (col >= first && col < first + (col < m ? k : k - 1));
  return numberAt(m, row % m, col % m) + m * m * (col < m ? [0, 3] : [2, 1])[Number(isLower)];
}

const sharp = (page) => expect(page.locator("canvas[data-sharp]")).toBeAttached({ timeout: 20_000 });
const cellSize = async (watch) => Number(await watch.board.getAttribute("data-cell-size"));

for (const n of [2047, 2048, 9998, 9999, 10000]) {
  test(`order ${n} has the right numbers, and is verified`, async ({ watch, page }) => {
    await watch.open(`n=${n}`);
    for (const [row, col] of [
      [0, 0],
      [n - 1, n - 1],
      [n >> 2, n >> 2],
      [n - 3, 3 * (n >> 2) + 5],
    ]) {
      await watch.visit(`n=${n}&step=end&at=${row},${col}`);
      await expect(page.getByTestId("readout")).toHaveAttribute("data-value", String(numberAt(n, row, col)));
    }
    await watch.button("Verify").click();
    await expect(page.getByTestId("verified")).toContainText(`add up to ${grouped((n * (n * n + 1)) / 2)},`, {
      timeout: 50_000,
    });
  });
}

test("the picture fills as the steps go, and is sharp on a dense screen", async ({ browser, site }) => {
  const page = await browser.newPage({ deviceScaleFactor: 2, viewport: { width: 900, height: 600 } });
  const filled = async (step) => {
    await page.goto(`${site.url}#/watch?n=9999&step=${step}`);
    await expect(page.locator(`canvas[data-step="${step}"][data-sharp]`)).toBeAttached({ timeout: 20_000 });
    return page
      .locator("canvas")
      .nth(1)
      .evaluate((canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return {
          density: canvas.width / canvas.clientWidth,
          ink: data.reduce((sum, byte, index) => sum + (index % 4 === 3 ? byte : 0), 0),
        };
      });
  };
  const [quarter, all] = [await filled(24_995_000), await filled(99_980_001)];
  expect(all.density).toBeCloseTo(2, 1);
  expect(quarter.ink / all.ink).toBeCloseTo(0.25, 2);
  await page.close();
});

test("wheel, buttons, keys and a drag move the map, and a click selects", async ({ watch, page }) => {
  await watch.open("n=1001&step=end");
  const [whole, view, readout] = [await cellSize(watch), page.getByRole("application"), page.getByTestId("readout")];
  await view.click();
  await expect(readout).toContainText(/Row (49|50)\d, column (49|50)\d/);
  await page.mouse.wheel(0, -200);
  await expect.poll(() => cellSize(watch)).toBeGreaterThan(whole * 2);
  await watch.button("Show the whole square").click();
  await expect.poll(() => cellSize(watch)).toBe(whole);

  await page.locator("[name=find]").fill("501\u202f001");
  await page.keyboard.press("Enter");
  await expect(readout).toHaveText("Row 501, column 501: 501 001");
  const [{ x, y }, side] = [await view.boundingBox(), await cellSize(watch)];
  await page.mouse.move(x + 300, y + 400);
  await page.mouse.down();
  await page.mouse.move(x + 300, y + 400 - 3 * side, { steps: 3 });
  await page.mouse.up();
  await view.press("Enter");
  await expect(readout).toContainText("Row 504, column 501");
  await view.press("-");
  await expect.poll(() => cellSize(watch)).toBeCloseTo(side / 2, 1);
  await expect(page).toHaveURL(/at=503,500/);
});

test("the map follows the step when asked, until it is dragged", async ({ watch, page }) => {
  await watch.open("n=101&step=1");
  const [follow, view] = [watch.button("Follow the steps, close up"), page.getByRole("application")];
  await follow.click();
  await watch.next.click();
  await watch.drawn();
  await view.press("Enter");
  // 2 is in the bottom row, so the middle of the view is now near there.
  await expect(page.getByTestId("readout")).toContainText(/Row 9\d, column 52/);
  await expect(page).toHaveURL(/follow=1/);
  await view.press("ArrowUp");
  await expect(follow).toHaveAttribute("aria-pressed", "false");
});

test("a step leaves the map on the cell that the link names", async ({ watch, page }) => {
  await watch.open("n=101&step=1&at=40,40");
  await watch.next.click();
  await watch.expectStep(2);
  await page.getByRole("application").press("Enter");
  await expect(page.getByTestId("readout")).toHaveText("Row 41, column 41: empty");
});

test("the keys that zoom need no focus, and leave fields alone", async ({ watch, page }) => {
  await watch.open("n=1001&step=end");
  const whole = await cellSize(watch);
  await page.keyboard.press("+");
  await expect.poll(() => cellSize(watch)).toBeCloseTo(2 * whole, 2);
  await page.locator("[name=find]").press("0");
  await expect(page.locator("[name=find]")).toHaveValue("0");
  expect(await cellSize(watch)).toBeCloseTo(2 * whole, 2);
});

test("Save offers a large square's CSV, and Present offers Verify", async ({ watch, page }) => {
  await watch.open("n=33");
  await watch.button("Save").click();
  const { path } = await watch.download(page.getByRole("dialog").getByRole("button", { name: /Save CSV/ }));
  expect(readFileSync(path, "utf8").split(",")[0]).toBe(String(numberAt(33, 0, 0)));
  await page.keyboard.press("Escape");
  await watch.visit("n=33&step=end&present=1");
  await watch.button("Verify").click();
  await expect(page.getByTestId("verified")).toContainText("17985");
});

test("Verify can be cancelled, and CSV holds every number", async ({ watch, page }) => {
  await watch.open("method=composite&n=9999");
  await watch.button("Verify").click();
  await watch.next.click();
  await watch.expectStep(1);
  await watch.button("Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await watch.visit("n=202");
  const { path } = await watch.download(page.getByRole("button", { name: /Save CSV/ }));
  const row = (r) => Array.from({ length: 202 }, (_, col) => numberAt(202, r, col)).join(",");
  expect(readFileSync(path, "utf8")).toBe(Array.from({ length: 202 }, (_, r) => `${row(r)}\r\n`).join(""));
});

test("once the map is painted, no timer or frame runs", async ({ watch, page }) => {
  // Each piece that is still being fetched has a time limit, which is a timer too.
  await page.addInitScript(() => addEventListener("magic-squares-whole", () => (window.isWhole = true)));
  await watch.open("n=10000&step=50000000");
  await page.waitForFunction(() => window.isWhole);
  await sharp(page);
  const calls = await page.evaluate(async () => {
    const [wait, names] = [setTimeout, []];
    for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) window[name] = () => names.push(name);
    await new Promise((resolve) => wait(resolve, 1000));
    return names;
  });
  expect(calls).toEqual([]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test("Find brings the map back into view", async ({ watch, page }) => {
    await watch.open("n=101&step=end");
    await page.getByText("From afar").scrollIntoViewIfNeeded();
    await page.locator("[name=find]").fill("1");
    await page.keyboard.press("Enter");
    await expect(page.getByTestId("readout")).toHaveText("Row 1, column 51: 1");
    await expect(page.getByRole("application")).toBeInViewport({ ratio: 0.95 });
  });

  for (const height of [664, 844]) {
    test(`Verify's answer comes into view, on a screen ${height} px high`, async ({ watch, page }) => {
      await page.setViewportSize({ width: 390, height });
      await watch.open("n=101&step=end");
      await watch.button("Verify").tap();
      await expect(page.getByTestId("verified")).toBeInViewport({ ratio: 0.95 });
      const [answer, scrubber] = await Promise.all(
        ["verified", "scrubber"].map((id) => page.getByTestId(id).boundingBox()),
      );
      expect(answer.y + answer.height).toBeLessThanOrEqual(scrubber.y);
    });
  }

  test("a selected cell leaves the legend in view", async ({ watch, page }) => {
    await watch.open("n=102&step=end");
    await page.getByRole("application").tap();
    await expect(page.getByTestId("readout")).toBeVisible();
    await expect(watch.menu("colour")).toBeVisible();
  });

  test("a small board's readout is between the header and the board", async ({ watch, page }) => {
    await watch.open("n=10&step=105&at=2,2");
    const [header, readout, board] = await Promise.all(
      [page.locator(".header"), page.getByTestId("readout"), watch.board].map((part) => part.boundingBox()),
    );
    expect(readout.y).toBeGreaterThanOrEqual(header.y + header.height);
    expect(readout.y + readout.height).toBeLessThanOrEqual(board.y);
  });

  test("the magnifier covers no sum", async ({ watch, page }) => {
    await watch.open("n=21&step=end");
    const button = await watch.button("Zoom in").boundingBox();
    const sums = await page
      .locator(".sum")
      .evaluateAll((all) => all.map((sum) => sum.getBoundingClientRect().toJSON()));
    const isCovered = (sum) =>
      sum.left < button.x + button.width &&
      sum.right > button.x &&
      sum.top < button.y + button.height &&
      sum.bottom > button.y;
    expect(sums).toHaveLength(44);
    expect(sums.filter(isCovered)).toEqual([]);
  });

  test("a small board whose digits are too small zooms, also by a pinch", async ({ watch, page }) => {
    await watch.open("n=30&step=end");
    await watch.button("Zoom in").tap();
    await sharp(page);
    const [before, session] = [await cellSize(watch), await page.context().newCDPSession(page)];
    for (const [type, gap] of [
      ["touchStart", 30],
      ["touchMove", 45],
      ["touchMove", 60],
      ["touchEnd", 0],
    ]) {
      await session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: gap ? [-gap, gap].map((by, id) => ({ x: 170 + by, y: 180, id })) : [],
      });
    }
    await expect.poll(() => cellSize(watch)).toBeCloseTo(2 * before, 0);
    await watch.button("Show the whole square").tap();
    await expect(watch.cell(29, 29)).toBeVisible();
  });
});
