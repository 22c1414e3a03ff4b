//! Grids of candidates: .sdx, and the pencil-mark drawings of forums and solvers.

use sudoku_core::{Candidate, Digit, DigitSet, Grid, Shape};

use super::cells::number;
use super::symbols::{Stray, is_blank};
use crate::record::Draft;

/// What marks a cell or a candidate out in a forum post.
const HIGHLIGHTS: [char; 7] = ['*', '#', '^', '@', '%', '+', '-'];

/// Whether the cells list candidates. A board with a mistyped `12` must not pass for such a grid.
pub(super) fn are_in(cells: &[&str], size: usize) -> bool {
    if !(4..=9).contains(&size) {
        return false;
    }
    let is_list = |cell: &str| cell.len() > 1 && number(cell).is_none_or(|value| value >= 10);
    let lists = cells.iter().filter(|cell| is_list(cell) && digits(cell, size).is_some()).count();
    let has_blanks = cells.iter().any(|cell| is_blank(cell));
    let is_marked = |cell: &&str| (cell.starts_with('u') || cell.contains(['*', '#'])) && digits(cell, size).is_some();
    lists > size || lists >= 2 && !has_blanks || lists > 0 && cells.iter().all(|cell| !is_list(cell) || is_marked(cell))
}

/// A lone digit is a clue, `u5` is an entry, and several digits are notes.
pub(super) fn decode(cells: &[&str], shape: Shape) -> Result<Draft, Stray> {
    let mut draft = Draft::new(Grid::empty(shape));
    for (cell, &text) in shape.cells().zip(cells).filter(|(_, text)| !is_blank(text)) {
        let digits = digits(text, shape.size()).ok_or_else(|| Stray::new(shape, cell.index(), text))?;
        match digits.single() {
            Some(digit) if text.starts_with('u') => draft.entries.push(Candidate::new(cell, digit)),
            Some(digit) => draft.clues.set(cell, Some(digit)),
            None => draft.notes.push((cell, digits)),
        }
    }
    Ok(draft)
}

/// The digits of a word, if there is nothing else in it and none repeats.
pub(super) fn digits(word: &str, size: usize) -> Option<DigitSet> {
    let mut digits = DigitSet::EMPTY;
    for character in word.strip_prefix('u').unwrap_or(word).chars().filter(|c| !HIGHLIGHTS.contains(c)) {
        let digit = Digit::from_character(character).filter(|&digit| digit.get() <= size && !digits.contains(digit))?;
        digits.insert(digit);
    }
    (!digits.is_empty()).then_some(digits)
}
