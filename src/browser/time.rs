//! The two clocks.

use leptos::prelude::window;
use time::{Date, Month};

/// Milliseconds since 1970, for dates. The player can change this clock, so it never measures play.
pub fn wall() -> u64 {
    js_sys::Date::now() as u64
}

/// Milliseconds since the page opened, for durations.
pub fn steady() -> u64 {
    window().performance().map_or(0.0, |clock| clock.now()) as u64
}

/// The date in the player's time zone at a moment on the [`wall`] clock, if that is a moment in the calendar.
pub fn local_date(moment: u64) -> Option<Date> {
    let moment = js_sys::Date::new(&(moment as f64).into());
    let month = Month::try_from(moment.get_month() as u8 + 1).ok()?;
    Date::from_calendar_date(moment.get_full_year() as i32, month, moment.get_date() as u8).ok()
}

/// Today's date in the player's time zone.
pub fn today() -> Date {
    local_date(wall()).unwrap_or(Date::MAX)
}
