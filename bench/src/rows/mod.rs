//! A file for each group of rows.

mod check;
mod generate;
mod levels;

pub use check::check;
pub use generate::generate;
pub use levels::{hints, levels};
