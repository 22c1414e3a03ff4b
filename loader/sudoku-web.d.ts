/** The glue that wasm-bindgen writes for the page: fetches the module and runs its `main`. */
export default function init(): Promise<unknown>;

/** Once the module has started, returns its exports. */
export function initSync(): WebAssembly.ModuleImports & { __indirect_function_table: WebAssembly.Table };
