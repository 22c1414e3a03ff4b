//! Reviews, exercises, and puzzles for the techniques that a player knows.

use serde::{Deserialize, Serialize};
use sudoku_core::{SavedGame, Setup, Shape, Technique, TechniqueSet};
use sudoku_engine::Budget;
use sudoku_engine::coach::{Exercise, Review, exercise, review};
use sudoku_engine::generate::{Recipe, generate};

use crate::Job;

/// Reviews a game, which travels as its save.
#[derive(Serialize, Deserialize)]
pub struct ReviewGame(String);

impl ReviewGame {
    /// Asks for the review of this game.
    pub fn of(saved: &SavedGame) -> Self {
        Self(saved.to_json())
    }
}

impl Job for ReviewGame {
    const NAME: &'static str = "review";
    const TIME_LIMIT: f64 = f64::INFINITY;
    type Output = Result<Review, String>;

    fn run(self, budget: &mut Budget) -> Self::Output {
        let saved = SavedGame::from_json(&self.0).map_err(|error| error.to_string())?;
        review(&saved.game, budget).map_err(|error| error.to_string())
    }
}

/// Finds a position in which a technique is the easiest next step.
#[derive(Serialize, Deserialize)]
pub struct MakeExercise {
    /// What to practise or show.
    pub technique: Technique,
    /// Each seed gives its own position.
    pub seed: u64,
}

impl Job for MakeExercise {
    const NAME: &'static str = "exercise";
    const TIME_LIMIT: f64 = f64::INFINITY;
    type Output = Result<Exercise, String>;

    fn run(self, budget: &mut Budget) -> Self::Output {
        exercise(self.technique, self.seed, budget).map_err(|error| error.to_string())
    }
}

/// Makes a puzzle that needs only these techniques, and the hardest of them at least once.
#[derive(Serialize, Deserialize)]
pub struct GenerateKnown {
    /// The size and boxes.
    pub shape: Shape,
    /// What the player knows.
    pub known: TechniqueSet,
    /// Each seed gives its own puzzle.
    pub seed: u64,
}

impl Job for GenerateKnown {
    const NAME: &'static str = "generate-known";
    /// Some mixtures of size and techniques may have no puzzle at all.
    const TIME_LIMIT: f64 = 30.0;
    type Output = Option<Setup>;

    fn run(self, budget: &mut Budget) -> Option<Setup> {
        let made = generate(&Recipe::new(self.shape, self.seed).known(self.known), budget).ok()?;
        Some(Setup::from(made))
    }
}
