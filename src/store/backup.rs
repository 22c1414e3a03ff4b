//! One file with everything in it: games, statistics and settings.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sudoku_core::SavedGame;

use super::games::{CURRENT, GAME};
use super::record::RECORD;
use super::{Entry, SETTINGS, Store};

const FORMAT: &str = "sudoku-backup";
const VERSION: u32 = 1;

/// The stored texts as they are, so that even a save which this version cannot read is carried whole.
#[derive(Debug, Serialize, Deserialize)]
pub struct Backup {
    format: String,
    version: u32,
    entries: BTreeMap<String, String>,
}

/// Why a backup does not open.
#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    /// A later release wrote it.
    #[error("this backup was made by a newer version (backup format {0}); update to open it")]
    Newer(u32),
    /// It is cut short or has been edited.
    #[error("the backup is damaged: {0}")]
    Damaged(#[from] serde_json::Error),
}

/// What merging one entry added.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Merged {
    /// A game, or moves of one.
    Game,
    /// A save that does not open.
    Unreadable,
    /// A record for the statistics.
    Record,
    /// The settings.
    Settings,
    /// Something else that the page keeps.
    Other,
}

impl Backup {
    /// Reads a backup. `None` means that the text is something else, such as a puzzle or a single game.
    pub fn from_json(text: &str) -> Option<Result<Self, BackupError>> {
        #[derive(Deserialize)]
        struct Header {
            format: String,
            version: u32,
        }

        let text = text.trim_start_matches('\u{feff}');
        match serde_json::from_str(text) {
            Ok(Header { format, .. }) if format != FORMAT => None,
            Ok(Header { version, .. }) if version > VERSION => Some(Err(BackupError::Newer(version))),
            Ok(_) => Some(serde_json::from_str(text).map_err(BackupError::from)),
            Err(error) => text.contains(&format!("\"{FORMAT}\"")).then(|| Err(error.into())),
        }
    }

    /// The file's text.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("strings always serialise")
    }

    /// Its entries. Records come before games, which would otherwise make records of their own.
    pub fn into_entries(self) -> impl Iterator<Item = Entry> {
        self.entries.into_iter().rev().map(|(key, text)| Entry { key, text })
    }
}

impl Store {
    /// Everything that is kept, including what storage has refused.
    pub fn backup(&self) -> Backup {
        let keys = self.keys().into_iter().filter(|key| key != CURRENT);
        let entries = keys.filter_map(|key| self.get(&key).map(|text| (key, text))).collect();
        Backup { format: FORMAT.to_owned(), version: VERSION, entries }
    }

    /// Takes in an entry, and says what was new in it. Only settings replace what is already here.
    pub fn merge(&mut self, Entry { key, text }: Entry) -> Option<Merged> {
        if key.starts_with(GAME) {
            return match SavedGame::from_json(&text) {
                Ok(saved) => self.merge_game(saved).then_some(Merged::Game),
                Err(_) => self.put_beside(key, text).then_some(Merged::Unreadable),
            };
        }
        let held = self.get(&key);
        let is_object = || serde_json::from_str::<BTreeMap<String, serde::de::IgnoredAny>>(&text).is_ok();
        let merged = match key.as_str() {
            SETTINGS if held.as_ref() != Some(&text) && is_object() => Merged::Settings,
            SETTINGS | CURRENT => return None,
            _ if held.is_some() => return None,
            _ if key.starts_with(RECORD) => Merged::Record,
            _ => Merged::Other,
        };
        self.put(&key, text);
        Some(merged)
    }

    fn merge_game(&mut self, mut saved: SavedGame) -> bool {
        let here = self.catch_up(&mut saved);
        let stored = self.merge_stored(&mut saved);
        let is_new = here.or(stored).is_none_or(|before| before.game != saved.game);
        if is_new {
            self.put_game(&saved);
        }
        is_new
    }
}
