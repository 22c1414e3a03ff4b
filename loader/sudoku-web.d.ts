/** The glue that wasm-bindgen writes for the page: fetches the module and runs its `main`. */
export default function init(): Promise<unknown>;
