//! All the player's games at once: listing, deleting, backing up and restoring them.

use std::cmp::Reverse;

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use sudoku_core::{Grid, Level, Mode, SavedGame, Status};

use super::games::{first_game, fresh_id, fresh_save};
use crate::browser::{files, time};
use crate::state::App;
use crate::store::{Backup, BackupError, Entry, Unreadable};
use crate::text;

/// The longest that a batch of saves may hold up the page.
const MILLISECONDS_AT_A_TIME: u64 = 12;
const JSON: &str = "application/json";

/// As much of a game as a list shows: far less to hold than its history.
#[derive(Clone, PartialEq, Debug)]
pub struct Listing {
    pub id: String,
    pub title: Option<String>,
    pub daily: Option<String>,
    pub level: Option<Level>,
    pub mode: Mode,
    pub status: Status,
    pub hints: usize,
    pub elapsed: u64,
    pub updated: u64,
    pub clues: Grid,
    pub board: Grid,
}

impl From<SavedGame> for Listing {
    fn from(SavedGame { id, title, daily, elapsed, updated, game, .. }: SavedGame) -> Self {
        let (clues, board) = (game.puzzle().clues().clone(), game.board().clone());
        let (level, mode, status, hints) = (game.setup().level(), game.mode(), game.status(), game.hints());
        Self { id, title, daily, level, mode, status, hints, elapsed, updated, clues, board }
    }
}

/// Every save.
#[derive(Clone, Default, Debug)]
pub struct Library {
    /// Last played first.
    pub games: Vec<Listing>,
    pub unreadable: Vec<Unreadable>,
}

impl App {
    pub async fn library(self) -> Library {
        self.save();
        let (ids, mut library) = (self.store.read_value().game_ids(), Library::default());
        for_each_politely(ids, |id| match self.store.read_value().load(&id) {
            Some(Ok(saved)) => library.games.push(saved.into()),
            Some(Err(unreadable)) => library.unreadable.push(unreadable),
            None => {}
        })
        .await;
        library.games.sort_by_key(|game| Reverse(game.updated));
        library
    }

    /// The game with this id, unless another tab has deleted it.
    pub fn stored_game(self, id: &str) -> Option<SavedGame> {
        self.store.read_value().load(id)?.ok()
    }

    /// Starts a stored game's puzzle afresh, as a game of its own.
    pub fn replay(self, earlier: SavedGame) {
        self.resume(earlier.restarted(fresh_id(), earlier.game.mode(), time::wall()));
    }

    /// Deletes a save. If it is the game on the board, `successor` or else a new game takes its place.
    pub fn delete_game(self, id: &str, successor: impl FnOnce() -> Option<SavedGame>) -> Option<Entry> {
        if self.table.saved.read_untracked().id == id {
            self.replace_game(successor().unwrap_or_else(|| fresh_save(first_game())));
        }
        self.change_store(|store| store.delete(id))
    }

    pub fn undelete_game(self, deleted: Entry) {
        self.change_store(|store| store.merge(deleted));
    }

    /// Downloads the player's game with no questions asked, for when it cannot be saved.
    pub fn download_game(self) {
        self.save();
        files::download("sudoku-game.json", JSON, &self.table.saved.read_untracked().to_json());
    }

    pub fn download_backup(self) {
        self.save();
        let name = format!("sudoku-backup-{}.json", time::today());
        files::download(&name, JSON, &self.store.read_value().backup().to_json());
    }

    /// Merges a backup into what is kept here.
    pub async fn restore(self, backup: Result<Backup, BackupError>) {
        self.close_dialog();
        let entries = match backup {
            Ok(backup) => backup.into_entries(),
            Err(error) => return self.say(text::backup_unreadable(&error)),
        };
        let mut merged = Vec::new();
        for_each_politely(entries, |entry| merged.extend(self.change_store(|store| store.merge(entry)))).await;
        self.follow_settings();
        self.with_store(crate::store::Store::open);
        self.say(text::backup_merged(&merged));
    }
}

/// Lets the page draw and take input now and then, however many items there are.
async fn for_each_politely<T>(items: impl IntoIterator<Item = T>, mut work: impl FnMut(T)) {
    let mut rested = time::steady();
    for item in items {
        work(item);
        if time::steady() - rested > MILLISECONDS_AT_A_TIME {
            TimeoutFuture::new(0).await;
            rested = time::steady();
        }
    }
}
