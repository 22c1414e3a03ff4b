//! Addresses that hold a puzzle: this game's, and those of other sites.

use sudoku_core::{Candidate, Digit, DigitSet, Grid, Shape};

use crate::error::malformed;
use crate::record::Draft;
use crate::text::cells::is_run_of_cells;
use crate::text::symbols::{Stray, decode_run};
use crate::{Cause, Link, json, lz, solo};

/// Whether the text is an address with something after its host, or the end of one.
pub(crate) fn is_url(text: &str) -> bool {
    let start = text.split(' ').next().unwrap_or_default();
    start.contains("://") || start.contains(['?', '#']) && start.contains('=')
}

/// The `key=value` pairs in the query and the fragment of an address.
pub(crate) fn parameters(url: &str) -> impl Iterator<Item = (&str, &str)> {
    url.split(['?', '#', '&']).filter_map(|pair| pair.split_once('='))
}

pub(crate) fn percent_decoded(text: &str) -> String {
    let mut parts = text.split('%');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.get(..2).and_then(|hex| u8::from_str_radix(hex, 16).ok()) {
            Some(byte) => plain.extend([char::from(byte)].into_iter().chain(part[2..].chars())),
            None => plain.extend("%".chars().chain(part.chars())),
        }
    }
    plain
}

/// Reads the puzzle in an address, if the text has one that is meant to hold a puzzle.
pub(crate) fn read(text: &str) -> Option<Result<Draft, Cause>> {
    let start = text.split(' ').take(32).find(|word| is_url(word))?;
    // After a puzzle, an address is only a comment.
    let (before, url) = text.split_at(text.find(start)?);
    if before.contains('#') || before.split(' ').any(is_run_of_cells) {
        return None;
    }
    let word = start.trim_matches(['<', '>', '"', '(', ')']);
    let value = |url, wanted| parameters(url).find(|&(key, _)| key == wanted).map(|(_, value)| percent_decoded(value));
    let page = word.split(['?', '#']).next().unwrap_or_default().to_ascii_lowercase();

    if let Some(data) = value(url, "load").or_else(|| sudoku_pad(url)) {
        return Some(lz::decompress(&data).and_then(|text| json::read(&text).map_err(|error| error.cause)));
    }
    if let Some(board) = value(word, "bd") {
        return Some(refuse_variant_page(&page).and_then(|()| sudoku_wiki(&board)));
    }
    if let Some(digits) = value(word, "s").filter(|digits| page.contains("sudokuexchange") || digits.len() == 81) {
        return Some(decode_run(&with_zeros(&digits), Shape::CLASSIC).map(Draft::new));
    }
    if page.ends_with("/solo.html") {
        return solo::read_id(&percent_decoded(word.split_once('#')?.1));
    }
    if page.contains("f-puzzles.com") && value(word, "id").is_some() || page.contains("sudokupad.app/") {
        return Some(Err(malformed!("this link only names a puzzle on another site, and does not hold it")));
    }
    match Link::parse(word).map_err(|error| error.cause).transpose()? {
        Ok(Link::Open { position, .. }) => Some(Ok(position.into())),
        Ok(_) => Some(Err(malformed!("this link asks for a new puzzle, and does not hold one"))),
        Err(cause) => Some(Err(cause)),
    }
}

/// In SudokuExchange's short links, a letter is a base-62 number: its units are a digit, and its tens the blanks after.
fn with_zeros(digits: &str) -> String {
    if digits.len() >= 81 {
        return digits.to_owned();
    }
    let expanded = |symbol: char| match symbol.to_digit(36).map(|value| value + 26 * u32::from(symbol >= 'a')) {
        Some(value) => format!("{}{}", value % 10, "0".repeat(value as usize / 10)),
        None => symbol.into(),
    };
    digits.chars().map(expanded).collect()
}

/// SudokuPad opens f-puzzles data that follows a prefix.
fn sudoku_pad(url: &str) -> Option<String> {
    let (_, data) = ["/fpuzzles", "=fpuzzles", "/fpuz", "=fpuz"].iter().find_map(|prefix| url.split_once(prefix))?;
    data.starts_with('N').then(|| percent_decoded(data))
}

/// sudokuwiki.org has a solver for each variant, and all take the same kind of address.
fn refuse_variant_page(page: &str) -> Result<(), Cause> {
    let name = page.rsplit('/').next().unwrap_or_default();
    let variants = ["jigsaw", "killer", "windoku", "colour", "kenken", "kendoku", "str8ts", "sudokux"];
    match variants.into_iter().find(|variant| name.contains(variant)) {
        Some(variant) => Err(Cause::Variant(variant.replace("sudokux", "diagonal"))),
        None => Ok(()),
    }
}

/// 81 digits, or `S9B` and two base-36 characters for each cell.
fn sudoku_wiki(board: &str) -> Result<Draft, Cause> {
    let shape = Shape::CLASSIC;
    let Some(packed) = board.strip_prefix("S9B") else {
        return match board.get(..3) {
            Some("X9B") => Err(Cause::Variant("diagonal".into())),
            Some("J9B") => Err(Cause::Variant("jigsaw".into())),
            _ => decode_run(board, shape).map(Draft::new),
        };
    };
    if packed.len() != 162 || !packed.is_ascii() {
        return Err(malformed!("the link has {} characters after S9B, not 162", packed.chars().count()));
    }
    let mut draft = Draft::new(Grid::empty(shape));
    for cell in shape.cells() {
        let pair = &packed[2 * cell.index()..][..2];
        match usize::from_str_radix(pair, 36) {
            Ok(clue @ 0..=9) => draft.clues.set(cell, Digit::new(clue)),
            Ok(entry @ 10..=18) => draft.entries.push(Candidate::new(cell, Digit::from_index(entry - 10))),
            Ok(mask @ 19..=529) => draft.notes.push((cell, DigitSet::from_bits(mask as u64 - 18))),
            _ => return Err(Stray::new(shape, cell.index(), pair).cause),
        }
    }
    Ok(draft)
}
