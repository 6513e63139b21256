// From setting an assignment to the class's table.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, table, test } from "../support/fixtures.js";
import { PATIENCE, asFile, openEditor, program, runFile } from "../support/programs.js";

test.describe.configure({ timeout: 150_000 });

const RIGHT = program("right.py");
const WALK = `import numpy
n = int(input())
a = numpy.zeros((n, n), int)
i, j = 0, n // 2
for k in range(1, n * n + 1):
    a[i, j] = k
    i, j = ((i + 1) % n, j) if k % n == 0 else ((i - 1) % n, (j + 1) % n)
for row in a:
    print(*row)
`;

test("a student runs an assignment's tests, and sees the fault and then the finished square", async ({
  watch,
  page,
}) => {
  await page.goto(`${watch.url}#/assignments?task=build&orders=1,5&method=siamese&layout=spaces&title=<i>Walk`);
  await expect(page.getByTestId("statement")).toContainText("17 24 1 8 15");
  await page.getByRole("link", { name: "Try it" }).click();
  await expect(page.getByRole("heading", { name: "<i>Walk" })).toBeVisible();
  const run = async (source, result) => {
    await page.getByTestId("program-input").fill(source);
    await page.getByTestId("run").click();
    await expect(page.getByTestId("tests")).toHaveAttribute("data-result", result, PATIENCE);
  };
  await run(WALK.replace("n * n + 1", "n * n"), "fail");
  await expect(page.getByTestId("finding")).toHaveAttribute("data-line", "5");
  await run(WALK, "pass");
  await watch.expectNumbers(table("siamese-5"));
});

test("a checker is shown the square that it gets wrong", async ({ watch, page }) => {
  await openEditor(watch);
  const source = "print('yes' if all(sum(map(int, input().split())) == 15 for _ in range(3)) else 'no')";
  expect((await runFile(watch, { name: "rows.py", source, input: "8 1 6\n3 5 7\n4 9 2" })).text).toMatch(
    /The program says “yes”/,
  );
  await expect(page.getByTestId("trials")).toHaveAttribute("data-result", "fail");
  await expect(watch.board).toBeVisible();
});

test("a zip and a dropped folder each give a row to a student", async ({ watch, page }, info) => {
  for (const name of ["张三_7_assignsubmission_file_", "Ann Lee_8_assignsubmission_file_"]) {
    const path = info.outputPath("class", name, "output.txt");
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, "8 1 6\n3 5 7\n4 9 2\n");
  }
  const [folder, zip] = [info.outputPath("class"), info.outputPath("class.zip")];
  execFileSync("python3", ["-m", "zipfile", "-c", zip, folder]);
  const names = page.locator('tr[data-result="right"] .file');
  await page.goto(`${watch.url}#/check?part=class`);
  await page.getByTestId("check-file").setInputFiles(zip);
  await expect(names).toHaveText(["Ann Lee · output.txt", "张三 · output.txt"]);
  await watch.button("Clear the table").click();

  const browser = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await browser.send("Input.dispatchDragEvent", {
      type,
      x: 400,
      y: 400,
      data: { items: [], files: [folder], dragOperationsMask: 1 },
    });
  }
  await expect(names).toHaveText(["Ann Lee · output.txt", "张三 · output.txt"]);
});

test("a class's programs are run at each order, and a bad one does not stop the rest", async ({ watch, page }) => {
  await page.goto(`${watch.url}#/check?part=class&orders=3,5`);
  const fixed = { name: "fixed.py", source: RIGHT.source.replace(/^n = .*/, "n = 3") };
  const files = [
    ...["never-ends.c", "no-semicolon.c", "old-style.c", "vector.cpp", "index-error.py", "right.py"].map(program),
    fixed,
    { name: "A.java", source: "class A {}" },
  ];
  await page.getByTestId("check-file").setInputFiles(files.map(asFile));
  const row = (name) => page.locator(`[data-file="${name}"]`);
  await expect(row("right.py")).toContainText("Not run");
  await page.getByTestId("run").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(row("right.py")).toHaveAttribute("data-result", "right", PATIENCE);
  await expect(row("old-style.c")).toContainText("2 of 2");
  await expect(row("vector.cpp")).toHaveAttribute("data-result", "right");
  await expect(row("never-ends.c")).toContainText("Does not finish, line 11");
  await expect(row("no-semicolon.c")).toContainText("A semicolon is missing");
  await expect(row("index-error.py")).toContainText("Order 3: Stops with an error, line 5");
  await expect(page.getByTestId("batch")).not.toContainText("<b>");
  await expect(row("fixed.py")).toHaveAttribute("data-result", "wrong");
  await expect(row("A.java")).toHaveAttribute("data-result", "not-run");
  await page.getByRole("button", { name: "index-error.py", exact: true }).click();
  await expect(page.getByTestId("program-stdin")).toHaveValue("3");
  await page.goBack();
  await page.reload();
  await expect(row("right.py")).toHaveAttribute("data-result", "right");
});

test("cancelling a class keeps the runs that are done", async ({ watch, page }) => {
  await page.goto(`${watch.url}#/check?part=class`);
  await page
    .getByTestId("check-file")
    .setInputFiles([RIGHT, { name: "spins.py", source: "while True: pass" }].map(asFile));
  await page.getByTestId("run").click();
  await expect(page.getByText("1 of 2 programs done")).toBeVisible(PATIENCE);
  await watch.button("Cancel").click();
  await expect(page.locator('[data-file="right.py"]')).toHaveAttribute("data-result", "right");
  await expect(page.locator('[data-file="spins.py"]')).toContainText("Not run");
});
