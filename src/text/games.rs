//! Opening, making and saving games.

use sudoku_core::{Game, Level, Mode, Naming, Shape, Verdict};

use super::{capitalised, standing};
use crate::input::Command;
use crate::on_demand::Request;
use crate::state::Message;

pub const SAVED: &str = "Game Saved.";
pub const NOT_SAVED: &str = "The game could not be saved in this browser. Download it to keep it.";
pub const PAUSED: &str = "Paused.";
pub const CANCELLED: &str = "Cancelled.";
pub const WRONG_ENTRIES: &str = "This position has a wrong entry, which that mode would not let you change.";

pub fn greeting(game: &Game, naming: Naming) -> Message {
    match game.setup().verdict() {
        _ if game.status().is_over() || game.is_started() && !standing(game, naming).text.is_empty() => {
            standing(game, naming)
        }
        Verdict::Unique => Message::plain(mode_summary(game.mode())),
        verdict => Message::warning(format!(
            "This puzzle {}, so it opens in {} mode.",
            solutions(verdict),
            capitalised(game.mode().name())
        )),
    }
}

pub fn welcome_back(game: &Game, naming: Naming) -> Message {
    let standing = standing(game, naming);
    let text = format!("Your saved game was loaded. {}", standing.text).trim_end().to_owned();
    Message { text, offer: standing.offer.or(Some(("Start a new one", Command::Open(Request::NewGame)))), ..standing }
}

/// Completes "This puzzle …".
pub fn solutions(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::None => "has no solution",
        Verdict::Unique => "has exactly one solution",
        Verdict::Several => "has several solutions",
        Verdict::Undecided => "is undecided: the search for its solutions ran out of time",
    }
}

pub fn mode_summary(mode: Mode) -> &'static str {
    match mode {
        Mode::Easy => "Choose a cell, then a digit. In Easy mode only the right one goes in.",
        Mode::Hard => "Hard mode: three chances, no hints, and every entry is final.",
        Mode::Guided => "Guided mode: a digit that clashes is refused. Any other goes in.",
        _ => "Paper mode: any digit goes in, as with a pencil.",
    }
}

pub fn restarted(mode: Mode, kept_earlier: bool) -> Message {
    Message::plain(if kept_earlier {
        format!("Started afresh in {} mode. The earlier game is kept in My games.", capitalised(mode.name()))
    } else {
        mode_summary(mode).to_owned()
    })
}

pub fn unsuitable(mode: Mode, verdict: Verdict) -> Message {
    let mode = capitalised(mode.name());
    Message::warning(format!("{mode} mode needs exactly one solution, and this puzzle {}.", solutions(verdict)))
}

pub fn making(shape: Shape, level: Level) -> String {
    format!("Making a new {} {shape}", level.name())
}

pub fn not_made(cause: &str) -> Message {
    Message::warning(format!("No puzzle was made: {cause}."))
}

pub fn job_failed(cause: &str) -> Message {
    Message::warning(format!("The solver could not run: {cause}. Your game is safe; try again."))
}
