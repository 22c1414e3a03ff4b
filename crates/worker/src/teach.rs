//! Solving by logic.

use serde::{Deserialize, Serialize};
use sudoku_core::{DigitSet, Game, Grid, Hint, Path, Position, Puzzle, Step, TechniqueSet};
use sudoku_engine::logic::{self, Candidates};
use sudoku_engine::{Budget, OutOfBudget};

use crate::Job;

/// Finds what to tell a player who asks for help. The output is `None` if time runs out.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Teach {
    position: Position,
    learnt: Vec<DigitSet>,
    solution: Option<Grid>,
}

impl Teach {
    /// Asks about a game as it stands.
    pub fn about(game: &Game) -> Self {
        let learnt = game.shape().cells().map(|cell| game.learnt(cell)).collect();
        Self { position: game.position(), learnt, solution: game.setup().solution().cloned() }
    }

    fn hint(&self, budget: &mut Budget) -> Result<Hint, OutOfBudget> {
        logic::hint(&self.position, &self.learnt, self.solution.as_ref(), budget)
    }
}

impl Job for Teach {
    const NAME: &'static str = "teach";
    type Output = Option<Hint>;

    fn run(self, budget: &mut Budget) -> Option<Hint> {
        self.hint(budget).ok()
    }
}

/// Finds the hint and, if that is a step, every step that is open beside it.
#[derive(Serialize, Deserialize)]
pub struct ListSteps(pub Teach);

impl Job for ListSteps {
    const NAME: &'static str = "list-steps";
    type Output = Option<(Hint, Vec<Step>)>;

    fn run(self, budget: &mut Budget) -> Self::Output {
        let hint = self.0.hint(budget).ok()?;
        let Hint::Step { candidates, .. } = &hint else { return Some((hint, Vec::new())) };
        let mut position = self.0.position;
        position.shape().cells().zip(candidates).for_each(|(cell, &digits)| position.set_notes(cell, digits));
        let grid = Candidates::new(&position).assuming_unique(self.0.solution.is_some());
        let steps = logic::all_steps(&grid, TechniqueSet::ALL, budget).ok()?;
        Some((hint, steps))
    }
}

/// Solves a puzzle from its clues, step by step.
#[derive(Serialize, Deserialize)]
pub struct FindPath {
    /// What to solve.
    pub puzzle: Puzzle,
    /// Whether it is known to have one solution.
    pub is_unique: bool,
}

impl Job for FindPath {
    const NAME: &'static str = "find-path";
    const TIME_LIMIT: f64 = 120.0;
    type Output = Path;

    fn run(self, budget: &mut Budget) -> Path {
        logic::path(&Candidates::new(&self.puzzle.into()).assuming_unique(self.is_unique), budget)
    }
}
