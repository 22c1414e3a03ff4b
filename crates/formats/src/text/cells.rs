//! The three ways in which a line is cut into cells.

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

/// Whether a word could be one cell: a character or a small number.
pub(super) fn is_cell(word: &str) -> bool {
    word.chars().nth(1).is_none() || number(word).is_some()
}

/// The value of a word of one or two digits, which a spreadsheet may have given decimals. `-1` is a blank.
pub(super) fn number(word: &str) -> Option<u8> {
    let whole = match word.split_once('.') {
        Some((whole, "0" | "00")) => whole,
        _ => word,
    };
    match *whole.as_bytes() {
        [b'-', b'1'] => Some(0),
        [units @ b'0'..=b'9'] => Some(units - b'0'),
        [tens @ b'0'..=b'9', units @ b'0'..=b'9'] => Some((tens - b'0') * 10 + units - b'0'),
        _ => None,
    }
}

/// Whether a line is words for people, rather than cells that may have gone wrong.
pub(super) fn is_prose(line: &str) -> bool {
    let is_mark = |c: char| c.is_ascii_digit() || matches!(c, '.' | '_' | '*');
    let is_wordy = |word: &str| word.chars().filter(|&c| c.is_alphabetic() && !matches!(c, 'x' | 'X')).count() >= 2;
    let words = words(line);
    let has_run_of_cells = words.iter().any(|word| word.matches(is_mark).count() >= 16 && !word.contains('/'))
        || words.iter().filter(|word| word.chars().all(is_mark)).count() >= 16
        || words.iter().any(|word| word.len() > 64 && !word.contains('/'));
    let has_letters = line.chars().any(|c| c.is_alphabetic() && !c.is_ascii());
    (has_letters || words.iter().copied().any(is_wordy)) && !has_run_of_cells
}
