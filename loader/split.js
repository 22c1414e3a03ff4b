// Links the on-demand module into the running page. `cargo xtask dist` points the page's one split import here.
import { initSync } from "./sudoku-web.js";

/**
 * Fetches the module and its styles, then calls back into the page with whether that worked.
 * @param {number} callback The callback's place in the page's function table.
 * @param {number} data Its first argument.
 */
export async function __wasm_split_load_on_demand(callback, data) {
  const page = initSync();
  let isLinked = false;
  try {
    // Streaming would fail on hosts that do not label modules as application/wasm.
    const module = fetch(new URL("split_on_demand.wasm", import.meta.url)).then((response) => response.arrayBuffer());
    const [bytes] = await Promise.all([module, addStyleSheet("on_demand.css")]);
    await WebAssembly.instantiate(bytes, { __wasm_split: page });
    isLinked = true;
  } catch (error) {
    console.error(error);
  }
  page.__indirect_function_table.get(callback)(data, isLinked);
}

/** @param {string} name */
function addStyleSheet(name) {
  return new Promise((onload, onerror) => {
    const href = new URL(name, import.meta.url);
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
  });
}
