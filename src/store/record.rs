//! What the statistics remember of a game that has ended.

use serde::{Deserialize, Serialize};
use sudoku_core::{Level, Mode, Move, SavedGame, Status};

use super::Store;

pub(super) const RECORD: &str = "record:";

/// How one game ended. It is stored under the game's id, so a game can have only one, and it outlives the game.
#[derive(Clone, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub struct Record {
    /// The grid's size.
    pub size: usize,
    /// The puzzle's level, where it is known.
    pub level: Option<Level>,
    /// The mode.
    pub mode: Mode,
    /// Won rather than lost.
    pub won: bool,
    /// Milliseconds of play.
    pub time: u64,
    /// Hints used.
    pub hints: usize,
    /// Whether hints were used, answers had been seen, or the game began with entries already made.
    pub assisted: bool,
    /// When it ended, in milliseconds since 1970.
    pub ended: u64,
    /// The date of a daily puzzle.
    pub daily: Option<String>,
}

impl Record {
    fn of(saved: &SavedGame) -> Option<Self> {
        let game = &saved.game;
        let time = game.ended_at().filter(|_| game.is_started())?;
        let head_start = matches!(&game.events().first()?.action, Move::Import { entries, .. } if !entries.is_empty());
        Some(Self {
            size: game.shape().size(),
            level: game.setup().level(),
            mode: game.mode(),
            won: game.status() == Status::Won,
            time,
            hints: game.hints(),
            assisted: game.hints() > 0 || head_start || saved.is_spoiled,
            ended: saved.updated,
            daily: saved.daily.clone(),
        })
    }
}

impl Store {
    /// The record of every game that has ended, oldest first.
    pub fn records(&self) -> Vec<Record> {
        let texts = self.keys().into_iter().filter(|key| key.starts_with(RECORD)).filter_map(|key| self.get(&key));
        let mut records: Vec<Record> = texts.filter_map(|text| serde_json::from_str(&text).ok()).collect();
        records.sort_by_key(|record| record.ended);
        records
    }

    /// The record of the game with this id, if it has ended.
    pub fn record_of(&self, id: &str) -> Option<Record> {
        serde_json::from_str(&self.get(&[RECORD, id].concat())?).ok()
    }

    /// Makes the record of a game that has ended, unless it has one.
    pub(super) fn record(&mut self, saved: &SavedGame) {
        let key = [RECORD, &saved.id].concat();
        if let Some(record) = Record::of(saved).filter(|_| self.get(&key).is_none()) {
            self.write(&key, &record);
        }
    }
}
