//! Sudoku vocabulary, game rules and saves for grids from 1×1 to 64×64.
//!
//! Nothing here reads a clock, entropy or a file: times and seeds are arguments.

mod digit;
mod geometry;
mod grid;
mod level;
mod mode;
mod naming;
mod position;
mod puzzle;
mod shape;

pub use digit::{Digit, DigitSet, Digits, MAX_SIZE};
pub use geometry::{Geometry, House, HouseKind};
pub use grid::{Grid, GridError};
pub use level::Level;
pub use mode::{Mode, Rules};
pub use naming::{CellNameError, Naming, Notation, Symbols};
pub use position::Position;
pub use puzzle::{Clash, Puzzle, Verdict};
pub use shape::{Candidate, CellId, Shape};
