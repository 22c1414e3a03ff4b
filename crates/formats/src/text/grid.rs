//! N rows of N cells: boards, .sku, .ss, and whatever else has a row on each line.

use sudoku_core::{MAX_SIZE, Shape};

use super::lines::{Line, Lines};
use super::{candidates, cells, drawing, symbols, table};
use crate::error::{counted, malformed};
use crate::record::{Draft, Place, shape_of_size};
use crate::{Cause, ReadError};

/// A grid, and how many lines it takes up.
pub(super) struct Found {
    pub draft: Draft,
    pub lines: usize,
}

/// Why one way of reading the lines gave no grid.
pub(super) struct Miss {
    /// How many cells fell into place. The reading that got furthest has the most telling error.
    pub progress: usize,
    pub error: ReadError,
}

impl From<ReadError> for Miss {
    fn from(error: ReadError) -> Self {
        Self { progress: usize::MAX, error }
    }
}

/// Reads the grid that starts on the next line, trying each way to cut its rows into cells.
pub(super) fn read(lines: &mut Lines) -> Result<Found, ReadError> {
    type Reading = fn(&mut Lines) -> Option<Result<Found, Miss>>;
    let readings: [Reading; 4] = [
        table::read,
        drawing::read,
        |lines| Some(read_rows(lines, cells::words)),
        |lines| Some(read_rows(lines, cells::characters)),
    ];
    let mut best = Miss { progress: 0, error: Cause::NoPuzzle.into() };
    for reading in readings {
        match reading(lines) {
            // A smaller grid that another reading cuts out of a faulty one is a coincidence.
            Some(Ok(found)) if found.draft.clues.shape().size() >= 4 || best.progress < 16 => return Ok(found),
            Some(Err(miss)) if miss.progress > best.progress || best.error.line.is_none() => best = miss,
            _ => {}
        }
    }
    Err(best.error)
}

fn read_rows(lines: &mut Lines, cut: fn(&str) -> Vec<&str>) -> Result<Found, Miss> {
    let first = &lines.peek(1)?[0];
    let size = cut(first.content()).len();
    if !(1..=MAX_SIZE).contains(&size) {
        let cause = malformed!("the row has {size} cells, and a grid is from 1 to {MAX_SIZE} wide");
        return Err(Miss { progress: 0, error: cause.at(first.number) });
    }
    let lines = lines.peek(size + 2)?;
    let mut rows: Vec<_> = Vec::new();
    for line in lines {
        rows.push((line, if line.is_document { Vec::new() } else { cut(line.content()) }));
        if rows.len() > 2 && rows[rows.len() - 1].1.len() != size {
            break;
        }
    }
    assemble(&rows, size)
}

/// Makes a grid of the first `size` rows, after any that labels the columns. Two more may be given, to tell.
pub(super) fn assemble(rows: &[(&Line, Vec<&str>)], size: usize) -> Result<Found, Miss> {
    let run = rows
        .iter()
        .enumerate()
        .take_while(|(at, (line, row))| row.len() == size && !(*at > size - 1 && line.after_gap));
    let header = usize::from(size >= 4 && run.count() == size + 1 && labels_columns(&rows[0].1));
    let rows = &rows[header..rows.len().min(header + size)];
    let whole = rows.iter().take_while(|(_, row)| row.len() == size).count();
    let cells: Vec<&str> = rows[..whole].iter().flat_map(|(_, row)| row.iter().copied()).collect();
    let progress = cells.iter().filter(|cell| cells::is_cell(cell) || size == 9).count();
    let miss = |cause: Cause, line: &Line| Miss { progress, error: cause.at(line.number) };
    if whole < size {
        return Err(match rows {
            [(line, _), (_, second), (_, third), ..] if whole == 1 && second.len() == third.len() => {
                let cause = malformed!("row 1 has {}, but the next rows have {}", counted(size, "cell"), second.len());
                Miss { progress: 2 * second.iter().filter(|cell| cells::is_cell(cell)).count(), ..miss(cause, line) }
            }
            _ => match rows.get(whole).filter(|(line, _)| !line.is_document && !cells::is_prose(line.content())) {
                Some((line, row)) => {
                    miss(malformed!("row {} has {}, but row 1 has {size}", whole + 1, counted(row.len(), "cell")), line)
                }
                None => {
                    let (height, width) = (counted(whole, "row"), counted(size, "cell"));
                    let cause = malformed!("the grid ends after {height}, but rows of {width} need {size}");
                    miss(cause, rows[whole.saturating_sub(1)].0)
                }
            },
        });
    }
    let shape =
        shape_for(rows.iter().find_map(|(line, _)| line.shape), size).map_err(|cause| miss(cause, rows[0].0))?;
    let draft = if candidates::are_in(&cells, size) {
        candidates::decode(&cells, shape)
    } else {
        symbols::decode(&cells, shape).map(Draft::new)
    };
    let draft = draft.map_err(|stray| miss(stray.cause, rows[stray.row].0))?;
    let place = Place::Rows(rows.iter().map(|(line, _)| line.number).collect());
    Ok(Found { draft: Draft { place, ..draft }, lines: header + size })
}

/// The shape that a comment gave, or else the usual one.
pub(super) fn shape_for(stated: Option<Shape>, size: usize) -> Result<Shape, Cause> {
    match stated {
        Some(shape) if shape.size() != size => {
            let (height, width) = (shape.box_height(), shape.box_width());
            Err(malformed!("boxes of {height}x{width} do not fit a {size}×{size} grid"))
        }
        Some(shape) => Ok(shape),
        None => shape_of_size(size),
    }
}

/// Whether a row counts up from 0, 1 or A.
pub(super) fn labels_columns(row: &[&str]) -> bool {
    let counts_from = |first: usize| (first..).zip(row).all(|(count, cell)| cell.parse() == Ok(count));
    let is_alphabet = (b'a'..=b'z').zip(row).all(|(letter, cell)| cell.as_bytes().eq_ignore_ascii_case(&[letter]));
    counts_from(0) || counts_from(1) || is_alphabet
}
