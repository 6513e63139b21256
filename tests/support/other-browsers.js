// Playwright drives only its own builds of Firefox and WebKit, so the system's are driven here.
// Each launcher gives the same functions: open, run, click, screenshot and close.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

const find = (...names) => names.map((name) => spawnSync("which", [name]).stdout.toString().trim()).find(Boolean);

export const FIREFOX = process.env.FIREFOX ?? find("firefox-esr", "firefox");
export const WEBKIT = find("xvfb-run") && find("WebKitWebDriver");

export async function launchFirefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: FIREFOX,
    defaultViewport: { width: 1366, height: 768 },
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    run: (script) => page.evaluate(script),
    click: (selector) => page.click(selector),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function launchWebKit() {
  const port = await freePort();
  const driver = spawn(
    "xvfb-run",
    ["--auto-servernum", "--server-args=-screen 0 1366x900x24", WEBKIT, "--host=127.0.0.1", `--port=${port}`],
    {
      detached: true,
      stdio: "ignore",
    },
  );
  const stop = () => process.kill(-driver.pid);
  const call = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(40_000),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => call("GET", "/status")).toPass({ timeout: 20_000 });
    const root = `/session/${(await call("POST", "/session", { capabilities: {} })).sessionId}`;
    return {
      open: (url) => call("POST", `${root}/url`, { url }),
      run: (script) => call("POST", `${root}/execute/sync`, { script: `return (${script})()`, args: [] }),
      async click(value) {
        const [element] = Object.values(await call("POST", `${root}/element`, { using: "css selector", value }));
        await call("POST", `${root}/element/${element}/click`, {});
      },
      screenshot: async () => Buffer.from(await call("GET", `${root}/screenshot`), "base64"),
      close: () => call("DELETE", root).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
