//! The part of a game that undo restores: entries and marks, written through reversible changes.

use super::Marks;
use crate::{CellId, Digit, DigitSet, Geometry, Grid, House};

/// One cell before and after.
#[derive(Clone, PartialEq, Eq, Debug)]
pub(super) enum Change {
    Entry { cell: CellId, before: Option<Digit>, after: Option<Digit> },
    Marks { cell: CellId, before: Marks, after: Marks },
}

#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
struct Contents {
    present: DigitSet,
    repeated: DigitSet,
}

#[derive(Clone, PartialEq, Eq, Debug)]
pub(super) struct Sheet {
    pub geometry: Geometry,
    board: Grid,
    marks: Vec<Marks>,
    houses: Vec<Contents>,
    /// The changes of the move in hand.
    pending: Vec<Change>,
}

impl Sheet {
    pub fn new(clues: &Grid) -> Self {
        let geometry = Geometry::new(clues.shape());
        let houses = geometry.houses().iter().map(|&house| contents(&geometry, clues, house)).collect();
        let marks = vec![Marks::default(); clues.shape().cell_count()];
        Self { geometry, board: clues.clone(), marks, houses, pending: Vec::new() }
    }

    pub fn board(&self) -> &Grid {
        &self.board
    }

    pub fn marks(&self) -> &[Marks] {
        &self.marks
    }

    /// The digits that the other cells of a house hold.
    pub fn blocked_in(&self, cell: CellId, house: House) -> DigitSet {
        let Contents { present, repeated } = self.houses[self.geometry.slot(house)];
        (present - self.board[cell].map_or(DigitSet::EMPTY, DigitSet::only)) | repeated
    }

    /// The digits that would clash with nothing in this cell.
    pub fn possible(&self, cell: CellId) -> DigitSet {
        let houses = self.geometry.houses_of(cell).iter();
        houses.fold(self.board.shape().digits(), |open, &house| open - self.blocked_in(cell, house))
    }

    pub fn is_solved(&self) -> bool {
        self.houses.iter().all(|house| house.present == self.board.shape().digits())
    }

    pub fn set_entry(&mut self, cell: CellId, after: Option<Digit>) {
        let before = self.board[cell];
        if before != after {
            self.write_entry(cell, after);
            self.pending.push(Change::Entry { cell, before, after });
        }
    }

    pub fn edit_marks(&mut self, cell: CellId, edit: impl FnOnce(&mut Marks)) {
        let before = self.marks[cell.index()];
        edit(&mut self.marks[cell.index()]);
        let after = self.marks[cell.index()];
        if before != after {
            self.pending.push(Change::Marks { cell, before, after });
        }
    }

    /// Changes an entry and keeps its peers' notes in step: what the old digit swept away comes back.
    pub fn replace_entry(&mut self, cell: CellId, entry: Option<Digit>, tidy: bool) {
        let old = self.board[cell];
        self.set_entry(cell, entry);
        let swept = entry.filter(|_| tidy);
        if old.is_none() && swept.is_none() {
            return;
        }
        for peer in self.geometry.peers(cell).collect::<Vec<_>>() {
            if let Some(digit) = old.filter(|&digit| self.possible(peer).contains(digit)) {
                self.edit_marks(peer, |marks| marks.untidy(digit));
            }
            if let Some(digit) = swept {
                self.edit_marks(peer, |marks| marks.tidy(digit));
            }
        }
    }

    pub fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.pending)
    }

    pub fn revert(&mut self, changes: &[Change]) {
        for change in changes.iter().rev() {
            match *change {
                Change::Entry { cell, before, .. } => self.write_entry(cell, before),
                Change::Marks { cell, before, .. } => self.marks[cell.index()] = before,
            }
        }
    }

    pub fn repeat(&mut self, changes: &[Change]) {
        for change in changes {
            match *change {
                Change::Entry { cell, after, .. } => self.write_entry(cell, after),
                Change::Marks { cell, after, .. } => self.marks[cell.index()] = after,
            }
        }
    }

    fn write_entry(&mut self, cell: CellId, entry: Option<Digit>) {
        self.board.set(cell, entry);
        for &house in self.geometry.houses_of(cell) {
            self.houses[self.geometry.slot(house)] = contents(&self.geometry, &self.board, house);
        }
    }
}

fn contents(geometry: &Geometry, board: &Grid, house: House) -> Contents {
    let digits = geometry.cells(house).iter().filter_map(|&cell| board[cell]).map(DigitSet::only);
    digits.fold(Contents::default(), |so_far, digit| Contents {
        present: so_far.present | digit,
        repeated: so_far.repeated | (so_far.present & digit),
    })
}
