//! What to generate.

use sudoku_core::{Level, Shape};

use super::Symmetry;

/// Describes a puzzle for [`generate`](super::generate).
///
/// With no more than a shape and a seed, cells are blanked at random, and there may be several solutions.
#[derive(Clone, PartialEq, Eq, Debug)]
#[must_use]
pub struct Recipe {
    pub(super) shape: Shape,
    pub(super) seed: u64,
    pub(super) level: Option<Level>,
    pub(super) unique: bool,
    pub(super) fill: Option<u8>,
    pub(super) symmetry: Symmetry,
}

impl Recipe {
    /// The percentage of cells that stay filled when neither a fill, a level nor uniqueness is asked for.
    pub const DEFAULT_FILL: u8 = 60;

    /// A recipe for this shape. Each seed gives its own puzzle.
    pub fn new(shape: Shape, seed: u64) -> Self {
        Self { shape, seed, level: None, unique: false, fill: None, symmetry: Symmetry::None }
    }

    /// Changes the seed, as for the next puzzle of a batch.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Asks for exactly this level, and so for one solution.
    pub fn level(self, level: Level) -> Self {
        Self { level: Some(level), ..self }
    }

    /// Asks for one solution. Up to 9×9 no clue can be spared; above that, singles solve it.
    pub fn unique(self) -> Self {
        Self { unique: true, ..self }
    }

    /// Stops blanking cells when this percentage of them is left. Anything above 100 counts as 100.
    pub fn fill(self, percent: u8) -> Self {
        Self { fill: Some(percent.min(100)), ..self }
    }

    /// Lays the clues out symmetrically.
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }
}
