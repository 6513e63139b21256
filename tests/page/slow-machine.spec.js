// Input that comes faster than the page is drawn. These guard the choice of Yew's version; see docs/architecture.md.

import { expect, hurryYew, test } from "../support/fixtures.js";

test.beforeEach(({ page }) => page.addInitScript(hurryYew));

/** Sends all the keys without waiting for the page to take any. */
const burst = (page, keys) => Promise.all(keys.map((key) => page.keyboard.press(key)));

test("own numbers that are typed quickly keep every digit", async ({ watch, page }) => {
  await watch.open("n=20&step=end&first=3&difference=2");
  await watch.button("Options").click();
  await page.locator("input[name=first]").selectText();
  await burst(page, [..."1234", "Tab", ..."567"]);
  await expect(page.locator("input[name=difference]")).toHaveValue("567");
  await expect(page.locator("input[name=first]")).toHaveValue("1234");
});

test("a worksheet's next setting does not undo its title", async ({ watch, page }) => {
  await watch.open("/worksheets?count=4");
  await page.getByLabel("Title").focus();
  await burst(page, [..."5B", "Tab", "ArrowDown"]);
  await expect(watch.menu("count")).toHaveValue("5");
  await expect(page.getByLabel("Title")).toHaveValue("5B");
});

test("a dialog that is asked for as it closes opens again", async ({ watch, page }) => {
  await watch.open("n=10");
  const options = watch.button("Options");
  await options.click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await watch.drawn();
  // The second press comes before the page has been drawn without the dialog.
  await options.evaluate((button) => {
    const dialog = document.querySelector("dialog");
    const closed = new Promise((resolve) =>
      dialog.addEventListener("close", () => resolve(button.click()), { once: true }),
    );
    dialog.close();
    return closed;
  });
  await watch.drawn();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
});
