// Starts the page in dist/. Trunk writes its own version of this, with no offline cache.
import init from "./sudoku-web.js";

try {
  await init();
  dispatchEvent(new Event("sudoku:started"));
} finally {
  // Also after a failed start, which an update may cure. Without the cache the game still plays online.
  import("./offline.js").then(({ keepOffline }) => keepOffline()).catch(console.warn);
}
