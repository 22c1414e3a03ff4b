//! Components show views and send commands. They know no rules.
//!
//! Those at this level are in the first download. `dialogs`, `panels` and `widgets` are fetched on demand, so nothing
//! here may name them.

mod attributes;
mod board;
mod cell;
pub mod dialogs;
mod icon;
mod masthead;
mod mode_selector;
mod navigator;
mod notes;
mod page;
pub mod panels;
mod possibility_pad;
mod status_bar;
mod storage_notice;
mod toolbar;
pub mod widgets;

pub use self::board::Board;
pub use self::cell::Cell;
pub use self::icon::Icon;
pub use self::mode_selector::ModeSelector;
pub use self::page::Page;
pub use self::possibility_pad::PossibilityPad;
pub use self::status_bar::{Progress, StatusBar};

/// `true` or `false`, as ARIA states are spelt.
pub fn aria(state: bool) -> &'static str {
    if state { "true" } else { "false" }
}
