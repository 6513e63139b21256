// The way to a run, and what stands round it.
import axe from "axe-core";
import { expect, table, test } from "../support/fixtures.js";
import { PATIENCE, asFile, openEditor, pressRun, program, runFile } from "../support/programs.js";

test.describe.configure({ timeout: 150_000 });

const RIGHT = program("right.py");

test("source pasted in Check leads to the editor, waits for a click, and outlasts a reload", async ({
  watch,
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => /run-.*\.bin/.test(request.url()) && fetched.push(request.url()));
  await watch.open("/check");
  await page.getByTestId("check-input").fill(RIGHT.source);
  await page.getByRole("link", { name: "Run this program" }).click();
  const editor = page.getByTestId("program-input");
  await editor.press("Control+End");
  // Space, p and the arrows are the page's own keys elsewhere.
  await page.keyboard.type("# p f ?");
  await expect(page).not.toHaveURL(/text=/);
  await page.reload();
  await expect(editor).toContainText("# p f ?");
  await expect(page.getByTestId("download-note")).toHaveText(
    "The first run downloads 7 MB of compiler from this site.",
  );
  expect(fetched).toEqual([]);
  expect((await pressRun(watch)).kind).toBe("none");
  await watch.expectNumbers(table("siamese-5"));
});

test("a fault shows on its line and on the board, and leads to its rule and back", async ({ watch, page }) => {
  await openEditor(watch);
  const { text } = await runFile(watch, program("negative-modulo.c"));
  expect(text).toContain("Line 11 writes 2 to a[−1][3], outside the array.");
  expect(text).toContain("i became −1 on line 15.");
  await expect(page.locator(".line[aria-current]")).toHaveAttribute("data-number", "11");
  await expect(page.locator(".line.cause")).toContainText("i: 0 → −1");
  const [stray, top] = [
    await watch.board.locator(".outlines text").first().boundingBox(),
    await watch.cell(0, 3).boundingBox(),
  ];
  expect(stray.y).toBeLessThan(top.y);
  await page.evaluate(axe.source);
  expect(
    await page.evaluate(async () =>
      (await window.axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    ),
  ).toEqual([]);
  await page.getByRole("link", { name: "See the rule" }).click();
  await expect(watch.caption).toHaveAttribute("data-reason", "wrap-top");
  await page.goBack();
  await expect(watch.caption).toHaveText("Line 11 writes 2 to a[−1][3].");
  await page.keyboard.press("ArrowLeft");
  await expect(watch.caption).toHaveText("Line 11 writes 1 to a[0][2].");
});

test("a link's program does not take the place of the student's own for good", async ({ watch, page }) => {
  await openEditor(watch);
  await page.getByTestId("program-input").fill("print('mine')");
  await watch.visit("/run?text=print(1)&as=python&input=3");
  await expect(page.getByTestId("program-input")).toHaveText("print(1)");
  await watch.button("Bring back my text").click();
  await expect(page.getByTestId("program-input")).toHaveText("print('mine')");
});

test("another array can be chosen, output stays text, and a warning is told plainly", async ({ watch, page }) => {
  await openEditor(watch);
  const source = program("old-style.c").source.replace(
    "    system(",
    '    int b[3][3] = {0}; b[1][1] = 7; if (n = 3) puts("<img src=x>");\n    system(',
  );
  await runFile(watch, { name: "two.c", source });
  await expect(page.getByTestId("program-output")).toContainText("<img src=x>");
  await expect(page.locator(".warnings")).toHaveText(/has = in a test/);
  await watch.menu("array").selectOption({ label: "Array b" });
  await expect(watch.scrubber).toHaveAttribute("max", "3");
});

test("a file saved as GBK runs, with its Chinese as it was", async ({ watch, page }) => {
  await openEditor(watch);
  // 请输入幻方的阶数，必须是奇数
  const prompt = Buffer.from("c7ebcae4c8ebbbc3b7bdb5c4bdd7cafda3acb1d8d0ebcac7c6e6cafd", "hex");
  const [before, after] = program("old-style.c").source.replaceAll("\n", "\r\n").split("scanf_s");
  const source = Buffer.concat([before, 'puts("', prompt, '"); scanf_s', after].map((part) => Buffer.from(part)));
  expect((await runFile(watch, { name: "gbk.c", source })).kind).toBe("none");
  await expect(page.getByTestId("program-output")).toContainText("请输入幻方的阶数");
});

for (const [name, source, cause] of [
  ["Magic.java", "class Magic {}", /Java cannot be run here/],
  ["long.py", "#".repeat(50_001), /up to 50000 bytes/],
]) {
  test(`${name} is refused at once`, async ({ watch, page }) => {
    await openEditor(watch);
    await page.getByTestId("program-file").setInputFiles(asFile({ name, source }));
    await expect(watch.problem).toContainText(cause);
    await expect(page.getByTestId("run")).toBeDisabled();
  });
}

test("a run can be cancelled, and the next one works", async ({ watch, page }) => {
  await openEditor(watch, "text=while+True:+pass");
  await page.getByTestId("run").click();
  await expect(page.getByText("Running…")).toBeVisible(PATIENCE);
  await watch.button("Cancel").click();
  expect((await runFile(watch, RIGHT)).kind).toBe("none");
});

test("Edit and run takes a listing to the editor, with its order", async ({ watch, page }) => {
  await watch.open("n=6&panel=python&step=end");
  const square = await watch.numbers();
  await page.getByTestId("edit-and-run").click();
  expect((await pressRun(watch)).text).toContain("builds a magic square and prints it");
  await watch.expectNumbers(square);
});

// The worker is what stops these two. crates/app/tests/runs has the other limits.
test("Python that takes too much memory, or is stuck in a library, is stopped, and the next program runs", async ({
  watch,
}) => {
  await openEditor(watch);
  const greedy = await runFile(watch, { name: "greedy.py", source: "a = bytearray(10 ** 9)" });
  expect(greedy).toMatchObject({ kind: "limit", line: 1, text: expect.stringContaining("256 MB") });
  const stuck = await runFile(watch, { name: "stuck.py", source: "print(sum(range(10 ** 15)))" });
  expect(stuck).toMatchObject({ kind: "limit", text: expect.stringContaining("after 5 seconds") });
  expect((await runFile(watch, RIGHT)).kind).toBe("none");
});

test("Undo in the editor does not reach back into another draft", async ({ watch, page }) => {
  await openEditor(watch);
  const editor = page.getByTestId("program-input");
  await editor.fill("# mine");
  await page.getByTestId("program-file").setInputFiles(asFile({ name: "a.py", source: "print(1)" }));
  await expect(editor).toHaveText("print(1)");
  await editor.press("End");
  await page.keyboard.type(" # and");
  for (let press = 0; press < 3; press++) await editor.press("Control+z");
  await expect(editor).toHaveText("print(1)");
});
