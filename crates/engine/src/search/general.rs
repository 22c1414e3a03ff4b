//! The solver for every shape.

use std::ops::ControlFlow;

use sudoku_core::{Grid, Puzzle};

use super::{End, Tally};
use crate::Budget;
use crate::cover::Cover;

pub(super) fn search(puzzle: &Puzzle, budget: &mut Budget, visit: &mut dyn FnMut(&Grid) -> ControlFlow<()>) -> Tally {
    let mut tally = Tally { solutions: 0, choices: 0, end: End::Exhausted };
    let mut cover = Cover::new(puzzle.shape());
    let mut guesses = Vec::new();
    let mut state = puzzle.clues().filled().try_for_each(|clue| cover.place(clue));
    loop {
        if budget.spend(1 + cover.groups().len() as u64 / 500).is_err() {
            return Tally { end: End::OutOfBudget, ..tally };
        }
        if state.and_then(|()| cover.propagate()).is_ok() {
            let open = cover.groups().iter().copied().enumerate().filter(|&(_, open)| open != 0);
            if let Some((group, open)) = open.min_by_key(|(_, open)| open.count_ones()) {
                let guess = cover.candidate(group, open.trailing_zeros() as usize);
                guesses.push((cover.mark(), guess));
                tally.choices += 1;
                state = cover.place(guess);
                continue;
            }
            tally.solutions += 1;
            if visit(&cover.grid()).is_break() {
                return Tally { end: End::Stopped, ..tally };
            }
        }
        let Some((mark, guess)) = guesses.pop() else { return tally };
        cover.rewind(mark);
        state = cover.remove(guess);
    }
}
