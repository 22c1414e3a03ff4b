//! The three ways in which a line is cut into cells.

use sudoku_core::MAX_SIZE;

/// What stands between words: spaces, the bars of a drawing, and the punctuation of lists.
pub(super) fn is_separator(character: char) -> bool {
    matches!(character, ' ' | '\t' | '|' | '!' | ',' | ';' | '"' | '\'' | '[' | ']' | '{' | '}' | '(' | ')' | '\x1a')
}

/// A cell for each word.
pub(super) fn words(line: &str) -> Vec<&str> {
    line.split(is_separator).filter(|word| !word.is_empty()).collect()
}

/// A cell for each character.
pub(super) fn characters(line: &str) -> Vec<&str> {
    line.matches(|character| !is_separator(character)).collect()
}

/// A cell for each field, which may be empty.
pub(super) fn fields(line: &str, delimiter: char) -> Vec<&str> {
    line.split(delimiter).map(|field| field.trim_matches(is_separator)).collect()
}

/// What the fields of a line are separated by, if it has any.
pub(super) fn delimiter(line: &str) -> Option<char> {
    [';', ',', '\t'].into_iter().find(|&delimiter| line.contains(delimiter))
}

/// What a failed formula left in a row of cells. It would otherwise pass for the start of a comment.
pub(super) fn spreadsheet_error(line: &str) -> Option<&'static str> {
    const ERRORS: [&str; 7] = ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];
    let error = |field: &str| ERRORS.into_iter().find(|error| error.trim_end_matches('!') == field);
    let fields = fields(line, line.contains('#').then(|| delimiter(line))??);
    let is_row = fields.len() >= 4 && fields.iter().all(|field| is_cell(field) || error(field).is_some());
    fields.into_iter().find_map(error).filter(|_| is_row)
}

/// Whether a word could be one cell: a character or a small number.
pub(super) fn is_cell(word: &str) -> bool {
    word.chars().nth(1).is_none() || number(word).is_some()
}

/// The value of a word of one or two digits, also as a spreadsheet may format it: `7.0`, `7E+00`. `-1` is a blank.
pub(super) fn number(word: &str) -> Option<u8> {
    match *word.as_bytes() {
        [units @ b'0'..=b'9'] => Some(units - b'0'),
        [tens @ b'0'..=b'9', units @ b'0'..=b'9'] => Some((tens - b'0') * 10 + units - b'0'),
        [b'-', b'1'] | [b'-', b'1', b'.', b'0'] => Some(0),
        [b'0'..=b'9', _, _, ..] if word.ends_with(".0") || word.ends_with(".00") || word.contains("E+0") => {
            word.parse().ok().filter(|&value: &f32| value.fract() == 0.0 && value < 100.0).map(|value| value as u8)
        }
        _ => None,
    }
}

/// Whether a line is words for people, rather than cells that may have gone wrong.
pub(super) fn is_prose(line: &str) -> bool {
    let words = words(line);
    let is_letter = |c: char| c.is_alphabetic() && !matches!(c, 'x' | 'X');
    let is_wordy =
        |word: &str| word.matches(is_letter).count() >= 2 || word.contains(|c: char| is_letter(c) && !c.is_ascii());
    let wordy = words.iter().filter(|word| is_wordy(word)).count();
    let cells = words.iter().filter(|word| is_cell(word) && !is_wordy(word)).count();
    let names_columns = words.len() >= 4 && words.iter().all(|word| word.starts_with(is_letter)) && words.is_sorted();
    (wordy > 0 && (cells < 4 || cells <= 2 * wordy) || names_columns) && !words.iter().copied().any(is_run_of_cells)
}

/// Whether a word looks like many cells side by side, and not like a checksum, a date or an address.
pub(crate) fn is_run_of_cells(word: &str) -> bool {
    let digits = word.matches(|c: char| c.is_ascii_digit()).count();
    let blanks = word.matches(['.', '_', '*']).count();
    let is_dense = word.len() >= 16 && 5 * (digits + blanks) >= 4 * word.len() && !word.contains([':', '-']);
    let is_sparse = word.len() >= 9 && 4 * blanks >= word.len();
    word.is_ascii() && !word.contains('/') && (word.len() > MAX_SIZE || digits > 0 && (is_dense || is_sparse))
}
