// How the compilers reach the page, and what a program can reach.
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Watch, expect, test } from "../support/fixtures.js";
import { asFile, openEditor, program, runFile } from "../support/programs.js";
import { DIST, serve } from "../support/server.js";

test.describe.configure({ timeout: 150_000 });

const [STRICT_POLICY] = readFileSync(new URL("../../docs/guide/hosting.md", import.meta.url), "utf8").match(
  /default-src.*/,
);

test("no file is over 25 MB", () => {
  expect(Math.max(...readdirSync(DIST).map((name) => statSync(join(DIST, name)).size))).toBeLessThan(25e6);
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("no other view fetches the compilers, and once used they work offline, under the guide's strict policy", async ({
    page,
  }) => {
    const [asked, errors] = [[], []];
    const site = await serve(undefined, (request, response) => {
      asked.push(request.url);
      response.setHeader("Content-Security-Policy", STRICT_POLICY);
    });
    page.on("console", (message) => /Content Security/.test(message.text()) && errors.push(message.text()));
    const watch = new Watch(page, site.url);
    await watch.open("/check");
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    expect(asked.filter((url) => url.includes("/run-"))).toEqual([]);

    const programs = ["old-style.c", "right.py"].map(program);
    await openEditor(watch);
    for (const file of programs) await runFile(watch, file);
    site.close();
    await page.reload();
    for (const file of programs) expect((await runFile(watch, file)).kind).toBe("none");
    expect(errors).toEqual([]);
  });
});

for (const lacking of [/ 'sha256-.*?'/, / blob:/]) {
  test(`a policy without${lacking.source} is named, and nothing runs`, async ({ page }) => {
    const policy = STRICT_POLICY.replace(lacking, "");
    const site = await serve(undefined, (_, response) => void response.setHeader("Content-Security-Policy", policy));
    const watch = new Watch(page, site.url);
    await openEditor(watch, "text=print(1)");
    await page.getByTestId("run").click();
    await expect(watch.problem).toContainText("Content Security Policy", { timeout: 30_000 });
    site.close();
  });
}

test("the single file says that it has no compilers, and offers Check", async ({ page }) => {
  await page.goto(`${pathToFileURL(join(DIST, "magic-squares.html"))}#/run?text=print(1)`);
  await expect(page.getByTestId("problem")).toContainText("This single file holds no compilers");
  await page.getByRole("link", { name: "Check its output instead" }).click();
  await expect(page.getByTestId("check-input")).toBeVisible();
});

for (const name of ["right.py", "old-style.c"]) {
  test(`a browser whose WebAssembly is too old for ${name} is told so`, async ({ watch, page }) => {
    const refuse = `for (const way of ["compile", "compileStreaming", "instantiate", "instantiateStreaming"]) {
      WebAssembly[way] = () => Promise.reject(new WebAssembly.CompileError("unknown opcode"));
    }`;
    // The page reads a worker's script as text.
    await page.addInitScript((refuse) => {
      const text = Blob.prototype.text;
      Blob.prototype.text = async function () {
        return refuse + (await text.call(this));
      };
    }, refuse);
    await openEditor(watch);
    await page.getByTestId("program-file").setInputFiles(asFile(program(name)));
    await page.getByTestId("run").click();
    await expect(watch.problem).toContainText("This browser is too old", { timeout: 30_000 });
  });
}

test("a host that answers with a page of its own is named as the cause, and a second try works", async ({ page }) => {
  let blocked = /\/run-/;
  const site = await serve(undefined, ({ url }, response) => blocked.test(url) && response.end("<html>Blocked</html>"));
  const watch = new Watch(page, site.url);
  await page.goto(`${site.url}#/run`);
  await expect(watch.problem).toContainText("could not be downloaded");
  blocked = /\.bin$/;
  await watch.problem.getByRole("button").click();
  await page.getByTestId("program-file").setInputFiles(asFile(program("right.py")));
  await page.getByTestId("run").click();
  await expect(watch.problem).toContainText("could not be downloaded");
  blocked = /^$/;
  await page.getByTestId("run").click();
  await expect(page.getByTestId("finding")).toHaveAttribute("data-kind", "none", { timeout: 60_000 });
  site.close();
});

test("Python reaches neither the network nor the page's storage", async ({ page }) => {
  const asked = [];
  const site = await serve(undefined, ({ url }) => void (url.includes("probe") && asked.push(url)));
  const probe = JSON.stringify(`${site.url}probe`);
  const ways = [
    "js.indexedDB.open('magic-squares')",
    "js.caches.keys()",
    `run_js('import(${probe})')`,
    `pyodide.http.open_url(${probe})`,
    `js.WorkerGlobalScope.prototype.importScripts.call(js.self, ${probe})`,
  ];
  const source = `import js, pyodide.http
from pyodide.code import run_js
print(js.origin)
js.WorkerGlobalScope.prototype.fetch.call(js.self, ${probe})
for way in ${JSON.stringify(ways)}:
    try:
        eval(way)
        print("open:", way)
    except Exception:
        print("shut")
`;
  const watch = new Watch(page, site.url);
  await openEditor(watch);
  await runFile(watch, { name: "probe.py", source });
  await expect(page.getByTestId("program-output")).toHaveText(["null", ...ways.map(() => "shut")].join("\n"));
  // A later run gives what the first began time to arrive.
  expect((await runFile(watch, program("right.py"))).kind).toBe("none");
  expect(asked).toEqual([]);
  site.close();
});

test("the workers are ended after a minute without a run, and the next run starts new ones", async ({
  watch,
  page,
}) => {
  await page.clock.install();
  await openEditor(watch);
  await runFile(watch, program("right.py"));
  expect(page.workers()).not.toEqual([]);
  await page.clock.fastForward("01:01");
  await expect.poll(() => page.workers()).toEqual([]);
  expect((await runFile(watch, program("right.py"))).kind).toBe("none");
});
