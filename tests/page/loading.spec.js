import { expect, table, test } from "../support/fixtures.js";
import { release, sizes } from "../support/sizes.js";

const PIECES = /(split|chunk)_.*\.wasm$/;
const nameOf = (request) => request.url().split("/").pop() || "index.html";

/** Keeps files back until the function that it returns is called. */
async function hold(page, pattern) {
  let letGo;
  const freed = new Promise((resolve) => (letGo = resolve));
  await page.route(pattern, (route) => freed.then(() => route.fallback()));
  return letGo;
}

// All three are over their targets; see docs/reference/performance.md. This keeps them from growing unnoticed.
test("Watch needs at most 700 KB, no other part 275 KB more, and the single file is under 2.35 MB", () => {
  const { watch, added, singleFile } = sizes();
  expect(watch).toBeLessThanOrEqual(700);
  expect(Object.keys(added)).toEqual(expect.arrayContaining(["check", "practise"]));
  expect(Math.max(...Object.values(added))).toBeLessThanOrEqual(275);
  expect(singleFile).toBeLessThan(2350);
});

/** Lets only these files through. Returns the list of those that have been asked for. */
async function allowOnly(page, names) {
  const fetched = [];
  await page.route("**/*", (route) => {
    if (!names.includes(nameOf(route.request()))) return route.abort();
    fetched.push(nameOf(route.request()));
    return route.continue();
  });
  return fetched;
}

test("the files counted for Watch, fetched once each, have Present, own numbers and the listings", async ({ watch, page }) => {
  const counted = release().watch["zh-Hant"];
  const fetched = await allowOnly(page, counted);
  await watch.open("n=5&first=11&panel=python&lang=zh-Hant");
  await watch.last.click();
  await watch.expectNumbers(table("siamese-5").map((row) => row.map((number) => number + 10)));
  await expect(page.locator("main")).toContainText("def ");
  await watch.visit("n=8&step=end&present=1");
  await watch.expectNumbers(table("diagonals-8"));
  await expect(page.locator(".toast")).toHaveCount(0);
  expect(fetched.sort()).toEqual(counted.sort());
});

for (const view of ["practise", "check", "gallery", "explore", "lessons", "worksheets"]) {
  test(`a link to ${view} asks for all that it needs side by side, and for nothing later`, async ({ watch, page }) => {
    const counted = [...release().watch.en, ...release().added[view]];
    await allowOnly(page, counted);
    const asked = [];
    page.on("request", (request) => asked.push(nameOf(request)));
    const letProgramCome = await hold(page, "**/*_bg.wasm");
    await page.goto(`${watch.url}#/${view}`, { waitUntil: "commit" });
    await expect.poll(() => asked).toEqual(expect.arrayContaining(counted));
    letProgramCome();
    await expect(page.locator("main > *").first()).toBeVisible();
    await expect(page.locator(".toast")).toHaveCount(0);
  });
}

test("playing, pausing and stepping do not wait for a dialog or a language", async ({ watch, page }) => {
  const letThemCome = await hold(page, /(split_|chunk_|zh-Hans).*\.(wasm|txt)$/);
  await watch.open("n=9");
  await watch.play.click();
  await watch.button("Share").click();
  await watch.menu("lang").selectOption("zh-Hans");
  await expect(page.getByRole("status")).toHaveText("Still loading that part of the page…");
  await expect(watch.play).toHaveAccessibleName("Play");
  await watch.play.click();
  await expect(watch.play).toHaveAccessibleName("Pause");
  await watch.play.click();
  await expect(watch.play).toHaveAccessibleName("Play");
  await watch.last.click();
  await watch.expectStep(81);
  letThemCome();
  await expect(page.getByRole("dialog")).toContainText("分享");
  await expect(page.locator(".toast")).toHaveCount(0);
});

test("a view that fails to come says so, loses nothing, and comes when tried again", async ({ watch, page }) => {
  await page.route(PIECES, (route) => route.abort());
  await watch.open("n=5&step=3");
  const tab = (name) => page.getByRole("link", { name, exact: true });
  await tab("Check").click();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await tab("Watch").click();
  await watch.expectStep(3);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await tab("Check").click();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.unroute(PIECES);
  await watch.button("Try again").click();
  await expect(page.getByTestId("check-input")).toBeVisible();
});

test("a fetch that hangs is given up, and can be tried again", async ({ watch, page }) => {
  let hangs = true;
  await page.route(PIECES, (route) => hangs || route.continue());
  await page.clock.install();
  await watch.open("n=5");
  await page.getByRole("link", { name: "Explore", exact: true }).click();
  await expect(page.getByRole("status")).toContainText("Still loading");
  await page.clock.fastForward(16_000);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  hangs = false;
  await watch.button("Try again").click();
  await expect(watch.cell(0, 0)).toBeVisible();
});

test("a program that hangs on its way offers a reload, and starts if it does come", async ({ watch, page }) => {
  const letItCome = await hold(page, "**/*_bg.wasm");
  await page.clock.install();
  await page.goto(`${watch.url}#/watch`, { waitUntil: "commit" });
  await expect(page.getByRole("alert")).toContainText("Loading");
  await page.clock.fastForward(21_000);
  await expect(watch.button("Reload")).toBeVisible();
  letItCome();
  await expect(watch.board).toBeVisible();
  await expect(watch.button("Reload")).toBeHidden();
});

test("a link whose view fails to come says so", async ({ watch, page }) => {
  await page.route(PIECES, (route) => route.abort());
  await page.goto(`${watch.url}#/gallery`);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
});
