//! A file for each panel beside the board.

mod ending;

pub use self::ending::Ending;

pub fn teach(_: crate::state::App) {}
