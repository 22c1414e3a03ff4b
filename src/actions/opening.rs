//! Opening puzzles that come from elsewhere.

use sudoku_core::{Game, Level, Mode, Position};
use sudoku_engine::generate::levels;
use sudoku_formats::Link;
use sudoku_worker::Examine;

use crate::browser::random_seed;
use crate::state::{App, Message};

impl App {
    /// Opens the puzzle that the fragment of an address holds or describes.
    pub async fn open_link(self, fragment: &str) {
        match Link::parse(fragment) {
            Ok(Some(Link::Open { position, mode })) => self.open_position(position, mode.unwrap_or_default()).await,
            Ok(Some(Link::New { shape, level, seed, mode })) => {
                let usual = if levels(shape).contains(&Level::Casual) { Level::Casual } else { Level::Beginner };
                let seed = seed.unwrap_or_else(random_seed);
                self.new_game(shape, level.unwrap_or(usual), seed, mode.unwrap_or_default()).await;
            }
            Ok(_) => {}
            Err(error) => self.say(Message::warning(format!("The link could not be opened: {error}."))),
        }
    }

    /// Has the worker find a position's verdict, then opens it.
    pub async fn open_position(self, position: Position, mode: Mode) {
        if let Some(setup) = self.work("Checking the puzzle", Examine(position.puzzle().clone())).await {
            self.open(Game::from_position(setup, mode, &position));
        }
    }
}
