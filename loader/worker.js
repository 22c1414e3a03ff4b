// Starts the solver's worker. A rejected promise stays inside a worker, so a failed start is reported as an error,
// which the page hears.
importScripts("sudoku-worker.js");
wasm_bindgen({ module_or_path: "sudoku-worker_bg.wasm" }).catch(reportError);
