import { expect, expectAccessible, test } from "./support/fixtures.js";
import { Q, Q_SOLVED, button, cellAt, chooseFromMenu, open, openPuzzle, pad, status } from "./support/game.js";

test("a game is won by keyboard alone, reading only the accessibility tree", async ({ page, context }) => {
  await openPuzzle(page, Q, "guided");
  const reader = await context.newCDPSession(page);
  const listen = async () => {
    const { nodes } = await reader.send("Accessibility.getFullAXTree");
    const named = (role) => nodes.filter((node) => !node.ignored && node.role.value === role);
    const focused = named("gridcell").find((node) => node.properties.some(({ name, value }) => name === "focused" && value.value));
    const digits = named("button").map((node) => node.name.value).filter((name) => /^\d, /.test(name));
    return { cell: focused?.name.value, open: digits.filter((name) => !name.includes("already in")).map((name) => name[0]) };
  };
  while (!(await listen()).cell) await page.keyboard.press("Tab");
  expect((await listen()).cell).toBe("A1, 7, clue");
  await page.keyboard.press("r");
  await expect(status(page)).toHaveText("Row 1: 7, 2, 3, blank, blank, blank, 1, 5, 9. Missing: 4, 6, 8.");
  for (let blanks = Q.replaceAll(/[1-9]/g, "").length; blanks > 0; ) {
    await page.keyboard.press("j");
    const { cell, open } = await listen();
    expect(cell).toMatch(/^[A-I]\d, empty$/);
    if (open.length === 1) {
      await page.keyboard.press(open[0]);
      blanks--;
    }
  }
  await expect(status(page)).toContainText("Congratulations!");
});

test.describe("by touch", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test("a whole game is won", async ({ page }) => {
    await openPuzzle(page, Q, "easy");
    const tap = async (target) => {
      const { x, y, width, height } = await target.boundingBox();
      await page.touchscreen.tap(x + width / 2, y + height / 2);
    };
    for (const { index } of Q.matchAll(/0/g)) {
      await tap(cellAt(page, Math.floor(index / 9) + 1, (index % 9) + 1));
      await tap(pad(page, Q_SOLVED[index]));
    }
    await expect(status(page)).toContainText("Congratulations!");
    await expect(status(page)).toBeInViewport();
  });
});

test("a whole game is won in Firefox", async ({ firefox, host }) => {
  await firefox.goto(`${host.url}#puzzle=${Q}&mode=hard`);
  await firefox.locator('[data-row="1"][data-col="1"]').click();
  for (const { index } of Q.matchAll(/0/g)) await firefox.keyboard.type(`j${Q_SOLVED[index]}`);
  await firefox.waitForSelector("::-p-text(Solved)");
  expect(await firefox.$eval("[role=status]", (status) => status.textContent)).toContain("hard mode with 3 chances left");
});

test("board, pad and full notes fit every screen", async ({ page }) => {
  await openPuzzle(page, "0".repeat(81), "guided");
  await page.keyboard.press("a");
  await cellAt(page, 1, 1).click();
  for (let digit = 1; digit <= 9; digit++) await page.keyboard.press(`Shift+Digit${digit}`);
  for (const [width, height] of [[320, 568], [390, 664], [844, 390], [1366, 768]]) {
    await page.setViewportSize({ width, height });
    const faults = () =>
      page.evaluate(() => {
        const all = (selector) => [...document.querySelectorAll(selector)];
        const within = (inner, outer) => {
          const [a, b] = [inner, outer].map((element) => element.getBoundingClientRect());
          return a.left >= b.left && a.top >= b.top && a.right <= b.right && a.bottom <= b.bottom;
        };
        const root = document.documentElement;
        return [
          ...(root.scrollWidth > innerWidth || root.scrollHeight > innerHeight ? [root] : []),
          ...all("[role=grid]").filter((grid) => !within(grid, grid.closest(".board"))),
          ...all("[data-digit]").filter((key) => Math.min(key.offsetWidth, key.offsetHeight) < 44),
          ...all(".notes b:not(:empty)").filter((note) => !within(note, note.closest(".cell"))),
        ].map((element) => element.outerHTML.slice(0, 80));
      });
    await expect.poll(faults, `${width}×${height}`).toEqual([]);
  }
  expect(await page.locator("meta[name=viewport]").getAttribute("content")).not.toMatch(/scalable|maximum/);
});

test("the dark theme and the dialogs are clean", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page);
  await page.keyboard.type("aj");
  await expectAccessible(page);
  await button(page, "Menu").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await chooseFromMenu(page, "Instructions");
  await expect(page.getByRole("dialog")).toContainText("every row, every column and every box");
  await expectAccessible(page);
});
