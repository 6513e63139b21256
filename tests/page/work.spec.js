// Nobody's work is lost or mixed.
import { Watch, expect, test } from "../support/fixtures.js";

const WALK = [
  [0, 2],
  [4, 3],
  [3, 4],
];

async function walk(watch, cells = WALK) {
  for (const [row, col] of cells) await watch.press(row, col);
}

test("two tabs on one task share it", async ({ watch, context }) => {
  await watch.open("/practise?n=5");
  const other = new Watch(await context.newPage(), watch.url);
  await other.open("/practise?n=5");
  await walk(other);
  await expect(watch.caption).toHaveText("Where does 4 go?");
  await watch.button("Hint").click();
  await other.page.reload();
  await expect(other.caption).toHaveText("Where does 4 go?");
});

test("resumed work says so, New pupil clears all of it, and that can be undone", async ({ watch, page }) => {
  await watch.open("/practise?activity=board");
  await page.locator('[data-tile="5"]').dragTo(watch.cell(1, 1));
  await watch.visit("/practise?n=5");
  await walk(watch);
  await page.reload();
  await expect(page.getByTestId("feedback")).toContainText("saved earlier");
  const saved = () => page.evaluate(() => Object.entries(localStorage).sort());
  const before = await saved();
  expect(before).toHaveLength(2);
  await watch.button("New pupil").dblclick();
  await expect(watch.caption).toHaveText("Where does 1 go?");
  expect(await saved()).toEqual([]);
  await watch.button("Bring it back").click();
  await expect(watch.caption).toHaveText("Where does 4 go?");
  expect(await saved()).toEqual(before);
});

test("on a phone the buttons keep their places from the first move to the last", async ({ watch, page }) => {
  await page.setViewportSize({ width: 390, height: 1000 });
  await watch.open("/practise?n=4&style=lift");
  const places = () =>
    Promise.all(["Hint", "Fill in the rest of this part"].map((name) => watch.button(name).boundingBox()));
  const before = await places();
  await watch.button("Fill in the rest of this part").click();
  await watch.drawn();
  expect(await places()).toEqual(before);
  await watch.button("Start again").click();
  await watch.button("Bring it back").click();
  await expect(watch.cell(3, 3)).toHaveText("16");
});

test("tiles stay when the givens are unlocked and when the numbers change", async ({ watch, page }) => {
  await watch.open("/practise?activity=board&given=0,0,0,0,5,0,0,0,0");
  await page.locator('[data-tile="2"]').dragTo(watch.cell(0, 0));
  await watch.button("Unlock the givens").click();
  await watch.button("Numbers").click();
  await watch.menu("source").selectOption("first");
  await page.getByLabel("First number").fill("11");
  await watch.expectNumbers([
    [12, null, null],
    [null, 15, null],
    [null, null, null],
  ]);
  await page.getByLabel("First number").fill("60?");
  await expect(watch.problem).toContainText("“60?” is not a number");
});

test("a stray sign stays out of the next puzzle", async ({ watch, page }) => {
  await watch.open("/practise?kind=missing");
  await page.locator(".cursor").focus();
  await page.keyboard.type("-");
  await watch.button("Next puzzle").click();
  await expect(page.locator(".cursor")).toHaveValue("");
  await expect(watch.problem).toHaveCount(0);
});

test("Share says what its link leaves out, and a long address leaves the large QR code large", async ({
  watch,
  page,
}) => {
  await watch.open("/check");
  await page.getByTestId("check-input").fill(`${"x".repeat(8000)}\n8 1 6\n3 5 7\n4 9 2`);
  await watch.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText("too long for a link");
  await page.keyboard.press("Escape");
  await page.getByTestId("check-input").fill(`${"x".repeat(2500)}\n8 1 6\n3 5 7\n4 9 2`);
  await watch.button("Share").click();
  await watch.button("Show the QR code large").click();
  expect((await page.locator(".whole-screen .qr").boundingBox()).height).toBeGreaterThan(550);
});
