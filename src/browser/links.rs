//! The part of the address after `#`.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

/// Takes a link out of the address, so that a reload resumes the game instead of opening the link again.
pub fn take() -> Option<String> {
    let location = window().location();
    let link = location.hash().ok().filter(|hash| hash.len() > 1)?;
    let rest = location.pathname().ok()? + &location.search().ok()?;
    _ = window().history().ok()?.replace_state_with_url(&JsValue::NULL, "", Some(&rest));
    Some(link)
}
