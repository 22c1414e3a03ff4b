//! The player's game, and any other that a panel has put on the board for a while.

use std::sync::Arc;

use leptos::prelude::*;
use sudoku_core::{Game, Move, SavedGame};

/// A game that is shown in place of the player's, and never saved: a solution, a review, an exercise.
pub struct Stage {
    pub game: Game,
    /// Says what is on the board, in place of the level and size.
    pub caption: String,
    /// Sees each move first, and hands back the one to make, if any.
    pub referee: Arc<dyn Fn(Move) -> Option<Move> + Send + Sync>,
}

impl Stage {
    /// A board that is only to be looked at.
    pub fn exhibit(game: Game, caption: impl Into<String>) -> Self {
        Self { game, caption: caption.into(), referee: Arc::new(|_| None) }
    }
}

/// What is on the board. Cells do not read it: they each have a view that is written only when it differs.
#[derive(Clone, Copy)]
pub struct Table {
    pub saved: RwSignal<SavedGame>,
    pub stage: RwSignal<Option<Stage>>,
}

impl Table {
    pub fn new(saved: SavedGame) -> Self {
        Self { saved: RwSignal::new(saved), stage: RwSignal::new(None) }
    }

    /// Reads the game on the board. Inside an effect, that follows every move.
    pub fn with<T>(self, read: impl FnOnce(&Game) -> T) -> T {
        match &*self.stage.read() {
            Some(stage) => read(&stage.game),
            None => read(&self.saved.read().game),
        }
    }

    pub fn is_staged(self) -> bool {
        self.stage.read().is_some()
    }
}
