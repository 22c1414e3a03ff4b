//! Making a puzzle.

use serde::{Deserialize, Serialize};
use sudoku_core::{Level, Setup, Shape};
use sudoku_engine::Budget;
use sudoku_engine::generate::{Recipe, generate};

use crate::Job;

/// Makes a puzzle with exactly one solution.
#[derive(Clone, Serialize, Deserialize)]
pub struct Generate {
    /// The size and boxes.
    pub shape: Shape,
    /// How hard.
    pub level: Level,
    /// The same seed gives the same puzzle as the command does.
    pub seed: u64,
}

impl Job for Generate {
    const NAME: &'static str = "generate";
    const TIME_LIMIT: f64 = f64::INFINITY;
    type Output = Result<Setup, String>;

    fn run(self, budget: &mut Budget) -> Self::Output {
        let recipe = Recipe::new(self.shape, self.seed).level(self.level);
        let made = generate(&recipe, budget).map_err(|error| error.to_string())?;
        Ok(Setup::from(made))
    }
}
