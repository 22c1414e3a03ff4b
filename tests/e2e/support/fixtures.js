// Playwright's `test`, with the site served at `baseURL` and a watch for what must never happen in any test.
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

import { launchFirefox } from "./browsers.js";
import { serve } from "./server.js";

export { expect };

export const test = base.extend({
  /** This test's own static host. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await serve();
    await use(host);
    host.close();
  },

  baseURL: ({ host }, use) => use(host.url),

  /** Set this in a test that breaks the page on purpose. */
  allowErrors: [false, { option: true }],

  /** Fails the test on an uncaught error, a breach of the Content-Security-Policy or a request to another host. */
  context: async ({ context, host, allowErrors }, use) => {
    const faults = [];
    context.on("weberror", (error) => allowErrors || faults.push(error.error().stack ?? error.error().message));
    context.on("console", (message) => {
      if (/Content.Security.Policy/.test(message.text())) faults.push(message.text());
      if (!allowErrors && message.text().includes("panicked at")) faults.push(message.text());
    });
    context.on("request", (request) => {
      if (request.url().startsWith("http") && !request.url().startsWith(host.url)) faults.push(request.url());
    });
    await use(context);
    expect(faults).toEqual([]);
  },

  /** A Puppeteer page in Firefox. */
  // eslint-disable-next-line no-empty-pattern -- As above.
  firefox: async ({}, use) => {
    const browser = await launchFirefox();
    await use(await browser.newPage());
    await browser.close();
  },
});

/** Asserts that axe finds nothing wrong with what the page shows now. */
export async function expectAccessible(page) {
  // Contrast is misjudged halfway through a fade.
  await page.evaluate(() => {
    const brief = document.getAnimations().filter(({ effect }) => effect.getComputedTiming().endTime !== Infinity);
    brief.forEach((animation) => animation.finish());
  });
  // Legacy mode stays in this page, where the default opens another for every check.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ preload: false }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))).toEqual([]);
}
