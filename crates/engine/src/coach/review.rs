//! What a review says of a game.

use serde::{Deserialize, Serialize};
use sudoku_core::{Candidate, Game, Technique};

use super::advice::advise;
use super::replay::Replay;
use super::turning_points::turning_points;
use super::{Advice, TurningPoint};
use crate::{Budget, OutOfBudget};

/// A game set against what logic allowed at each moment.
#[derive(Clone, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review {
    /// Every digit that was entered or refused, in order.
    pub placements: Vec<Placement>,
    /// The moments worth a second look, in order.
    pub turning_points: Vec<TurningPoint>,
    /// What to practise next.
    pub advice: Advice,
}

/// One digit for one cell.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Placement {
    /// Its place among the game's [events](Game::events).
    pub event: usize,
    /// The cell and the digit.
    pub entry: Candidate,
    /// Milliseconds of play since the placement before.
    pub took: u64,
    /// What is to be said of it.
    pub class: Class,
}

/// How a placement stands to logic. It says what could be seen on the board, not what the player thought.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub enum Class {
    /// It follows, and this is the simplest technique that shows it.
    Found(Technique),
    /// A hint or the solver gave it, or led to it.
    Hinted,
    /// It is not wrong, but no short line of reasoning leads to it.
    Unexplained,
    /// It is wrong.
    Mistake(Fault),
}

/// The kind of a mistake.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub enum Fault {
    /// The mode did not let the digit in.
    Refused,
    /// The digit went in.
    Entered,
    /// The digit went in, and was a single because of an earlier wrong entry.
    Inherited,
}

/// Reviews the moves made so far. The work for each placement is bounded, and alike on every machine.
pub fn review(game: &Game, budget: &mut Budget) -> Result<Review, OutOfBudget> {
    let replay = Replay::of(game, budget)?;
    let turning_points = turning_points(game, &replay, budget)?;
    let advice = advise(&replay, &turning_points);
    Ok(Review { placements: replay.placements, turning_points, advice })
}
