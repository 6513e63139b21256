import { LANGUAGES, expect, hurryYew, table, test, untilDrawn } from "../support/fixtures.js";
import { NEEDED, WORDS, sizes } from "../support/sizes.js";

const EXTRAS = "**/extras-*.wasm";

/** Keeps the extras back until the function that it returns is called. */
async function holdExtras(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(EXTRAS, (route) => released.then(() => route.continue()));
  return release;
}

test("the first visit needs at most 350 KB, and the single file has at most 1.6 MB", () => {
  expect(sizes().firstVisit).toBeLessThanOrEqual(350);
  expect(sizes().singleFile).toBeLessThanOrEqual(1600);
});

test("the files that are counted, fetched once each, are enough to build a square", async ({ watch, page }) => {
  const fetched = [];
  await page.route("**/*", (route) => {
    const name = route.request().url().split("/").pop() || "index.html";
    if (!NEEDED.test(name) && !WORDS.test(name)) return route.abort();
    fetched.push(name.replace(/-[\da-f]{8,}/, ""));
    return route.continue();
  });
  await watch.open("n=5&lang=zh-Hant");
  await watch.next.click();
  await expect(watch.cell(0, 2)).toHaveText("1");
  await watch.last.click();
  await watch.expectNumbers(table("siamese-5"));
  expect(fetched.sort()).toEqual(["index.html", "magic-squares.js", "magic-squares_bg.wasm", "words.zh-Hant.txt"]);
});

const PLAIN_LINKS = [
  "n=5&turn=right&at=1,1",
  "method=terraces&n=3&ask=1",
  "method=lozenge&n=3",
  "method=diagonals&n=4",
  "method=mirror&n=4&pace=group",
  "method=flip-bands&n=4&pace=phase",
  "method=quadrants&n=6&pace=group",
  "method=lux&n=6&pace=phase",
  "method=bordered&n=5&pace=group",
  "method=composite&n=9&pace=group",
];

/** Runs in the page. Every word that it shows or gives a screen reader, after each press of Next. */
async function wordsAtEachStep() {
  const seen = [];
  const text = () => document.querySelector("#app").textContent;
  const next = document.querySelector("[data-testid=next]");
  for (let presses = 0; presses < 200 && next.ariaDisabled !== "true"; presses++) {
    const before = text();
    next.click();
    do await window.untilDrawn();
    while (text() === before);
    seen.push(text(), ...[...document.querySelectorAll("[aria-label]")].map((part) => part.ariaLabel));
  }
  return seen;
}

test("before the extras come, every method says just what it says afterwards", async ({ watch, page }) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(`window.untilDrawn = ${untilDrawn}`);
  const readAll = async () => {
    const all = [];
    for (const [index, link] of PLAIN_LINKS.entries()) {
      await page.goto("about:blank");
      await watch.open(`${link}&lang=${LANGUAGES[index % 3]}`);
      all.push(await page.evaluate(wordsAtEachStep));
    }
    return all;
  };
  await page.route(EXTRAS, (route) => route.abort());
  const before = await readAll();
  await page.unroute(EXTRAS);
  // Without its first words, the page waits for the extras, which have them all.
  await page.route("**/words-*", (route) => route.abort());
  // A slow machine must read the same.
  await page.addInitScript(hurryYew);
  expect(await readAll()).toEqual(before);
});

test("what is asked for before the extras come waits for them, in order", async ({ watch, page }) => {
  const release = await holdExtras(page);
  await watch.open("n=5");
  await watch.typeOrder("8");
  await watch.last.click();
  await expect(page.getByRole("status")).toHaveText("Still loading that part of the page…");
  await watch.expectStep(0);
  release();
  await watch.expectNumbers(table("diagonals-8"));
  await expect(page.getByRole("status")).toHaveCount(0);
});

test("if the extras fail, the page says so, still steps, and tries again when asked", async ({ watch, page }) => {
  await page.route(EXTRAS, (route) => route.abort());
  await watch.open("n=5&step=3");
  const tab = page.getByRole("link", { name: "Check", exact: true });
  await tab.click();
  await expect(page.getByRole("status")).toContainText("could not be loaded");
  await watch.next.click();
  await watch.expectStep(4);
  await page.unroute(EXTRAS);
  await tab.click();
  await expect(page.getByTestId("check-input")).toBeVisible();
});

test("if the extras fail, a menu goes back to what still holds", async ({ watch, page }) => {
  await page.route(EXTRAS, (route) => route.abort());
  await watch.open("n=5");
  await watch.menu("method").selectOption("lux");
  await expect(page.getByRole("status")).toContainText("could not be loaded");
  await expect(watch.menu("method")).toHaveValue("siamese");
});

test("a link that needs the extras says so if they fail", async ({ watch, page }) => {
  await page.route(EXTRAS, (route) => route.abort());
  await page.goto(`${watch.url}#/gallery`);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
});
