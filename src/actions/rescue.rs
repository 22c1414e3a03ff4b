//! Help that needs more than the game already knows.

use leptos::prelude::*;
use sudoku_core::{Candidate, CellId, Game, Move, Puzzle, Verdict};
use sudoku_worker::Solve;

use crate::state::{App, Message};

impl App {
    /// Fills a cell of a puzzle that has no single solution, from one that agrees with the entries.
    pub async fn search_answer(self, cell: CellId) {
        let board = || untrack(|| self.table.with(|game| game.board().clone()));
        let before = board();
        if before.values().get(cell.index()) != Some(&None) {
            return self.say(Message::warning("Occupied."));
        }
        let Ok(puzzle) = Puzzle::new(before.clone()) else {
            return self.say(Message::warning("Some digits clash, so there is no answer to fill in."));
        };
        let Some(solved) = self.work("Looking for an answer", Solve(puzzle)).await.filter(|_| board() == before) else {
            return;
        };
        match solved.solution.and_then(|solution| solution[cell]) {
            Some(digit) => self.place_answer(Candidate { cell, digit }),
            None if solved.verdict == Verdict::None => {
                self.say(Message::warning("The board as it stands has no solution, so there is no answer to fill in."));
            }
            None => self.say(Message::warning("Undecided: the search for an answer ran out of time.")),
        }
    }

    /// Undoes as few moves as leave no cell locked.
    pub fn unlock(self) {
        if let Some(steps) = untrack(|| self.table.with(Game::steps_back_to_unlocked)) {
            self.play(Move::Undo(steps));
        }
    }
}
