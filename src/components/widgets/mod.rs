//! The parts that dialogs and panels are built from.

mod controls;
mod diagram;
mod figures;
mod frames;
mod proof;
mod sketch;

pub use self::controls::{Choices, Stepper, Switch};
pub use self::diagram::{Canvas, Diagram};
pub use self::figures::Figures;
pub use self::frames::{Dialog, Panel};
pub use self::proof::{Proof, draw};
