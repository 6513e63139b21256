import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, table, test } from "../support/fixtures.js";

const numbersIn = (output) =>
  output
    .toString()
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/ +/).map(Number));

const lit = (page) => page.locator(".line[aria-current]");

function run({ path }, order) {
  if (path.endsWith(".py")) return numbersIn(execFileSync("python3", [path], { input: order, stdio: "pipe" }));
  if (path.endsWith(".java"))
    return numbersIn(execFileSync("java", ["-Dfile.encoding=UTF-8", path], { input: order, stdio: "pipe" }));
  execFileSync("c++", ["-x", "c++", path, "-o", `${path}.out`]);
  return numbersIn(execFileSync(`${path}.out`, { input: order, stdio: "pipe" }));
}

test("the lines that ran are lit, with the branch that was taken and the variables", async ({ watch, page }) => {
  await watch.open("n=5&step=8");
  await page.getByRole("tab", { name: "Python" }).click();
  await watch.next.click();
  await expect(lit(page)).toHaveText([
    "for k in range(2, n * n + 1):",
    "r, c = row - 1, col + 1 # up-right",
    "if r < 0:true",
    "r = n - 1 # off the top",
    "if c == n:false",
    "if a[r][c] != 0:false",
    "row, col = r, c",
    "a[row][col] = k",
  ]);
  for (const line of await lit(page).all()) await expect(line).toBeInViewport({ ratio: 0.9 });
  await expect(page.locator(".variables")).toContainText("row: 0 → 4");
  await expect(page.getByRole("rowheader").first()).toHaveText("0");
  await watch.menu("array").selectOption("from-1");
  await expect(page.locator(".variables")).toContainText("row: 1 → 5");
  await expect(page.getByRole("rowheader").first()).toHaveText("1");
});

for (const [width, height] of [
  [1366, 768],
  [1024, 768],
  [390, 844],
  [390, 664],
]) {
  test(`at ${width}×${height} the step's main line stays in view with the board and the controls`, async ({
    watch,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await watch.open();
    // Step 106 begins the middle row, so its main line is the branch for that.
    for (const [step, hasText] of [
      [1, "= add +"],
      [113, "= t;"],
      [26, "= add +"],
      [106, "first = k;"],
      [107, "= t;"],
    ]) {
      await watch.visit(`n=10&step=${step}&panel=c`);
      const line = page.locator(".line[aria-current]", { hasText });
      for (const part of [line, watch.board, watch.next, page.locator(".variables")])
        await expect(part).toBeInViewport({ ratio: 0.9 });
    }
  });
}

test("on a short phone the branch that was taken is in view, and so is a question", async ({ watch, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await watch.open("n=5&step=1&panel=c");
  await watch.next.click();
  await expect(page.locator(".line", { hasText: "r = n - 1;" })).toBeInViewport({ ratio: 0.9 });
  await watch.visit("n=5&step=6&panel=c&ask=1");
  await expect(watch.caption).toBeInViewport({ ratio: 0.9 });
});

test("a click sets a breakpoint, and Space plays up to it", async ({ watch, page }) => {
  await watch.open("n=5&panel=c&speed=40");
  await page.locator(".line", { hasText: "row = row + 1;" }).click();
  for (const step of [6, 11]) {
    await page.keyboard.press("Space");
    await watch.expectStep(step);
    await expect(watch.play).toHaveAccessibleName("Play");
    await expect(page.locator(".variables")).toContainText("At a breakpoint");
  }
  await expect(page).toHaveURL(/step=11&/);
  await page.reload();
  await expect(page.getByRole("button", { pressed: true })).toContainText("row = row + 1;");

  await page.locator('.line[tabindex="0"]').focus();
  for (const key of ["ArrowUp", "ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("button", { pressed: true })).toHaveCount(0);
});

for (const panel of ["c", "python", "java"]) {
  test(`the ${panel} that is shown is what is copied and downloaded, and it runs`, async ({ watch, page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await watch.open(`n=6&columns=edge&fill=copy&panel=${panel}&lang=zh-Hans`);
    const file = await watch.download(page.getByTestId("download-code"));
    const text = readFileSync(file.path, "utf8");
    expect(text).toBe((await page.locator(".line code").allTextContents()).map((line) => `${line}\n`).join(""));
    expect(text).toContain("用四象限法");
    expect(run(file, "10")).toEqual(table("strachey-10"));
    await watch.button("复制").click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(text);

    const whole = await watch.download(watch.button("任意阶"));
    expect(["5", "8", "10"].map((order) => run(whole, order))).toEqual(
      ["siamese-5", "diagonals-8", "quadrants-10"].map(table),
    );
  });
}

test("the flat array has its strip of memory, and the diagonal test its remainders", async ({ watch, page }) => {
  await watch.open("n=5&step=16&panel=c&array=flat");
  await expect(page.locator(".lines")).toContainText("a[row * n + col] = a[1 * 5 + 4] = a[9]");
  await watch.visit("n=8&step=14&panel=c");
  await expect(page.locator(".lines")).toContainText("row % 4 = 3col % 4 = 1(row + col) % 4 = 0");
  await expect(watch.cell(3, 1)).toHaveText("26");
  await watch.button("Options").click();
  await page.getByLabel("Remainders").uncheck();
  await expect(page.locator(".lines")).not.toContainText("% 4");
});

test("by line, Next lights one line and changes its variables, and the board waits for the write", async ({
  watch,
  page,
}) => {
  await watch.open("n=5&step=8");
  await expect(watch.menu("pace").locator("option")).toHaveCount(3);
  await page.getByRole("tab", { name: "Java" }).click();
  await watch.menu("pace").selectOption("line");
  for (let line = 0; line < 4; line++) await watch.next.click();
  await expect(page).toHaveURL(/line=4/);
  await page.reload();
  await expect(lit(page)).toHaveText(["r = n - 1; // off the top"]);
  await expect(page.locator(".variables .changed")).toHaveText(["r: -1 → 4"]);
  await expect(watch.caption).toHaveAttribute("data-reason", "question");
  await expect(watch.cell(4, 4)).toHaveText("");
  for (let line = 0; line < 5; line++) await watch.next.click();
  await expect(watch.cell(4, 4)).toHaveText("9");
  await watch.back.click();
  await expect(lit(page)).toHaveText(["col = c;"]);
  await expect(watch.cell(4, 4)).toHaveText("");
});

test("the download prints the board, with a rule of one's own, without the shift, or turned", async ({
  watch,
  page,
}) => {
  for (const [query, order] of [
    ["method=walk&start=4,2&move=1,1&break=-1,0", "5"],
    ["shift=0", "6"],
    ["turn=right", "8"],
  ]) {
    await watch.open(`n=${order}&${query}&step=end&panel=c`);
    expect(run(await watch.download(page.getByTestId("download-code")), order)).toEqual(await watch.numbers());
  }
});

test("Check leads to a program that checks the square, and back to the text", async ({ watch, page }) => {
  await watch.open("/check?text=4 6 5%0A6 5 4%0A5 4 6");
  await page.getByRole("link", { name: "See a program check it" }).click();
  await page.getByRole("tab", { name: "Python" }).click();
  await watch.last.click();
  await expect(watch.caption).toContainText("prints not magic");
  await expect(lit(page)).toHaveText(["return False"]);
  await expect(page.locator(".variables")).toContainText("times = 3");
  const { path } = await watch.download(page.getByTestId("download-code"));
  expect(execFileSync("python3", [path], { input: "3\n4 6 5\n6 5 4\n5 4 6\n", stdio: "pipe" }).toString()).toBe(
    "not magic\n",
  );
  await page.getByRole("link", { name: "Your square" }).click();
  await expect(page.getByTestId("check-input")).toHaveValue("4 6 5\n6 5 4\n5 4 6");
  await page.getByRole("link", { name: "See a program check it" }).click();
  await expect(page.getByRole("tab", { name: "Python" })).toHaveAttribute("aria-selected", "true");
});

test("beside the checking program, a sum shows only once it has been added up", async ({ watch, page }) => {
  const sums = page.locator(".sum");
  await watch.open("/checker?text=4 9 2%0A3 5 7%0A8 6 1");
  await expect(sums).toHaveCount(0);
  await watch.last.click();
  await expect(sums).toHaveText([/15/, /15/, /15/, /15/, /20/]);
  await expect(sums.last()).toHaveAttribute("aria-label", /9 \+ 5 \+ 6/);
  await watch.visit("/checker?step=1&pace=line&line=4");
  await expect(sums).toHaveCount(1);
});
