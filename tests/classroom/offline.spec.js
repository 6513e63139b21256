import { execFileSync } from "node:child_process";
import {
  copyFileSync,
  cpSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { Watch, expect, table, test } from "../support/fixtures.js";
import { DIST, serve } from "../support/server.js";

test.use({ serviceWorkers: "allow" });

const ON_REQUEST = /^(magic-squares\.html|licences\.txt|run-.*)$/;

const isCached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

test("the single file, as downloaded, works from disk with no network and makes no request", async ({
  watch,
  page,
  context,
}) => {
  await watch.open();
  await watch.button("Save").click();
  const { name, path } = await watch.download(page.getByRole("link", { name: "Download" }));
  expect(name).toBe("magic-squares.html");

  await context.setOffline(true);
  const file = new Watch(await context.newPage(), pathToFileURL(path).href);
  const requests = [];
  file.page.on("request", (request) => /^(data|blob):/.test(request.url()) || requests.push(request.url()));
  await file.open("n=10&step=116&lang=zh-Hans");
  await file.next.click();
  await file.expectNumbers(table("quadrants-10"));
  await expect(file.page).toHaveURL(/step=117/);
  await file.button("保存").click();
  await expect(file.page.getByRole("dialog").getByRole("link", { name: "下载" })).toHaveCount(0);
  expect((await file.download(file.button("保存 PNG"))).name).toBe("magic-square-quadrants-10.png");
  await file.page.keyboard.press("Escape");
  await file.button("分享").click();
  await expect(file.page.getByRole("dialog")).toContainText("其他设备打不开");
  expect(requests).toEqual([file.url]);
});

test("a first visit makes at most 30 requests, none of them twice, and none for what nobody has asked for", async ({
  page,
}) => {
  const asked = [];
  const site = await serve(undefined, ({ url }) => void asked.push(url.split("/").pop() || "index.html"));
  await new Watch(page, site.url).open();
  await isCached(page);
  expect(asked.length).toBeLessThanOrEqual(30);
  expect(asked).toEqual([...new Set(asked)]);
  expect(asked.filter((name) => ON_REQUEST.test(name))).toEqual([]);
  site.close();
});

test("the host's headers hold on later visits, offline too, and follow the host when it changes them", async ({
  page,
}) => {
  const headers = { "content-security-policy": "img-src 'self'", "x-frame-options": "DENY" };
  const site = await serve(undefined, (_, response) => void response.setHeaders(new Map(Object.entries(headers))));
  async function cachedHeaders() {
    const response = await page.reload();
    expect(response.fromServiceWorker()).toBe(true);
    return response.headers();
  }
  await page.goto(site.url);
  await isCached(page);
  expect(await cachedHeaders()).toMatchObject(headers);
  headers["content-security-policy"] = "img-src 'none'";
  await expect.poll(cachedHeaders).toMatchObject(headers);
  site.close();
  expect(await cachedHeaders()).toMatchObject(headers);
  const violated = () =>
    new Promise((resolve) => {
      addEventListener("securitypolicyviolation", (event) => resolve(event.violatedDirective));
      new Image().src = "icon-192.png";
    });
  expect(await page.evaluate(violated)).toBe("img-src");
});

test("after one visit the hosted page works with the server gone, and it never asked another host", async ({
  page,
  context,
}) => {
  const site = await serve();
  const watch = new Watch(page, site.url);
  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  await watch.open();
  await isCached(page);
  site.close();
  await context.setOffline(true);

  for (const address of [site.url, `${site.url}index.html?from=mail`]) {
    const later = new Watch(await context.newPage(), address);
    await later.open("n=8&lang=zh-Hant");
    await later.last.click();
    await later.expectNumbers(table("diagonals-8"));
  }
  expect(requests.filter((url) => !url.startsWith(site.url))).toEqual([]);
  expect(await context.cookies()).toEqual([]);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("Chromium finds the page installable, under its name in the page's language", async ({ site }, info) => {
  // An ordinary test context is like a private window, from which nothing installs.
  const context = await chromium.launchPersistentContext(info.outputPath("profile"), {
    executablePath: process.env.CHROMIUM,
    channel: "chromium",
  });
  const page = await context.newPage();
  await new Watch(page, site.url).open("lang=zh-Hant");
  await isCached(page);
  const devtools = await context.newCDPSession(page);
  expect((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  expect(JSON.parse((await devtools.send("Page.getAppManifest")).data).name).toBe("魔方陣");
  await context.close();
});

/** A second release, finished by the real script: its page is marked, and its script has a new name. */
function nextRelease(folder) {
  cpSync(DIST, folder, { recursive: true, filter: (path) => !path.endsWith(".bin") });
  const script = readdirSync(folder).find((name) => /^magic-squares-.*\.js$/.test(name));
  renameSync(join(folder, script), join(folder, "magic-squares-next.js"));
  const page = readFileSync(join(folder, "index.html"), "utf8")
    .replace('<script defer src="offline.js"></script>', "")
    .replaceAll(script, "magic-squares-next.js")
    .replace("<body>", "<body data-next>");
  writeFileSync(join(folder, "index.html"), page);
  const finish = `import { addServiceWorker } from "${new URL("../../scripts/offline.js", import.meta.url)}"; addServiceWorker();`;
  execFileSync(process.execPath, ["--input-type=module", "--eval", finish], { env: { TRUNK_STAGING_DIR: folder } });
  return folder;
}

const cacheNames = (page) => page.evaluate(() => caches.keys());

test("a new release replaces the cached one without disturbing the lesson", async ({ page, context }, info) => {
  let folder = DIST;
  const site = await serve(() => folder);
  const watch = new Watch(page, site.url);
  await watch.open("n=10&step=100");
  await isCached(page);
  const [old] = await cacheNames(page);

  folder = nextRelease(info.outputPath("next"));
  await page.reload();
  await page.evaluate(() => (window.isSameLesson = true));
  await expect
    .poll(async () => (await cacheNames(page)).map((name) => name === old), { timeout: 20_000 })
    .toEqual([false]);
  await watch.last.click();
  await watch.expectNumbers(table("quadrants-10"));
  await expect(page.locator("[data-next]")).toHaveCount(0);
  expect(await page.evaluate(() => window.isSameLesson)).toBe(true);

  site.close();
  await context.setOffline(true);
  await page.reload();
  await expect(page.locator("[data-next]")).toHaveCount(1);
  await watch.expectNumbers(table("quadrants-10"));
});

for (const [fault, spoil] of [
  ["a missing file", (folder) => rmSync(join(folder, "magic-squares-next.js"))],
  ["a file that is cut short", (folder) => truncateSync(join(folder, "magic-squares-next.js"), 1000)],
  ["a block page", (folder) => writeFileSync(join(folder, "magic-squares-next.js"), "<h1>Blocked</h1>")],
  ["the old page", (folder) => copyFileSync(join(DIST, "index.html"), join(folder, "index.html"))],
]) {
  test(`a half-uploaded release with ${fault} leaves the cached one working`, async ({ page }, info) => {
    let folder = DIST;
    const site = await serve(() => folder);
    const watch = new Watch(page, site.url);
    await watch.open("n=5&step=end");
    await isCached(page);
    const before = await cacheNames(page);

    folder = nextRelease(info.outputPath("next"));
    spoil(folder);
    const outcome = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      return installing
        ? new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)))
        : "none";
    });
    expect(outcome).toBe("redundant");
    site.close();
    await page.reload();
    await watch.expectNumbers(table("siamese-5"));
    expect(await cacheNames(page)).toEqual(before);
  });
}

for (const [fault, spoil] of [
  ["lost", (name) => caches.delete(name)],
  [
    "damaged",
    async (name) => {
      const cache = await caches.open(name);
      await cache.put(
        (await cache.keys()).find(({ url }) => url.endsWith("_bg.wasm")),
        new Response("<h1>Blocked</h1>"),
      );
    },
  ],
]) {
  test(`a ${fault} cache is refilled at the next visit`, async ({ page }) => {
    const site = await serve();
    const watch = new Watch(page, site.url);
    await watch.open("n=5&step=end");
    await isCached(page);
    await page.evaluate(spoil, (await cacheNames(page))[0]);
    await page.reload();
    await watch.expectNumbers(table("siamese-5"));
    const cachedSizes = (names) =>
      Promise.all(names.map(async (name) => (await (await caches.match(name))?.blob())?.size));
    const names = readdirSync(DIST).filter((name) => name !== "service-worker.js" && !ON_REQUEST.test(name));
    await expect
      .poll(() => page.evaluate(cachedSizes, names))
      .toEqual(names.map((name) => readFileSync(join(DIST, name)).length));
    site.close();
  });
}
