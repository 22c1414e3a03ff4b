// Script and layout for one key, at 9×9 and 64×64 with every note filled, in Chromium against dist/.
import { chromium } from "@playwright/test";

import { chromiumLaunchOptions } from "../tests/e2e/support/browsers.js";
import { serve } from "../tests/e2e/support/server.js";

const ROUNDS = 40;
const WARM_UP_ROUNDS = 5;
const FRAME = 1000 / 60;

/**
 * Runs in the page: one round of moving, noting, entering, erasing and undoing.
 * @param {string} digit
 * @returns {Promise<number[]>} Milliseconds for each key.
 */
async function playRound(digit) {
  const figures = [...digit].map((key) => ({ key }));
  const strokes = [
    { key: "ArrowDown" },
    { key: "ArrowRight" },
    { key: "j" },
    ...figures.map((figure) => ({ ...figure, ctrlKey: true })),
    ...figures,
    { key: "Backspace" },
    { key: "z", ctrlKey: true },
  ];
  const times = [];
  for (const stroke of strokes) {
    await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
    const start = performance.now();
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { ...stroke, bubbles: true }));
    // The page's effects run as a short chain of microtasks.
    for (let turn = 0; turn < 32; turn++) await null;
    document.querySelector("[role=grid]").getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
}

const host = await serve();
const browser = await chromium.launch(chromiumLaunchOptions());
const boards = [];
for (const size of [9, 64]) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: "block" });
  await page.goto(`${host.url}#new=${size}&seed=1&mode=paper`);
  await page.locator("[role=grid]").waitFor();
  await page.keyboard.press("a");
  await page.locator(".notes").first().waitFor();
  boards.push({ size, page, times: [] });
}
// The two take turns, so that other load on the machine falls on both.
for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
  for (const { size, page, times } of boards) {
    const taken = await page.evaluate(playRound, String(size - (Math.abs(round) % 9)));
    if (round >= 0) times.push(...taken);
  }
}
await browser.close();
host.close();

const [small, large] = boards.map(({ size, times }) => {
  const [median, high] = [0.5, 0.95].map((share) => times.toSorted((a, b) => a - b)[Math.floor(share * times.length)]);
  console.log(`A key at ${size}×${size}: median ${median.toFixed(1)} ms, 95th percentile ${high.toFixed(1)} ms`);
  return high;
});
const verdict = large <= 6 * small && large <= FRAME ? "met" : "MISSED";
console.log(`Ratio ${(large / small).toFixed(1)}×; target at most 6× and ${FRAME.toFixed(1)} ms: ${verdict}`);
