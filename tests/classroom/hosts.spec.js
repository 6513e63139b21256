// The page on hosts that restrict it or fail it.
import { Watch, expect, table, test } from "../support/fixtures.js";
import { serve } from "../support/server.js";

const withPolicy = (policy) =>
  serve(undefined, (_, response) => void response.setHeader("Content-Security-Policy", policy));

test("under a policy that allows only its own files and WebAssembly, every view works with no violation", async ({
  page,
}) => {
  const site = await withPolicy("default-src 'self'; script-src 'self' 'wasm-unsafe-eval'");
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  const watch = new Watch(page, site.url);
  await watch.open("n=10&step=116");
  await watch.next.click();
  await watch.expectNumbers(table("quadrants-10"));
  await expect(page.locator(".thumb")).toHaveAttribute("style", /left: 100/);
  for (const link of ["n=101&step=end", "/practise?kind=missing", "/check", "/gallery", "/worksheets"])
    await watch.visit(link);
  await expect(page.getByTestId("puzzle")).toHaveCount(6);
  expect(errors).toEqual([]);
  site.close();
});

for (const [policy, cause] of [
  ["default-src 'self'", /wasm-unsafe-eval/],
  ["script-src 'none'", /scripts did not run/],
]) {
  test(`under ${policy} the page names the cause`, async ({ page }) => {
    const site = await withPolicy(policy);
    await page.goto(site.url);
    await expect(page.getByText(cause)).toBeVisible();
    site.close();
  });
}

test("it works in a frame that allows only scripts", async ({ page }) => {
  const host = `<iframe sandbox="allow-scripts" width="1000" height="700" src="./#/watch?n=3&embed=1"></iframe>`;
  const site = await serve(
    undefined,
    ({ url }, response) =>
      url.endsWith("host.html") && response.writeHead(200, { "Content-Type": "text/html" }).end(host),
  );
  await page.goto(`${site.url}host.html`);
  const frame = page.frameLocator("iframe");
  await frame.getByTestId("last").click();
  await expect(frame.locator("[data-row]")).toHaveText([..."816357492"]);
  site.close();
});

for (const file of [/_bg\.wasm$/, /magic-squares-\w+\.js$/]) {
  test(`Reload recovers when the browser has cached a block page for ${file}`, async ({ page }) => {
    let isBlocked = true;
    const site = await serve(undefined, (request, response) => {
      if (!isBlocked || !file.test(request.url)) return false;
      return response
        .writeHead(200, { "Cache-Control": "max-age=86400", "Content-Type": "text/html" })
        .end("<h1>Blocked</h1>");
    });
    await page.goto(site.url);
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    isBlocked = false;
    await page.getByRole("button", { name: "Reload" }).click();
    await expect(page.getByTestId("board")).toBeVisible();
    site.close();
  });
}
