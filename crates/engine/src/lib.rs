//! Solves, explains and generates Sudoku puzzles from 1×1 to 64×64.
//!
//! Nothing here reads a clock, entropy or a file: seeds and [budgets](Budget) are arguments.

mod budget;
pub mod coach;
pub mod generate;
pub mod logic;
mod matching;
mod random;
#[cfg(test)]
mod reference;
pub mod search;

pub use budget::{Budget, OutOfBudget, Progress};
