//! Puzzles that full houses and hidden singles in boxes solve. A grid without boxes has only the full houses.

use sudoku_core::{Candidate, CellId, MAX_SIZE, Shape};

use super::{Draft, Recipe};
use crate::random::Random;

/// 37 clues in a 9×9. Larger grids run out of easy blanks before the fill comes down to this.
const GENEROUS_FILL: u8 = 46;

/// Blanks cells while the techniques still solve the puzzle.
///
/// A large grid with boxes loses only cells that could be filled in again at once, which leaves plenty of easy steps.
pub(super) fn draft(recipe: &Recipe, random: &mut Random) -> Draft {
    let mut draft = Draft::new(recipe, random);
    draft.keep_at_least(recipe.fill.unwrap_or(GENEROUS_FILL));
    let thorough = recipe.shape.size() <= 9 || !recipe.shape.has_boxes();
    let mut blanks = Blanks::new(recipe.shape);
    draft.thin(|draft, orbit| {
        let toggle = |blanks: &mut Blanks| orbit.cells().iter().for_each(|&cell| blanks.toggle(draft.answer(cell)));
        toggle(&mut blanks);
        let obvious = orbit.cells().iter().all(|&cell| blanks.is_obvious(draft.answer(cell)));
        let acceptable = obvious || thorough && solves(draft);
        if !acceptable {
            toggle(&mut blanks);
        }
        acceptable
    });
    draft
}

/// Whether a beginner's techniques are enough for the draft.
pub(super) fn solves(draft: &Draft) -> bool {
    let mut blanks = Blanks::new(draft.clues.shape());
    let mut left: Vec<CellId> = draft.clues.blanks().collect();
    left.iter().for_each(|&cell| blanks.toggle(draft.answer(cell)));
    loop {
        let before = left.len();
        left.retain(|&cell| {
            let obvious = blanks.is_obvious(draft.answer(cell));
            if obvious {
                blanks.toggle(draft.answer(cell));
            }
            !obvious
        });
        if left.len() == before {
            return left.is_empty();
        }
    }
}

/// Which cells of a full grid are blank, as sets of rows and of columns.
struct Blanks {
    shape: Shape,
    in_row: [u64; MAX_SIZE],
    in_column: [u64; MAX_SIZE],
    rows_lacking: [u64; MAX_SIZE],
    columns_lacking: [u64; MAX_SIZE],
}

impl Blanks {
    fn new(shape: Shape) -> Self {
        let none = [0; MAX_SIZE];
        Self { shape, in_row: none, in_column: none, rows_lacking: none, columns_lacking: none }
    }

    fn toggle(&mut self, Candidate { cell, digit }: Candidate) {
        let (row, column) = (self.shape.row_of(cell), self.shape.column_of(cell));
        self.in_row[row] ^= 1 << column;
        self.in_column[column] ^= 1 << row;
        self.rows_lacking[digit.index()] ^= 1 << row;
        self.columns_lacking[digit.index()] ^= 1 << column;
    }

    /// Whether this answer to a blank is the last of its row or column, or the digit's only place in its box.
    fn is_obvious(&self, Candidate { cell, digit }: Candidate) -> bool {
        let (row, column) = (self.shape.row_of(cell), self.shape.column_of(cell));
        let (height, width) = (self.shape.box_height(), self.shape.box_width());
        let places_in_box = || -> u32 {
            let (top, left) = (row - row % height, column - column % width);
            let columns = self.columns_lacking[digit.index()] & ((1 << width) - 1) << left;
            let rows = (top..top + height).filter(|row| self.rows_lacking[digit.index()] >> row & 1 == 1);
            rows.map(|row| (self.in_row[row] & columns).count_ones()).sum()
        };
        self.in_row[row] == 1 << column
            || self.in_column[column] == 1 << row
            || self.shape.has_boxes() && places_in_box() == 1
    }
}
