import { expect, expectAccessible, test } from "./support/fixtures.js";

test("the on-demand part is retried after a failed fetch", async ({ page }) => {
  await page.goto("./");
  await page.route("**/*on_demand*", (route) => route.abort(), { times: 1 });
  await page.getByRole("button", { name: "Open" }).click();
  await expect(page.getByRole("status")).toContainText("could not be loaded");
  await page.getByRole("button", { name: "Open" }).click();
  await page.getByRole("button", { name: "Start the worker" }).click();
  await expect(page.getByRole("status")).toHaveText("ready");
  await expectAccessible(page);
});

test("the page starts in Firefox", async ({ firefox, host }) => {
  await firefox.goto(host.url);
  await firefox.locator("button").click();
  await firefox.locator("::-p-text(Start the worker)").click();
  expect(await firefox.waitForSelector("::-p-text(ready)")).toBeTruthy();
});
