/** The glue that wasm-bindgen writes for the worker: fetches the module and runs its `main`. */
declare function wasm_bindgen(options: { module_or_path: string }): Promise<unknown>;

/** Written into the service worker by `cargo xtask dist`. */
declare const BUILD: string;
declare const FILES: string[];
