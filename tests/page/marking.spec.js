import { readFileSync } from "node:fs";
import { expect, test } from "../support/fixtures.js";

const RIGHT = "8 1 6\n3 5 7\n4 9 2\n";
const MIRRORED = "6 1 8\n7 5 3\n2 9 4\n";
const WRONG_DROP = "19 25 1 7 13\n24 5 6 12 18\n4 10 11 17 23\n9 15 16 22 3\n14 20 21 2 8\n";
const CLASS = {
  "王小明.txt": RIGHT,
  "=<img src=x>.txt": `${WRONG_DROP}\n${RIGHT}`,
  "p10.txt": `${RIGHT}Segmentation fault`,
  "p9.txt": "",
};

const choose = (page, files) =>
  page
    .getByTestId("check-file")
    .setInputFiles(
      Object.entries(files).map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) })),
    );
const rows = (page) => page.getByTestId("batch").locator("[data-file]");
const expectResults = (page, results) =>
  expect
    .poll(() => rows(page).evaluateAll((all) => all.map(({ dataset }) => `${dataset.file} ${dataset.result}`)))
    .toEqual(results);
const RESULTS = ["=<img src=x>.txt wrong", "p9.txt unreadable", "p10.txt wrong", "王小明.txt right"];

test("files dropped on another view make a table that saves as CSV, and their names stay text", async ({
  watch,
  page,
}) => {
  await watch.open("n=5");
  const dataTransfer = await page.evaluateHandle((files) => {
    const data = new DataTransfer();
    Object.entries(files).forEach(([name, text]) => data.items.add(new File([text], name)));
    return data;
  }, CLASS);
  await page.locator("header").dispatchEvent("drop", { dataTransfer });
  await expect(rows(page)).toHaveCount(4);
  await expect(rows(page).filter({ hasText: "<img" })).toContainText("Order 5: The wrong downward move");
  await expect(watch.button("Wrong 2")).toBeVisible();
  const saved = readFileSync((await watch.download(watch.button("Save as CSV"))).path, "utf8");
  expect(saved).toContain(`\r\n"'=<img src=x>.txt","Wrong","5, 3","1 of 2","Order 5: The wrong downward move"`);
  expect(saved).toContain(`\r\n"p10.txt","Wrong","3","1 of 1","The program crashed"`);
});

test("the table grows, sorts and filters, and outlasts a reload and a visit to a step", async ({ watch, page }) => {
  await watch.open("/check");
  await choose(page, CLASS);
  await watch.button("Result").click();
  await page.getByRole("button", { name: /^Result/ }).click();
  await expect(rows(page).first()).toHaveAttribute("data-result", "unreadable");
  await watch.button("Right 1").click();
  await expectResults(page, ["王小明.txt right"]);
  await choose(page, { "p9.txt": RIGHT });
  await expect(rows(page)).toHaveCount(5);
  await page.getByPlaceholder("Find a name").fill("crash");
  await expectResults(page, ["p10.txt wrong"]);

  await page.reload();
  await expect(rows(page)).toHaveCount(5);
  await watch.button("=<img src=x>.txt").click();
  await page.getByRole("link", { name: "Watch step 6" }).click();
  await watch.expectStep(6);
  await page.goBack();
  await expect(rows(page)).toHaveCount(5);
  await page.goBack();
  await watch.button("Remove p9.txt (2)").click();
  await watch.button("Clear the table").click();
  await watch.button("Bring back what was removed").click();
  await expectResults(page, RESULTS);
});

test("orders and a method can be required, and a mirrored square is named", async ({ watch, page }) => {
  await page.goto(`${watch.url}#/check?part=class`);
  await choose(page, { "a.txt": MIRRORED });
  await watch.menu("method").selectOption("siamese");
  await expect(rows(page)).toContainText("Siamese walk, mirrored left to right");
  await expectResults(page, ["a.txt right"]);
  await page.getByLabel("Turned or mirrored is wrong").check();
  await expectResults(page, ["a.txt wrong"]);
  await page.getByLabel("Required orders").fill("3 five");
  await expect(watch.problem).toContainText("“five” is no order");
  await page.getByLabel("Required orders").fill("3 5");
  await expect(rows(page)).toContainText("Order 5 is missing");
  await expect(page).toHaveURL(/part=class&method=siamese&orders=3,5&upright=1/);
});
