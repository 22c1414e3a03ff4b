//! The parts that dialogs and panels are built from.

mod controls;
mod frames;

pub use self::controls::{Choices, Switch};
pub use self::frames::{Dialog, Panel};
