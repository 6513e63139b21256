import { defineConfig } from "@playwright/test";

export default defineConfig({
  testMatch: "**/*.spec.js",
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  // A test often waits for a frame, so three keep two cores busy.
  workers: 3,
  timeout: 60_000,
  outputDir: "test-results",
  reporter: "dot",
  use: {
    viewport: { width: 1366, height: 768 },
    locale: "en-GB",
    // It would answer in place of the routes that tests set. offline.spec.js lets it run.
    serviceWorkers: "block",
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
});
