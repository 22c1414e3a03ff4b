//! Saving, resuming, listing and deleting games.

use sudoku_core::{SaveError, SavedGame};

use super::{BESIDE, Store};

pub(super) const GAME: &str = "game:";
/// Names the game to resume: in a tab's storage its own, and in shared storage the last played in any tab.
pub(super) const CURRENT: &str = "current";

/// A key with its text, exactly as stored.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Entry {
    pub(super) key: String,
    /// The text.
    pub text: String,
}

/// A save that is damaged or from a newer version. It stays where it is until the player deletes it.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Unreadable {
    /// The id that it is stored under.
    pub id: String,
    /// What is stored.
    pub text: String,
    /// Why it does not open.
    pub error: SaveError,
}

fn key(id: &str) -> String {
    [GAME, id].concat()
}

impl Store {
    /// The game that this tab should open with, if there is one.
    pub fn last_game(&self) -> Option<Result<SavedGame, Unreadable>> {
        let named = [&self.tab, &self.shared].into_iter().find_map(|storage| self.load(&storage.get(CURRENT)?));
        // With the name lost, take the latest game, or failing that one to report.
        let updated = |game: &Result<SavedGame, _>| game.as_ref().ok().map(|saved| saved.updated);
        named.or_else(|| self.game_ids().iter().filter_map(|id| self.load(id)).max_by_key(updated))
    }

    /// The id of every save, readable or not.
    pub fn game_ids(&self) -> Vec<String> {
        self.keys().iter().filter_map(|key| Some(key.strip_prefix(GAME)?.to_owned())).collect()
    }

    /// The game stored under `id`.
    pub fn load(&self, id: &str) -> Option<Result<SavedGame, Unreadable>> {
        let (id, text) = (id.to_owned(), self.get(&key(id))?);
        Some(match SavedGame::from_json(&text) {
            Ok(mut saved) => {
                saved.id = id;
                Ok(saved)
            }
            Err(error) => Err(Unreadable { id, text, error }),
        })
    }

    /// Saves a game that is coming on to the board. If it is an earlier copy of one that is kept, it catches up.
    /// Returns whether that changed it.
    pub fn open(&mut self, saved: &mut SavedGame) -> bool {
        let before = saved.game.clone();
        self.catch_up(saved);
        self.seen = None;
        self.save(saved);
        saved.game != before
    }

    /// Saves the game on the board, after taking into it any moves that another tab has saved. Returns whether there
    /// were any.
    ///
    /// If its place holds a different game or one that cannot be read, it takes a new id instead.
    pub fn save(&mut self, saved: &mut SavedGame) -> bool {
        let has_changed = self.follow(saved);
        let is_written = self.put_game(saved);
        self.seen = self.shared.get(&key(&saved.id));
        // Without these names the latest game is resumed, so a failure is no trouble.
        let _ = self.tab.set(CURRENT, &saved.id);
        if is_written {
            let _ = self.shared.set(CURRENT, &saved.id);
            self.retry();
        }
        has_changed
    }

    /// Takes into the game on the board any moves that another tab has saved. Returns whether there were any.
    pub fn follow(&mut self, saved: &mut SavedGame) -> bool {
        if !self.is_stale(saved) {
            return false;
        }
        let before = saved.game.clone();
        // Two tabs can write at once, and then one's moves are missing from storage. Writing back in any other case
        // would have the tabs answer each other for ever.
        if self.merge_stored(saved).is_none_or(|stored| stored.game != saved.game) {
            self.put_game(saved);
        }
        self.seen = self.shared.get(&key(&saved.id));
        saved.game != before
    }

    /// Deletes a save but not its record in the statistics. [`merge`](Self::merge) puts back what this returns.
    pub fn delete(&mut self, id: &str) -> Option<Entry> {
        let key = key(id);
        let text = self.get(&key)?;
        self.refused.retain(|refused| refused.key != key);
        self.shared.remove(&key);
        self.retry();
        Some(Entry { key, text })
    }

    /// Merges into `saved` the copy that this tab holds, even one that storage refused, and returns that copy.
    pub(super) fn catch_up(&self, saved: &mut SavedGame) -> Option<SavedGame> {
        self.load(&saved.id)?.ok().filter(|held| saved.merge(held).is_ok())
    }

    fn is_stale(&self, saved: &SavedGame) -> bool {
        self.shared.get(&key(&saved.id)).is_some_and(|text| self.seen.as_ref() != Some(&text))
    }

    /// Merges the stored copy of a game into `saved` and returns that copy, moving `saved` to a new id for as long
    /// as its own holds something else.
    pub(super) fn merge_stored(&self, saved: &mut SavedGame) -> Option<SavedGame> {
        loop {
            if let Ok(mut stored) = SavedGame::from_json(&self.shared.get(&key(&saved.id))?) {
                stored.id.clone_from(&saved.id);
                if saved.merge(&stored).is_ok() {
                    return Some(stored);
                }
            }
            saved.id.push(BESIDE);
        }
    }

    pub(super) fn put_game(&mut self, saved: &SavedGame) -> bool {
        let is_written = self.put(&key(&saved.id), saved.to_json());
        self.record(saved);
        is_written
    }

    fn retry(&mut self) {
        for refused in std::mem::take(&mut self.refused) {
            // Another tab may have saved the same game in the meantime.
            match SavedGame::from_json(&refused.text) {
                Ok(mut saved) => {
                    self.merge_stored(&mut saved);
                    self.put_game(&saved)
                }
                Err(_) => self.put(&refused.key, refused.text),
            };
        }
    }
}
