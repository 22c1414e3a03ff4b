import { defineConfig } from "@playwright/test";

import { chromiumLaunchOptions } from "./tests/e2e/support/browsers.js";

export default defineConfig({
  testDir: "tests/e2e",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  // Generous, since no test measures time and a busy machine should not fail one.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    launchOptions: chromiumLaunchOptions(),
    viewport: { width: 1366, height: 768 },
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    // A service worker hides requests from `page.route`. The offline tests allow it.
    serviceWorkers: "block",
  },
});
