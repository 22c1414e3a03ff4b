//! How the player has fared with each technique.
//!
//! Each exercise and each reviewed game is written once under a key of its own. So two tabs never overwrite each
//! other, and merging a backup, even twice, counts everything once.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sudoku_core::Technique;

use super::Store;

const PROGRESS: &str = "progress:";

/// Counts for one technique.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    /// Exercises that were answered or given up.
    pub tried: u32,
    /// Exercises that were answered at the first try, with no help.
    pub solved: u32,
    /// Placements that it explains in reviewed games.
    pub found: u32,
}

/// By technique id, so that an entry from a version with more techniques still reads.
type Stored = BTreeMap<String, Tally>;

impl Store {
    /// Counts an exercise or a game, unless one with this id has been counted.
    pub fn add_progress(&mut self, id: &str, tallies: impl IntoIterator<Item = (Technique, Tally)>) {
        let key = [PROGRESS, id].concat();
        let tallies: Stored =
            sum(tallies).into_iter().map(|(technique, tally)| (technique.id().to_owned(), tally)).collect();
        if !tallies.is_empty() && self.get(&key).is_none() {
            self.write(&key, &tallies);
        }
    }

    /// The totals of each technique that has any.
    pub fn progress(&self) -> BTreeMap<Technique, Tally> {
        let texts = self.keys().into_iter().filter(|key| key.starts_with(PROGRESS)).filter_map(|key| self.get(&key));
        let tallies = texts.filter_map(|text| serde_json::from_str::<Stored>(&text).ok()).flatten();
        sum(tallies.filter_map(|(id, tally)| Some((Technique::from_id(&id)?, tally))))
    }
}

fn sum(tallies: impl IntoIterator<Item = (Technique, Tally)>) -> BTreeMap<Technique, Tally> {
    let mut totals = BTreeMap::<Technique, Tally>::new();
    for (technique, Tally { tried, solved, found }) in tallies {
        let total = totals.entry(technique).or_default();
        total.tried = total.tried.saturating_add(tried);
        total.solved = total.solved.saturating_add(solved);
        total.found = total.found.saturating_add(found);
    }
    totals
}
