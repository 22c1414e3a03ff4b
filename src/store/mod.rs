//! Everything that the page keeps, and the rules that stop any of it being lost.
//!
//! Each game has a key of its own, so saving a move costs the same however many games there are, and a damaged save
//! affects no other. Nothing is ever evicted, and text that cannot be read is never overwritten.

mod backup;
mod games;
mod progress;
mod record;
#[cfg(test)]
mod tests;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use backup::{Backup, BackupError, Merged};
pub use games::{Entry, Unreadable};
pub use progress::Tally;
pub use record::Record;

/// The key of the player's settings.
pub const SETTINGS: &str = "settings";

/// A place that keeps text by key, which other tabs may change at any time.
pub trait Storage {
    /// The text under `key`.
    fn get(&self, key: &str) -> Option<String>;
    /// Writes the whole text, or leaves what was there.
    fn set(&self, key: &str, text: &str) -> Result<(), Trouble>;
    /// Forgets `key`.
    fn remove(&self, key: &str);
    /// Every key, in any order.
    fn keys(&self) -> Vec<String>;
}

/// Why something could not be written.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Trouble {
    /// The browser lets this site store nothing.
    Blocked,
    /// The site's share of storage is used up.
    Full,
}

/// One tab's handle on what is kept.
pub struct Store {
    /// Shared by every tab, and lasting.
    shared: Box<dyn Storage>,
    /// This tab's alone. It outlives a reload.
    tab: Box<dyn Storage>,
    /// What `shared` refused. It is read as if it had been written, and tried again when there may be room.
    refused: Vec<Refused>,
    /// The stored text of the game on the board when this tab last looked. Any other text is another tab's doing.
    seen: Option<String>,
}

struct Refused {
    key: String,
    text: String,
    trouble: Trouble,
}

impl Store {
    /// A store over storage that all tabs share, and storage for this tab alone.
    pub fn new(shared: Box<dyn Storage>, tab: Box<dyn Storage>) -> Self {
        Self { shared, tab, refused: Vec::new(), seen: None }
    }

    /// Why something is held only in memory, for as long as anything is.
    pub fn trouble(&self) -> Option<Trouble> {
        self.refused.last().map(|refused| refused.trouble)
    }

    /// The value under `key`. Text that is no such value is moved aside, where a backup still includes it.
    pub fn read<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        let text = self.get(key)?;
        let value = serde_json::from_str(&text).ok();
        if value.is_none() {
            self.put_beside(format!("aside:{key}"), text);
        }
        value
    }

    /// Keeps `value` under `key`.
    pub fn write(&mut self, key: &str, value: &impl Serialize) {
        if let Ok(text) = serde_json::to_string(value) {
            self.put(key, text);
        }
    }

    fn get(&self, key: &str) -> Option<String> {
        let held = self.refused.iter().find(|refused| refused.key == key);
        held.map(|refused| refused.text.clone()).or_else(|| self.shared.get(key))
    }

    /// Returns whether the text reached lasting storage.
    fn put(&mut self, key: &str, text: String) -> bool {
        self.refused.retain(|refused| refused.key != key);
        let Err(trouble) = self.shared.set(key, &text) else { return true };
        self.refused.push(Refused { key: key.to_owned(), text, trouble });
        false
    }

    /// Keeps `text` without replacing anything, under `key` or else one like it. Returns whether it was new.
    fn put_beside(&mut self, mut key: String, text: String) -> bool {
        while let Some(held) = self.get(&key) {
            if held == text {
                return false;
            }
            key.push(BESIDE);
        }
        self.put(&key, text);
        true
    }

    fn keys(&self) -> Vec<String> {
        let mut keys = self.shared.keys();
        keys.retain(|key| self.refused.iter().all(|refused| refused.key != *key));
        keys.extend(self.refused.iter().map(|refused| refused.key.clone()));
        keys
    }
}

/// Added to a key that is taken. Every tab picks the same new key, so they go on following each other.
const BESIDE: char = '+';
