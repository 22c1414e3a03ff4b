//! The two clocks.

use leptos::prelude::window;

/// Milliseconds since 1970, for dates. The player can change this clock, so it never measures play.
pub fn wall() -> u64 {
    js_sys::Date::now() as u64
}

/// Milliseconds since the page opened, for durations.
pub fn steady() -> u64 {
    window().performance().map_or(0.0, |clock| clock.now()) as u64
}
