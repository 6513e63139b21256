// Retakes the README's pictures from the release in dist/.

import { chromium } from "@playwright/test";
import { Watch } from "./support/fixtures.js";
import { serve } from "./support/server.js";

const site = await serve();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: "block" });
const watch = new Watch(page, site.url);

await watch.open("n=10&step=106&lang=en");
await page.screenshot({ path: "docs/guide/pictures/screenshot.png", animations: "disabled" });

await watch.visit("/explore?collection=4&step=175&lang=en");
await page.screenshot({ path: "docs/guide/pictures/wall.png", animations: "disabled" });

// The page's own export. Order 6 walks four small squares, and then swaps.
await watch.visit("n=6&speed=2&lang=en");
await watch.button("Save").click();
const [download] = await Promise.all([page.waitForEvent("download"), watch.button("Save GIF").click()]);
await download.saveAs("docs/guide/pictures/walk-and-swaps.gif");

await browser.close();
site.close();
