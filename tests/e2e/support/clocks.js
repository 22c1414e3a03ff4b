// A machine's two clocks, shared by all tabs, for tests that move them.
//
// Playwright's own clock moves one tab after another, so a tab can take on another's saved time and then jump again.
// These offsets live in localStorage, whose writes arrive in order: a tab sees a jump before any save that follows it.

/** Call this before any page opens. */
export const shareClocks = (context) =>
  context.addInitScript(() => {
    for (const [clock, key] of [[performance, "steady-offset"], [Date, "wall-offset"]]) {
      const now = clock.now.bind(clock);
      clock.now = () => now() + Number(localStorage.getItem(key));
    }
  });

const advance = (page, keys, milliseconds) =>
  page.evaluate(
    ({ keys, milliseconds }) => keys.forEach((key) => localStorage.setItem(key, Number(localStorage.getItem(key)) + milliseconds)),
    { keys, milliseconds },
  );

export const passTime = (page, milliseconds) => advance(page, ["steady-offset", "wall-offset"], milliseconds);

/** Sets the system clock forward, as a player might, without any time passing. */
export const shiftSystemClock = (page, milliseconds) => advance(page, ["wall-offset"], milliseconds);
