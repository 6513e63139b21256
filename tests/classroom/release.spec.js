// What a teacher gets: the release's files, the About page and the licences.
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { preview } from "../../scripts/door.js";
import { inProject, read } from "../../scripts/project.js";
import { expect, test } from "../support/fixtures.js";
import { DIST } from "../support/server.js";

const VERSION = /^version = "(.*)"/m.exec(read("Cargo.toml"))[1];

test("the zip unpacks to the site, and the checksums hold", () => {
  const cwd = test.info().outputPath();
  execFileSync(process.execPath, [inProject("scripts/release.js"), DIST, cwd]);
  const checked = execFileSync("shasum", ["--check", "SHA256SUMS"], { cwd, encoding: "utf8" });
  expect(checked).toBe("magic-squares-site.zip: OK\nmagic-squares.html: OK\n");
  execFileSync("python3", ["-m", "zipfile", "--extract", "magic-squares-site.zip", "site"], { cwd });
  execFileSync("diff", ["--recursive", "site", DIST], { cwd });
  expect(readdirSync(DIST).length).toBeLessThanOrEqual(60);
});

test("a release is refused if its tag is not the version, which the changelog has", () => {
  const { status, stderr } = spawnSync(inProject("dev"), ["release", "--tag", "v0.0.1"], { encoding: "utf8" });
  expect([status, stderr]).toEqual([1, `dev: the tag is v0.0.1, but Cargo.toml has version ${VERSION}\n`]);
  expect(read("CHANGELOG.md")).toContain(`\n## ${VERSION}\n`);
});

test("a link's preview has its picture by a whole address, or none", () => {
  for (const site of ["https://example.org/maths", "https://example.org/maths/"]) {
    expect(preview(site)).toContain('<meta property="og:image" content="https://example.org/maths/icon-512.png" />');
  }
  expect(preview(undefined)).not.toContain("og:image");
});

async function openLicences(page) {
  await page.getByText("Licences of all that is included").click();
  return page.locator(".licences pre").textContent();
}

const CRATES = /\nyew 0\.22[^]*Permission is hereby granted/;

test("the door leads to About, which has the version and the notices of the crates and the compilers", async ({
  watch,
  page,
}) => {
  await watch.open();
  await page.getByRole("link", { name: "About this page" }).click();
  await expect(page.getByTestId("about")).toContainText(`Version ${VERSION}.`);
  const notices = await openLicences(page);
  for (const notice of [
    CRATES,
    /\nencoding_rs /,
    /LLVM Exceptions/,
    /Mozilla Public License/,
    /PYTHON SOFTWARE FOUNDATION/,
    /@codemirror\/view/,
  ]) {
    expect(notices).toMatch(notice);
  }
  await page.route("**/magic-squares.html", (route) => route.fulfill({ status: 404, body: "Not found" }), { times: 1 });
  await page.getByRole("link", { name: "Download" }).click();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  const { path } = await watch.download(page.getByRole("link", { name: "Download" }));
  expect(readFileSync(path).equals(readFileSync(join(DIST, "magic-squares.html")))).toBe(true);
});

test("the single file holds its own notices", async ({ page }) => {
  await page.goto(`${pathToFileURL(join(DIST, "magic-squares.html"))}#/about`);
  await expect(page.getByTestId("about")).toContainText("You have the whole page in one file");
  expect(await openLicences(page)).toMatch(CRATES);
});
