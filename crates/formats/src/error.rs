//! Why input was refused.

use std::fmt;

use sudoku_core::{Clash, MAX_SIZE};

use crate::{MAX_BYTES, MAX_NESTING};

/// Input that holds no puzzle, or one that cannot be trusted.
#[derive(Clone, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct ReadError {
    /// The line at fault, from 1, where there is one.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: Cause,
}

/// What is wrong with some input.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// There is nothing but comments and prose.
    #[error("no puzzle was found")]
    NoPuzzle,
    /// The input breaks the rules of its format, in the way described.
    #[error("{0}")]
    Malformed(String),
    /// Two clues clash.
    #[error("the clues clash: {0}")]
    Clash(Clash),
    /// The solution that came with a puzzle does not solve it, for the reason given.
    #[error("the solution is wrong: {0}")]
    WrongSolution(String),
    /// The puzzle has the named rules besides, or instead of, the classic ones.
    #[error("this is a variant ({0}), and only classic Sudoku can be played")]
    Variant(String),
    /// There are more than [`MAX_BYTES`].
    #[error("the input is larger than the limit of {} MiB", MAX_BYTES >> 20)]
    TooManyBytes,
    /// The grid would have this size.
    #[error("the grid is {0}×{0}, and the limit is {MAX_SIZE}×{MAX_SIZE}")]
    TooLargeGrid(usize),
    /// Brackets or elements nest more than [`MAX_NESTING`] deep.
    #[error("the data is nested deeper than the limit of {MAX_NESTING}")]
    TooDeep,
    /// The bytes could not be fetched.
    #[error("{0}")]
    Io(String),
}

impl Cause {
    pub(crate) fn at(self, line: usize) -> ReadError {
        ReadError { line: Some(line), cause: self }
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause }
    }
}

impl From<std::io::Error> for ReadError {
    fn from(error: std::io::Error) -> Self {
        Cause::Io(error.to_string()).into()
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(formatter, "line {line}: {}", self.cause),
            None => self.cause.fmt(formatter),
        }
    }
}

impl std::error::Error for ReadError {}

/// A [`Cause::Malformed`], with the arguments of `format!`.
macro_rules! malformed {
    ($($message:tt)*) => { $crate::Cause::Malformed(format!($($message)*)) };
}
pub(crate) use malformed;

/// A piece of the input for a message: short, and with nothing in it that a terminal would obey.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 24;
    let mut shown = String::new();
    for character in text.chars().take(LONGEST) {
        if character.is_control() { shown.extend(character.escape_unicode()) } else { shown.push(character) }
    }
    format!("'{shown}{}'", if text.chars().nth(LONGEST).is_some() { "…" } else { "" })
}

/// `1 cell`, `2 cells`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
