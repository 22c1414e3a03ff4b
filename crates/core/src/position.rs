//! A puzzle part of the way through.

use serde::{Deserialize, Serialize};

use crate::{CellId, Digit, DigitSet, Grid, Puzzle, Shape};

/// A puzzle with a player's entries and notes, but no mode or history: what files, links and hints deal in.
///
/// Entries may be wrong, and may clash.
#[derive(Clone, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[serde(try_from = "Parts", into = "Parts")]
pub struct Position {
    puzzle: Puzzle,
    board: Grid,
    notes: Vec<DigitSet>,
}

impl Position {
    /// The puzzle before any move.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { board: puzzle.clues().clone(), notes: vec![DigitSet::EMPTY; puzzle.shape().cell_count()], puzzle }
    }

    /// The clues.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The dimensions.
    pub fn shape(&self) -> Shape {
        self.puzzle.shape()
    }

    /// Clues and entries together.
    pub fn board(&self) -> &Grid {
        &self.board
    }

    /// The player's digit in a cell.
    pub fn entry(&self, cell: CellId) -> Option<Digit> {
        self.board[cell].filter(|_| self.puzzle.clues()[cell].is_none())
    }

    /// The candidates noted in a blank cell. An empty set means that none were noted, not that none are left.
    pub fn notes(&self, cell: CellId) -> DigitSet {
        self.notes[cell.index()]
    }

    /// Whether there is an entry or a note.
    pub fn is_started(&self) -> bool {
        self.board != *self.puzzle.clues() || self.notes.iter().any(|notes| !notes.is_empty())
    }

    /// Enters a digit in place of the cell's notes. A clue stays as it is.
    ///
    /// # Panics
    /// If the cell or the digit lies outside the grid.
    pub fn set_entry(&mut self, cell: CellId, entry: Option<Digit>) {
        if self.puzzle.clues()[cell].is_none() {
            self.board.set(cell, entry);
            self.notes[cell.index()] = DigitSet::EMPTY;
        }
    }

    /// Notes candidates in a blank cell. A filled cell takes none, and digits above the size are dropped.
    pub fn set_notes(&mut self, cell: CellId, notes: DigitSet) {
        if self.board[cell].is_none() {
            self.notes[cell.index()] = notes & self.shape().digits();
        }
    }
}

impl From<Puzzle> for Position {
    fn from(puzzle: Puzzle) -> Self {
        Self::new(puzzle)
    }
}

#[derive(Serialize, Deserialize)]
struct Parts(Puzzle, Grid, Vec<DigitSet>);

impl TryFrom<Parts> for Position {
    type Error = &'static str;

    fn try_from(Parts(puzzle, board, notes): Parts) -> Result<Self, Self::Error> {
        if board.shape() != puzzle.shape() {
            return Err("the entries do not fit the puzzle");
        }
        let mut position = Self::new(puzzle);
        board.filled().for_each(|entry| position.set_entry(entry.cell, Some(entry.digit)));
        board.shape().cells().zip(notes).for_each(|(cell, notes)| position.set_notes(cell, notes));
        Ok(position)
    }
}

impl From<Position> for Parts {
    fn from(position: Position) -> Self {
        Self(position.puzzle, position.board, position.notes)
    }
}
