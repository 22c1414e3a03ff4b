//! Making a move, and telling the player what came of it.

use leptos::prelude::*;
use sudoku_core::{Move, Outcome};

use crate::on_demand::Request;
use crate::state::{App, Message};
use crate::text;

impl App {
    /// Makes a move in the game on the board. The player's own game is saved at once.
    pub fn play(self, action: Move) -> Outcome {
        untrack(|| {
            let referee = self.table.stage.read().as_ref().map(|stage| stage.referee.clone());
            let Some(referee) = referee else { return self.play_own(action) };
            let Some(action) = referee(action) else { return Outcome::Unchanged };
            let outcome = self.table.stage.write().as_mut().map(|stage| stage.game.apply(action, 0));
            match outcome.unwrap_or(Outcome::Unchanged) {
                Outcome::Done => Outcome::Done,
                refusal => self.report(refusal),
            }
        })
    }

    /// Makes a move in the player's own game, whatever is on the board.
    pub fn play_own(self, action: Move) -> Outcome {
        untrack(|| {
            self.catch_up();
            let outcome = self.table.saved.write().game.apply(action, self.clock.elapsed());
            let ended_at = self.table.saved.read().game.ended_at().filter(|_| outcome != Outcome::Over);
            if let Some(time) = ended_at {
                self.clock.set_running(false);
                self.clock.set(time);
            }
            self.save();
            let outcome = self.report(outcome);
            if ended_at.is_some() {
                self.request(Request::Ending);
            }
            outcome
        })
    }

    /// Says what came of a move, and shows the cells that block a refused digit.
    pub fn report(self, outcome: Outcome) -> Outcome {
        let (message, helps) =
            self.table.with(|game| (text::outcome(game, &outcome, self.naming.get()), game.rules().help));
        self.hand.write().probe = match outcome {
            Outcome::Wrong(tried) | Outcome::Clash(tried, _) if helps => Some(tried),
            _ => None,
        };
        self.say(message);
        outcome
    }

    /// Undoes or redoes.
    pub(super) fn retrace(self, action: Move) {
        let nothing = self.table.with(|game| text::nothing_to_retrace(game, &action));
        if self.play(action) == Outcome::Unchanged && !self.table.is_staged() {
            self.say(Message::plain(nothing));
        }
    }

    pub(super) fn bookmark(self) {
        if matches!(self.play(Move::Bookmark), Outcome::Done | Outcome::Unchanged) && !self.table.is_staged() {
            self.say(text::bookmarked());
        }
    }
}
