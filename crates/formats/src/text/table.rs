//! A grid from a spreadsheet: fields between commas, semicolons or tabs, where a blank may be an empty field.

use sudoku_core::MAX_SIZE;

use super::cells::{self, is_cell};
use super::grid::{Found, Miss, assemble, labels_columns};
use super::lines::{Line, Lines};
use super::symbols::is_blank;
use crate::error::{counted, malformed};

type Row<'a> = (&'a Line, Vec<&'a str>);

/// How many columns of padding a table may have.
const MARGIN: usize = 8;

/// Reads the table that starts on the next line, if one does.
pub(super) fn read(lines: &mut Lines) -> Option<Result<Found, Miss>> {
    let first = lines.peek(1).ok()?[0].content();
    let delimiter = cells::delimiter(first)?;
    let fields = cells::fields(first, delimiter);
    let width = fields.len();
    if width > MAX_SIZE + MARGIN || !fields.iter().copied().all(is_cell) {
        return None;
    }
    Some(lines.peek(4 * width).map_err(Miss::from).and_then(|lines| read_table(lines, delimiter, width)))
}

fn read_table(lines: &[Line], delimiter: char, width: usize) -> Result<Found, Miss> {
    let mut rows: Vec<Row> = Vec::new();
    for line in lines {
        let row = cells::fields(line.content(), delimiter);
        let is_double_spaced = lines.get(1).is_some_and(|second| second.after_gap);
        let starts_another =
            (line.after_gap && !is_double_spaced || line.shape.is_some()) && rows.len() + 1 >= width.max(2);
        if starts_another && rows.len() >= rows_wanted(&rows)
            || line.is_document
            || cells::is_prose(line.content())
                && !rows.is_empty()
                && row.iter().filter(|cell| !is_cell(cell)).count() * 2
                    > row.iter().filter(|cell| !cell.is_empty()).count()
        {
            break;
        }
        rows.push((line, row));
    }
    let size = trim_columns(&mut rows, width);
    let filled = rows.iter().filter(|row| !is_empty(row)).count();
    if rows.iter().take(size).any(is_empty) && !rows.is_empty() {
        let has_header = labels_columns(&rows[0].1) && (rows.len() - 1).is_multiple_of(size);
        if marks_blanks(&rows) || filled > 0 && filled.is_multiple_of(size) && !(has_header && filled == size) {
            rows.retain(|row| !is_empty(row));
        } else if !rows.len().is_multiple_of(size) && rows.len() > size && !has_header {
            let cause = malformed!(
                "the table has {} for {size} columns, so it is unclear which of the empty ones belong to the grid",
                counted(rows.len(), "row")
            );
            return Err(Miss { progress: size * size, error: cause.at(rows[0].0.number) });
        }
    }
    let found = assemble(&rows, size)?;
    let last = rows[found.lines - 1].0.number;
    Ok(Found { lines: lines.iter().take_while(|line| line.number <= last).count(), ..found })
}

/// How many rows the first of these needs, if its empty fields at the end are padding.
fn rows_wanted(rows: &[Row]) -> usize {
    rows.iter().map(|(_, row)| row.iter().rposition(|cell| !cell.is_empty()).map_or(0, |at| at + 1)).max().unwrap_or(1)
}

fn is_empty((_, row): &Row) -> bool {
    row.iter().all(|cell| cell.is_empty())
}

/// Whether blanks are written out, so that empty fields are mere padding.
fn marks_blanks(rows: &[Row]) -> bool {
    rows.iter().skip(1).flat_map(|(_, row)| row).any(|cell| !cell.is_empty() && is_blank(cell))
}

/// Drops a column of row labels and columns of padding, and gives the size of the grid that is left.
fn trim_columns(rows: &mut [Row], width: usize) -> usize {
    let height = rows.iter().take_while(|(_, row)| row.len() == width).count();
    let column = |at: usize| rows[..height].iter().map(move |(_, row)| row[at]);
    let is_padding = |at: &usize| column(*at).all(str::is_empty);
    let (left, right) = ((0..width).take_while(is_padding).count(), (0..width).rev().take_while(is_padding).count());
    let labels: Vec<_> = column(0).skip_while(|cell| cell.is_empty()).collect();
    let kept = if left == width {
        0..width
    } else if width > 4 && labels.len() == width - 1 && labels_columns(&labels) {
        1..width
    } else if marks_blanks(&rows[..height]) {
        left..width - right
    } else if right > 0 && height + 1 == width && (left == 0 || !is_a_known_size(width)) && is_a_known_size(height) {
        0..width - 1
    } else {
        0..width
    };
    for (_, row) in rows.iter_mut().filter(|(_, row)| row.len() == width) {
        *row = row[kept.clone()].to_vec();
    }
    kept.len()
}

/// A delimiter at the end of every row looks just like an empty last column with a row missing. The sizes that
/// people play tell them apart.
fn is_a_known_size(size: usize) -> bool {
    matches!(size, 4 | 6 | 9 | 12 | 16 | 25 | 36 | 49 | 64)
}

/// Whether the next line is a row of empty fields that no grid needs.
pub(super) fn is_padding(line: &Line) -> bool {
    cells::words(line.content()).is_empty() && cells::delimiter(line.content()).is_some()
}
