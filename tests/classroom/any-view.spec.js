// What works in every view: Present, Save, hiding, the theme, and a pupil's link.

import { readFileSync } from "node:fs";
import { expect, storedRecords, test } from "../support/fixtures.js";

const VIEWS = [
  "watch",
  "practise",
  "practise?activity=board",
  "practise?kind=missing",
  "check?text=8+1+6+3+5+7+4+9+2",
  "gallery",
  "explore",
  "explore?collection=4",
  "lessons",
  "worksheets",
];
const paper = (page) =>
  expect.poll(() => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor));
const [LIGHT, DARK] = ["rgb(250, 247, 241)", "rgb(22, 24, 30)"];

test("every view is presented, blanked, left with Escape, and presented again with F5", async ({ watch, page }) => {
  await watch.open("n=5");
  for (const view of VIEWS) {
    await watch.visit(`/${view}`);
    await watch.button("Present").click();
    await expect(page.locator("header"), view).toHaveCount(0);
    await page.keyboard.press("b");
    await expect(page.locator(".blank")).toBeVisible();
    await page.keyboard.press("Escape");
    await page.keyboard.press("F5");
    await expect(page).toHaveURL(/present=1/);
    await watch.button("Stop presenting").click();
    await expect(page.locator("header")).toBeVisible();
  }
});

test("on a whiteboard the class does the adding, and the tiles keep their colour and lie low", async ({
  watch,
  page,
}) => {
  await watch.open("/practise?activity=board&given=8,1,6,3,5,7,4,9,0&hide=sums&present=1");
  const tile = page.locator("[data-tile='2']");
  const colour = await tile.evaluate((element) => getComputedStyle(element).backgroundColor);
  expect((await tile.boundingBox()).y).toBeGreaterThan(768 / 2);
  await tile.click();
  await watch.press(2, 2);
  await expect(watch.cell(2, 2).locator("rect")).toHaveCSS("fill", colour);
  await expect(page.locator("main")).not.toContainText(/15|Magic!/);
  await watch.button("Show the sums").click();
  await expect(watch.caption).toContainText("Magic!");
  await watch.visit("/practise?kind=missing&hide=goal");
  await expect(page.locator("main")).not.toContainText(/goal|adds up to/);
});

test("Save takes a puzzle as it stands, and a checked square", async ({ watch, page }) => {
  for (const view of ["practise?activity=board&given=8,1,6,0,0,0,0,0,0", "check?text=8+1+6%0A.+.+.%0A.+.+."]) {
    await watch.open(`/${view}`);
    await watch.button("Save").click();
    const { path } = await watch.download(watch.button("Save file"));
    expect(readFileSync(path, "utf8")).toBe("8 1 6\n. . .\n. . .\n");
    expect(readFileSync((await watch.download(watch.button("Save SVG"))).path, "utf8")).toContain(">8</text>");
    await page.keyboard.press("Escape");
  }
});

test.describe("on a dark laptop", () => {
  test.use({ colorScheme: "dark" });

  test("the theme follows the device, the switch or the link, and the switch is remembered", async ({
    watch,
    page,
  }) => {
    await watch.open("n=5");
    await paper(page).toBe(DARK);
    await watch.button("Display").click();
    await page.getByLabel("Light").check();
    await expect(page).toHaveURL(/theme=light/);
    await page.goto("about:blank");
    await watch.open();
    await paper(page).toBe(LIGHT);
    await watch.visit("/gallery?theme=dark");
    await paper(page).toBe(DARK);
  });
});

test("a pupil's link has no tabs, settings or answer key, and is the first that Share offers for a task", async ({
  watch,
  page,
}) => {
  await watch.open("/worksheets");
  await watch.button("Share").click();
  await page.goto(await page.getByLabel("Link to this step").inputValue());
  await page.reload();
  await expect(page.getByTestId("puzzle")).toHaveCount(6);
  await expect(page.getByTestId("answer")).toHaveCount(0);
  await page.getByRole("link", { name: "Solve on screen" }).click();
  await expect(page).toHaveURL(/pupil=1/);
});

test("a set of puzzles ends with a summary of the pupil's own tries", async ({ watch, page }) => {
  await watch.open("/practise?kind=is-it-magic&count=3&pupil=1");
  const rows = await watch.numbers();
  const lines = [
    ...rows,
    ...[0, 1, 2].map((col) => rows.map((row) => row[col])),
    rows.map((row, at) => row[at]),
    rows.map((row, at) => row[2 - at]),
  ];
  const isMagic = lines.every(([a, b, c]) => a + b + c === 15);
  await watch.button(isMagic ? "Magic" : "Not magic").click();
  await watch.button("Next puzzle").click();
  await watch.button("Hint").click();
  await watch.button("Next puzzle").click();
  await watch.button("Next puzzle").click();
  await page.reload();
  await expect(watch.caption).toContainText("1 of 3");
  await expect(page.getByTestId("summary").locator("li")).toContainText([
    /Solved.*no hints/,
    /Not finished.*one hint/,
    /Not tried/,
  ]);
});

test("order 3 fills a large screen, and at 1024×768 the sums and the panel are at least 22 px", async ({
  watch,
  page,
}) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await watch.open("n=3&step=end&present=1");
  expect((await watch.cell(0, 0).boundingBox()).width * 3).toBeGreaterThan(680);
  await page.setViewportSize({ width: 1024, height: 768 });
  const smallest = () =>
    Math.min(
      ...[...document.querySelectorAll(".sum text, .current-only :is(li, p, code)")].map((part) =>
        parseFloat(getComputedStyle(part).fontSize),
      ),
    );
  for (const query of [
    "n=3&step=end",
    "n=8&step=count",
    "n=9&step=end",
    "n=10&step=106",
    "n=5&step=9&panel=c",
    "n=10&step=end&panel=why",
  ]) {
    await watch.visit(`${query}&present=1`);
    await expect.poll(() => page.evaluate(smallest), query).toBeGreaterThanOrEqual(22);
  }
});

test.describe("with a finger", () => {
  test.use({ hasTouch: true });

  test("a double tap takes one hint, picks one tile and turns one puzzle, but makes two steps", async ({
    watch,
    page,
  }) => {
    const tapTwice = async (target) => {
      const { x, y, width, height } = await target.boundingBox();
      for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x + width / 2, y + height / 2);
      await watch.drawn();
    };
    await watch.open("/practise?n=5");
    await tapTwice(watch.button("Hint"));
    expect((await page.evaluate(storedRecords))[0].text).toContain("hints=1&");
    await watch.visit("/practise?activity=board");
    await tapTwice(page.locator("[data-tile='5']"));
    await expect(page.locator("[data-tile='5']")).toHaveAttribute("aria-pressed", "true");
    await watch.visit("/practise?kind=missing");
    await tapTwice(watch.button("Next puzzle"));
    await expect(page).toHaveURL(/puzzle=2/);
    await watch.visit("n=5");
    await tapTwice(watch.next);
    await watch.expectStep(2);
  });
});

test("Page Up returns to the end of a slide that scrolls, and what is presented in the dark prints in black", async ({
  watch,
  page,
}) => {
  const slides = ["worksheets?count=24", "gallery"].map(
    (link, at) => `link${at + 1}=${encodeURIComponent(`#/${link}`)}`,
  );
  await page.goto(`${watch.url}#/lessons?v=1&${slides.join("&")}&slides=2&end=1&theme=dark`);
  await expect(page.getByTestId("puzzle").last()).not.toBeInViewport();
  await expect(async () => {
    await page.keyboard.press("PageDown");
    await watch.drawn();
    expect(await page.getByTestId("slide").getAttribute("data-slide")).toBe("2");
  }).toPass({ intervals: [0] });
  await page.keyboard.press("PageUp");
  await expect(page.getByTestId("puzzle").last()).toBeInViewport();
  await page.keyboard.press("PageDown");
  await page.emulateMedia({ media: "print" });
  const ink = await watch
    .cell(0, 0)
    .locator("text")
    .evaluate((text) => getComputedStyle(text).fill);
  expect(Math.max(...ink.match(/\d+/g))).toBeLessThan(64);
});
