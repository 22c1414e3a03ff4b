//! Opening puzzles that come from elsewhere. Whatever fails, the game on the board stays as it is.

use leptos::prelude::*;
use sudoku_core::{Game, Grid, Level, Mode, Position, SavedGame, Setup, Verdict};
use sudoku_engine::generate::levels;
use sudoku_formats::{Cause, Link, MAX_BYTES};
use sudoku_worker::{Contents, Examine, Input, Read, describe};

use super::games::{fresh_id, fresh_save};
use crate::browser::{files, random_seed};
use crate::components::dialogs::PuzzleList;
use crate::state::{App, Message};
use crate::text;

const PASTED: &str = "The text";

impl App {
    /// Opens the puzzle that the fragment of an address holds or describes.
    pub async fn open_link(self, fragment: &str) {
        match Link::parse(fragment) {
            Ok(Some(link)) => self.follow(link, Mode::default()).await,
            Ok(None) => {}
            Err(error) => self.refuse("The link", &describe(error, self.settings.get_untracked().notation)),
        }
    }

    /// Opens whatever a file holds.
    pub async fn open_file(self, file: web_sys::File) {
        let name = file.name();
        if file.size() > MAX_BYTES as f64 {
            return self.refuse(&name, &Cause::TooManyBytes.to_string());
        }
        match files::read_base64(file).await {
            Some(bytes) => self.read(&name, Input::File(bytes)).await,
            None => self.refuse(&name, "the browser could not read it"),
        }
    }

    /// Opens whatever pasted or dropped text holds.
    pub async fn open_text(self, text: String) {
        let word = text.trim();
        let is_link = word.contains('#') && !word.contains(char::is_whitespace);
        if text.len() > MAX_BYTES {
            self.refuse(PASTED, &Cause::TooManyBytes.to_string());
        } else if word.len() == 1 {
            // That would be a 1×1 puzzle, but is far more likely meant for a cell.
            self.refuse(PASTED, &Cause::NoPuzzle.to_string());
        } else if is_link && let Ok(Some(link)) = Link::parse(word) {
            self.follow(link, self.mode()).await;
        } else {
            self.read(PASTED, Input::Text(text)).await;
        }
    }

    /// Has the worker find a position's verdict, then opens it.
    pub async fn open_position(self, position: Position, mode: Mode) {
        self.open_titled(position, mode, None, None).await;
    }

    /// Opens a position with what its file said of it.
    pub async fn open_titled(self, position: Position, mode: Mode, title: Option<String>, solution: Option<Grid>) {
        let puzzle = position.puzzle();
        let Some(mut setup) = self.work("Checking the puzzle", Examine(puzzle.clone())).await else { return };
        if setup.any_solution().is_none() && solution.is_some() {
            setup = Setup::new(puzzle.clone(), Verdict::Undecided, solution);
        }
        let mut saved = fresh_save(Game::from_position(setup, mode, &position));
        let was_moved = saved.game.mode() != mode && saved.game.setup().suits(mode);
        saved.title = title;
        self.resume(saved);
        if was_moved {
            self.say(Message::warning(format!("{} It opens in Guided mode.", text::WRONG_ENTRIES)));
        }
    }

    async fn follow(self, link: Link, usual_mode: Mode) {
        match link {
            Link::Open { position, mode } => self.open_position(position, mode.unwrap_or(usual_mode)).await,
            Link::New { shape, level, seed, mode } => {
                let usual = if levels(shape).contains(&Level::Casual) { Level::Casual } else { Level::Beginner };
                let seed = seed.unwrap_or_else(random_seed);
                self.new_game(shape, level.unwrap_or(usual), seed, mode.unwrap_or(usual_mode)).await;
            }
            _ => {}
        }
    }

    async fn read(self, name: &str, input: Input) {
        self.close_dialog();
        let job = Read { input, notation: self.settings.get_untracked().notation };
        match self.work("Reading", job).await {
            Some(Ok(Contents::One { position, solution, title })) => {
                self.open_titled(position, self.mode(), title, solution).await;
            }
            Some(Ok(Contents::Many(list))) => {
                let (name, list) = ((name != PASTED).then(|| name.to_owned()), std::sync::Arc::<str>::from(list));
                self.show_dialog(move || view! { <PuzzleList name=name.clone() list=list.clone() /> });
            }
            Some(Ok(Contents::Game(json))) => match SavedGame::from_json(&json) {
                Ok(saved) => self.open_saved(saved),
                Err(error) => self.refuse(name, &error.to_string()),
            },
            Some(Ok(Contents::Backup(json))) => match crate::store::Backup::from_json(&json) {
                Some(backup) => self.restore(backup).await,
                None => self.refuse(name, &Cause::NoPuzzle.to_string()),
            },
            Some(Err(cause)) => self.refuse(name, &cause),
            None => {}
        }
    }

    /// Opens a game as its file has it. If play has gone on here since, that game is kept beside it.
    fn open_saved(self, mut saved: SavedGame) {
        self.save();
        let kept = self.store.read_value().load(&saved.id).and_then(Result::ok);
        // A Hard game catches up with the one that is kept instead, so that a file gives no chance back.
        if kept.is_some_and(|kept| kept.game != saved.game) && saved.game.chances().is_none() {
            saved.id = fresh_id();
        }
        self.resume(saved);
    }

    fn refuse(self, what: &str, cause: &str) {
        self.close_dialog();
        self.say(Message::warning(format!("{what} could not be opened: {cause}.")));
    }
}
