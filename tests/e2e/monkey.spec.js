// Nothing that a player can do panics: seeded random clicks and keys, on whatever the page shows.
import { expect, test } from "./support/fixtures.js";
import { open } from "./support/game.js";

/** A longer hunt: `MONKEY_ACTIONS=3000 MONKEY_SEED=7 cargo xtask test e2e monkey`. */
const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 250);
const SEED = Number(process.env.MONKEY_SEED ?? 1);

/**
 * Runs in the page, where an action costs no round trip.
 * @returns {Promise<number>} How many different controls were used.
 */
async function play({ actions, seed }) {
  let state = seed * 2654435761;
  const below = (limit) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * limit);
  const oneOf = (list) => list[below(list.length)];
  const keys = [..."1234567890tttthhhjjsnazxcvmgrlbpw+- ", "ArrowUp", "ArrowLeft", "Backspace", "Enter", "Escape", "End"];
  const used = new Set();
  window.print = () => {};

  for (let action = 0; action < actions; action++) {
    const dialog = document.querySelector("dialog[open]");
    const scope = dialog ?? (below(2) ? document.querySelector(".panel") : null) ?? document;
    const controls = [...scope.querySelectorAll("button, summary, select, input:not([type=file])")];
    const control = oneOf(controls.filter((each) => each.checkVisibility() && !/Upload|Choose a file/.test(each.textContent)));
    const kind = dialog ? 9 : below(10);
    if (kind < 3) {
      const stroke = { key: oneOf(keys), ctrlKey: !below(6), shiftKey: !below(6), bubbles: true };
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", stroke));
    } else if (kind < 4) {
      oneOf(document.querySelectorAll("[role=gridcell]"))?.click();
    } else if (control?.matches("select, [type=range], [type=number], [type=text]")) {
      control.value = control.options ? oneOf(control.options).value : below(70);
      for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
    } else if (control) {
      used.add(control.ariaLabel ?? control.textContent);
      control.click();
    }
    // Mostly too soon for the worker's answer, so that answers arrive after the page has moved on.
    await new Promise((resume) => setTimeout(resume, below(8) ? 0 : 60));
  }
  return used.size;
}

for (const [index, link] of ["#new=4&mode=hard", "#new=9&level=expert&mode=easy", "#new=12&mode=paper"].entries()) {
  test(`random play from ${link} breaks nothing, and the game reopens`, async ({ page }) => {
    test.setTimeout(120_000 + 200 * ACTIONS);
    await open(page, `${link}&seed=${SEED}`);
    expect(await page.evaluate(play, { actions: ACTIONS, seed: 3 * SEED + index })).toBeGreaterThan(20);
    await open(page);
    await expect(page.getByRole("status")).not.toContainText("damaged");
  });
}
