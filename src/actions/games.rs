//! Starting, switching and pausing games.

use leptos::prelude::*;
use sudoku_core::{Game, Level, Mode, Move, SavedGame, Setup, Shape};
use sudoku_engine::generate::beginner;
use sudoku_worker::Generate;

use crate::browser::{self, time};
use crate::on_demand::Request;
use crate::state::{App, Message, Selection};
use crate::store::Store;
use crate::text;

/// A new game with an identity of its own.
pub fn fresh_save(game: Game) -> SavedGame {
    SavedGame::new(fresh_id(), game, time::wall())
}

pub(super) fn fresh_id() -> String {
    format!("{:x}", browser::random_seed())
}

/// The first game, made here and now so that nobody waits for the worker.
pub(super) fn first_game() -> Game {
    let made = beginner(Shape::CLASSIC, browser::random_seed());
    Game::new(Setup::from(made), Mode::Easy)
}

impl App {
    /// The mode of the player's own game, without following it.
    pub fn mode(self) -> Mode {
        self.table.saved.read_untracked().game.mode()
    }

    /// The game that is on the board, in the form of a save even if a panel has only lent it.
    pub fn shown_game(self) -> SavedGame {
        let staged = self.table.stage.read_untracked().as_ref().map(|stage| fresh_save(stage.game.clone()));
        staged.unwrap_or_else(|| self.table.saved.get_untracked())
    }

    /// Notes that the solution of the board has been written out, so that a win does not count as unaided.
    pub fn spoil(self) {
        if !untrack(|| self.table.is_staged()) {
            self.table.saved.write_untracked().is_spoiled = true;
            self.save();
        }
    }

    /// Puts a new game on the board. The earlier one is kept.
    pub fn open(self, game: Game) {
        self.resume(fresh_save(game));
    }

    /// Puts a game on the board with its identity and clock. The earlier one is kept.
    pub fn resume(self, saved: SavedGame) {
        self.close_dialog();
        self.replace_game(saved);
    }

    /// The same, behind any dialog that is open.
    pub(super) fn replace_game(self, saved: SavedGame) {
        untrack(|| {
            self.finish_number();
            if self.table.saved.read().id != saved.id {
                self.save();
            }
            self.close_panel();
            let before = self.shape();
            self.clock.set(saved.elapsed);
            self.clock.is_paused.set(false);
            self.table.saved.set(saved);
            self.selection.set(Selection::default());
            self.adapt_to_board(before);
            self.is_waiting.set(false);
            self.with_store(Store::open);
            self.begin();
        });
    }

    /// Shows the game that was there all along, if a link has not replaced it.
    pub fn stop_waiting(self) {
        if self.is_waiting.get_untracked() {
            self.is_waiting.set(false);
            self.save();
        }
    }

    /// Generates a puzzle in the worker and opens it.
    pub async fn new_game(self, shape: Shape, level: Level, seed: u64, mode: Mode) {
        if let Some(setup) = self.generate(Generate { shape, level, seed }).await {
            self.open(Game::new(setup, mode));
        }
    }

    /// Generates a puzzle in the worker, or tells the player why not.
    pub async fn generate(self, job: Generate) -> Option<Setup> {
        let made = self.work(text::making(job.shape, job.level), job).await?;
        made.inspect_err(|cause| self.say(text::not_made(cause))).ok()
    }

    /// Starts the same puzzle afresh. Before the first move there is nothing to keep, and the mode just switches.
    pub fn restart(self, mode: Mode) {
        untrack(|| {
            self.catch_up();
            let saved = self.table.saved.get();
            if !saved.game.setup().suits(mode) {
                return self.say(text::unsuitable(mode, saved.game.setup().verdict()));
            }
            let was_started = saved.game.is_started();
            let mut next = if was_started { saved.restarted(fresh_id(), mode, time::wall()) } else { saved.clone() };
            if !was_started {
                // Of two copies with no move, the later one's mode holds.
                (next.game, next.updated) = (saved.game.restarted(mode), time::wall().max(saved.updated + 1));
            }
            let refused = next.game.mode() != mode;
            self.resume(next);
            self.say(if refused { Message::warning(text::WRONG_ENTRIES) } else { text::restarted(mode, was_started) });
        });
    }

    pub(super) fn toggle_pause(self) {
        let pauses = !self.clock.is_paused.get() && self.clock.is_running();
        if pauses {
            self.close_panel();
        }
        if pauses || self.clock.is_paused.get() {
            self.clock.is_paused.set(pauses);
            self.say(Message::plain(if pauses { text::PAUSED } else { "" }));
        }
    }

    /// Greets a game that has just come onto the board.
    pub(super) fn begin(self) {
        let (is_new, is_over) = self.table.with(|game| (game.events().is_empty(), game.status().is_over()));
        if is_new && !is_over && self.aids().fill_notes {
            self.play(Move::FillNotes(self.shape().cells().collect()));
        }
        self.say(self.table.with(|game| text::greeting(game, self.naming.get())));
        if is_over {
            self.request(Request::Ending);
        }
    }
}
