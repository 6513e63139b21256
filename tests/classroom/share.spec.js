import { execFileSync } from "node:child_process";
import { Watch, expect, table, test } from "../support/fixtures.js";

const FRAGMENT = "#/watch?method=quadrants&n=10&columns=edge&step=117&lang=en";

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Reads the code off a screenshot with ZBar. */
async function scan(locator) {
  const path = test.info().outputPath("qr.png");
  await locator.screenshot({ path });
  return execFileSync("zbarimg", ["--quiet", "--raw", path], { stdio: "pipe" }).toString().trim();
}

test.describe("with the clipboard allowed", () => {
  test.use({ permissions: ["clipboard-read", "clipboard-write"], colorScheme: "dark" });

  test("the copied link and both QR codes lead to this step", async ({ watch, page, site }) => {
    await watch.open("n=10&columns=edge&step=end&present=1");
    await watch.button("Share").click();
    await watch.button("Copy link").click();
    await expect(page.getByText("Copied.")).toBeVisible();
    expect(await clipboard(page)).toBe(site.url + FRAGMENT);
    expect(await scan(page.locator(".qr"))).toBe(site.url + FRAGMENT);
    await watch.button("Show the QR code large").click();
    const large = page.locator(".whole-screen .qr");
    expect((await large.boundingBox()).height).toBeGreaterThan(600);
    await expect(page.locator(".whole-screen")).toContainText("only on this computer");
    expect(await scan(large)).toBe(site.url + FRAGMENT);
    await page.keyboard.press("Escape");
    await expect(watch.button("Copy link")).toBeVisible();
  });

  test("the copied frame shows only the board, the caption and the controls", async ({ watch, page, site }) => {
    await watch.open("n=10&columns=edge&step=116");
    await watch.button("Share").click();
    await watch.button("Copy code").click();
    await expect(page.getByText("Copied.")).toBeVisible();
    const snippet = await clipboard(page);
    await page.route("**/course.html", (route) => route.fulfill({ contentType: "text/html", body: snippet }));
    await page.goto(`${site.url}course.html`);
    const frame = new Watch(page.frames()[1]);
    await frame.next.click();
    await frame.expectNumbers(table("strachey-10"));
    await expect(frame.caption).toBeVisible();
    await expect(frame.page.locator("header, [role=tab], [data-testid=order]")).toHaveCount(0);
  });
});

test("from localhost, the link can point to a hosted copy", async ({ watch, page, site }) => {
  const [host, link] = [page.getByLabel("Address of a copy online"), page.getByLabel("Link to this step")];
  await watch.open("n=10&columns=edge&step=end");
  await watch.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText("other devices cannot open its link");
  for (const wrong of ["javascript:alert(1)", "my page", "ftp://example.org", "localhost:8080", "file:///page.html"]) {
    await host.fill(wrong);
    await host.blur();
    await expect(watch.problem).toContainText(wrong);
    await expect(link).toHaveValue(site.url + FRAGMENT);
  }
  await host.fill(" example.org/幻方/#/watch?n=3 ");
  const hosted = `https://example.org/${encodeURIComponent("幻方")}/${FRAGMENT}`;
  await expect(link).toHaveValue(hosted);
  await page.reload();
  await watch.button("Share").click();
  expect(await scan(page.locator(".qr"))).toBe(hosted);
  await host.fill(`example.org/${"x".repeat(3000)}`);
  await expect(page.getByRole("dialog")).toContainText("too long for a QR code");
});

test("a hosted page shares its own address, without the note", async ({ page, site }) => {
  // The request never leaves the browser: the route answers it from the local server.
  await page.route("http://school.test/**", async (route) => {
    await route.fulfill({
      response: await route.fetch({ url: route.request().url().replace("http://school.test/", site.url) }),
    });
  });
  const watch = new Watch(page, "http://school.test/");
  await watch.open("n=10&columns=edge&step=end");
  await watch.button("Share").click();
  await expect(page.getByLabel("Link to this step")).toHaveValue(`http://school.test/${FRAGMENT}`);
  await expect(page.locator(".local-note")).toHaveCount(0);
  // Plain http has no clipboard.
  await watch.button("Copy link").click();
  await expect(page.getByLabel("Text to copy")).toBeFocused();
  await page.unrouteAll({ behavior: "ignoreErrors" });
});

test("with storage blocked and the clipboard denied, everything still works", async ({ watch, page, site }) => {
  await page.addInitScript(() => {
    const deny = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: deny });
    Object.defineProperty(navigator, "serviceWorker", { get: deny });
    navigator.clipboard.writeText = async () => deny();
  });
  await watch.open("n=10&columns=edge&step=end&lang=zh-Hans");
  await watch.menu("lang").selectOption("en");
  await watch.button("Share").click();
  await watch.button("Copy link").click();
  await expect(page.getByText("press Ctrl+C")).toBeVisible();
  const selected = () =>
    page.getByLabel("Text to copy").evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd));
  await expect.poll(selected).toBe(site.url + FRAGMENT);
  await page.getByLabel("Address of a copy online").fill("example.org");
  await expect(page.getByLabel("Link to this step")).toHaveValue(`https://example.org/${FRAGMENT}`);
});
