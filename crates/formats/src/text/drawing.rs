//! A drawn grid whose blanks are spaces, so that only its place between the bars tells a symbol's column.

use sudoku_core::MAX_SIZE;

use super::cells;
use super::grid::{Found, Miss, assemble};
use super::lines::{Line, Lines};
use crate::error::malformed;

/// Reads the drawing that starts on the next line, if one does and its blanks are spaces.
pub(super) fn read(lines: &mut Lines) -> Option<Result<Found, Miss>> {
    let is_spaced = |line: &Line| {
        let text = line.content();
        text.contains('|') && text.is_ascii() && !text.contains(['.', '_', '*', '\t', ',', ';'])
    };
    if !is_spaced(&lines.peek(1).ok()?[0]) {
        return None;
    }
    let lines = match lines.peek(MAX_SIZE) {
        Ok(lines) => lines,
        Err(error) => return Some(Err(error.into())),
    };
    let size = 1 + lines[1..].iter().take_while(|line| line.content().contains('|') && !line.after_gap).count();
    let lines = &lines[..size];
    let width = |line: &Line| cells::characters(line.content()).len();
    let words = |line: &Line| cells::words(line.content()).len();
    let is_regular = |count: &dyn Fn(&Line) -> usize| {
        count(&lines[0]) > 0
            && lines.iter().filter(|line| count(line) == count(&lines[0])).count() * 4 > size * 3
            && count(&lines[0]) + 1 >= size.min(9)
    };
    let zeros = lines.iter().any(|line| {
        line.content().matches('0').count() > 1
            && (size < 10 || cells::words(line.content()).iter().filter(|word| **word == "0").count() > 1)
    });
    if size < 4
        || zeros
        || !lines.iter().all(is_spaced)
        || is_regular(&words) && words(&lines[0]) >= size
        || lines.iter().all(|line| {
            width(line) == width(&lines[0]) && width(line) > 0 && size.is_multiple_of(width(line)) && width(line) >= 9
        })
    {
        return None;
    }
    let bars = |line: &Line| line.content().match_indices('|').map(|(at, _)| at).collect::<Vec<_>>();
    let row = |line| {
        let row = place_cells(Line::content(line), size).filter(|_| bars(line) == bars(&lines[0]));
        let cause =
            || malformed!("the symbols and bars of this row do not line up with the {size} rows of the drawing");
        row.map(|row| (line, row)).ok_or_else(|| Miss { progress: 0, error: cause().at(line.number) })
    };
    Some(lines.iter().map(row).collect::<Result<Vec<_>, _>>().and_then(|rows| assemble(&rows, size)))
}

/// The cells of a row that has a bar at each end, and perhaps between boxes or cells.
fn place_cells(row: &str, size: usize) -> Option<Vec<&str>> {
    let inside = row.trim().strip_prefix('|')?.strip_suffix('|')?;
    let boxes: Vec<_> = inside.split('|').filter(|text| !text.is_empty()).collect();
    let per_box = size.checked_div(boxes.len()).filter(|per_box| per_box * boxes.len() == size)?;
    let mut cells = vec![""; size];
    for (text, cells) in boxes.into_iter().zip(cells.chunks_mut(per_box)) {
        let mut at = 0;
        while let Some(gap) = text[at..].find(|c| c != ' ') {
            at += gap;
            let length = if text.len() == per_box { 1 } else { text[at..].find(' ').unwrap_or(text.len() - at) };
            let cell = &mut cells[(2 * at + length) * per_box / (2 * text.len())];
            if !cell.is_empty() {
                return None;
            }
            *cell = &text[at..at + length];
            at += length;
        }
    }
    Some(cells)
}
