//! Finds and counts solutions, by search where propagation is not enough.
//!
//! ```
//! use sudoku_core::{Puzzle, Shape, Verdict};
//! use sudoku_engine::{Budget, search};
//!
//! let empty = Puzzle::empty(Shape::of_size(4).unwrap());
//! assert_eq!(search::solve(&empty, &mut Budget::unlimited()).verdict, Verdict::Several);
//! assert_eq!(search::count(&empty, u64::MAX, &mut Budget::unlimited()).solutions, 288);
//! ```

mod general;

use std::ops::ControlFlow;

use sudoku_core::{Grid, Puzzle, Verdict};

use crate::{Budget, OutOfBudget};

/// What [`solve`] found.
#[derive(Clone, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct Solved {
    /// How many solutions there are.
    pub verdict: Verdict,
    /// A solution. An undecided puzzle has one here if the budget ran out in the search for a second.
    pub solution: Option<Grid>,
    /// Another solution, where there are several.
    pub second: Option<Grid>,
    /// How many guesses were made: 0 where propagation alone settled the puzzle.
    pub choices: u64,
}

/// What a search for many solutions found.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct Tally {
    /// How many solutions were found.
    pub solutions: u64,
    /// How many guesses were made: 0 where propagation alone settled the puzzle.
    pub choices: u64,
    /// Why the search ended.
    pub end: End,
}

/// Why a search ended.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum End {
    /// Every solution was found.
    Exhausted,
    /// The caller had enough. There may be more solutions.
    Stopped,
    /// The budget ran out. There may be more solutions.
    OutOfBudget,
}

impl Tally {
    /// What the count says of the puzzle.
    pub fn verdict(&self) -> Verdict {
        match (self.solutions, self.end) {
            (2.., _) => Verdict::Several,
            (1, End::Exhausted) => Verdict::Unique,
            (0, End::Exhausted) => Verdict::None,
            _ => Verdict::Undecided,
        }
    }
}

/// Finds a solution, and tells whether it is the only one.
pub fn solve(puzzle: &Puzzle, budget: &mut Budget) -> Solved {
    let (mut solution, mut second) = (None, None);
    let tally = for_each_solution(puzzle, budget, |grid| {
        if solution.is_none() {
            solution = Some(grid.clone());
            return ControlFlow::Continue(());
        }
        second = Some(grid.clone());
        ControlFlow::Break(())
    });
    Solved { verdict: tally.verdict(), solution, second, choices: tally.choices }
}

/// Finds a solution if there is one, and does not look for a second.
pub fn first_solution(puzzle: &Puzzle, budget: &mut Budget) -> Result<Option<Grid>, OutOfBudget> {
    let mut solution = None;
    let tally = for_each_solution(puzzle, budget, |grid| {
        solution = Some(grid.clone());
        ControlFlow::Break(())
    });
    if tally.end == End::OutOfBudget { Err(OutOfBudget) } else { Ok(solution) }
}

/// Hands over each solution once, as it is found, in bounded memory. The order is the same on every machine.
pub fn for_each_solution(
    puzzle: &Puzzle,
    budget: &mut Budget,
    mut visit: impl FnMut(&Grid) -> ControlFlow<()>,
) -> Tally {
    general::search(puzzle, budget, &mut visit)
}

/// Counts the solutions, and stops at `limit` of them. Pass `u64::MAX` to count them all.
pub fn count(puzzle: &Puzzle, limit: u64, budget: &mut Budget) -> Tally {
    if limit == 0 {
        return Tally { solutions: 0, choices: 0, end: End::Stopped };
    }
    let mut found = 0;
    for_each_solution(puzzle, budget, |_| {
        found += 1;
        if found < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })
}
