//! Help that needs more than the game already knows.

use leptos::prelude::*;
use sudoku_core::{Candidate, CellId, Game, Move, Puzzle, Source, Step, Verdict};
use sudoku_worker::Solve;

use crate::input::Command;
use crate::on_demand::Request;
use crate::state::{App, Message};
use crate::text;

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

    /// Whether hints and the solver are open to the player's own game. If not, says so.
    pub fn may_help(self) -> bool {
        let may = self.table.saved.read_untracked().game.allows_help();
        if !may {
            self.say(Message::warning(text::NO_HINT));
        }
        may
    }

    /// Counts a hint, unless nothing has happened since the last was counted.
    pub fn count_hint(self) {
        let counts = self.table.saved.with_untracked(|saved| {
            !saved.game.status().is_over() && saved.game.events().last().is_none_or(|last| last.action != Move::Ask)
        });
        if counts {
            self.play_own(Move::Ask);
        }
    }

    /// Records that the player has been shown a step's proof, so that its removals are not taught again.
    pub fn learn(self, step: &Step) {
        // Without one solution, what follows from today's entries may be false of tomorrow's.
        let lasts = self.table.saved.with_untracked(|saved| {
            let is_new = |it: &Candidate| !saved.game.learnt(it.cell).contains(it.digit);
            !saved.game.status().is_over()
                && saved.game.setup().solution().is_some()
                && step.removals.iter().any(is_new)
        });
        if lasts {
            self.play_own(Move::Learn(step.removals.clone()));
        }
    }

    /// Makes a step on the player's behalf, and closes its panel.
    pub fn apply_step(self, step: &Step) {
        let (place, remove) = (step.placements.clone(), step.removals.clone());
        let first = place.iter().chain(&remove).next().map(|it| it.cell);
        self.close_panel();
        first.into_iter().for_each(|cell| self.run(Command::Select(cell)));
        let tidy = untrack(|| self.aids().tidy_notes);
        self.play_own(Move::Assist { source: Source::Step, place, remove, tidy });
        if self.message.read_untracked().text.is_empty() {
            let done = text::help::applied(step, self.naming.get_untracked());
            self.say(Message::plain(done).offering("Next hint", Command::Open(Request::Teach)));
        }
    }

    /// Undoes as few moves as leave no wrong entry, and closes the panel that offered it.
    pub fn rewind(self) {
        self.close_panel();
        if let Some(steps) = untrack(|| self.table.with(Game::steps_back_to_correct)) {
            self.play(Move::Undo(steps));
            self.say(Message::plain(format!("Went back {}. Every entry is now right.", text::count(steps, "move"))));
        }
    }

    /// Undoes as few moves as leave no cell locked.
    pub fn unlock(self) {
        if let Some(steps) = untrack(|| self.table.with(Game::steps_back_to_unlocked)) {
            self.play(Move::Undo(steps));
        }
    }
}
