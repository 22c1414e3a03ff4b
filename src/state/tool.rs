//! What a digit does, and what is half done.

use sudoku_core::{Candidate, Colour, Digit, NoteKind};

/// What a digit writes.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
pub enum Tool {
    #[default]
    Digit,
    Note(NoteKind),
    /// The digit chooses a colour for the cells.
    Colour,
    /// The digit chooses a note, which takes the last colour used.
    NoteColour,
}

impl Tool {
    /// The tool that held keys stand for. It is read from each event, so that no modifier can stick.
    pub fn held(shift: bool, control: bool) -> Option<Self> {
        match (shift, control) {
            (false, false) => None,
            (true, false) => Some(Self::Note(NoteKind::Corner)),
            (false, true) => Some(Self::Note(NoteKind::Centre)),
            (true, true) => Some(Self::Colour),
        }
    }
}

/// The state of input between moves. None of it is saved.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
pub struct Hand {
    pub tool: Tool,
    /// The last colour used.
    pub colour: Option<Colour>,
    /// In digit-first entry, the digit that a click writes.
    pub armed: Option<Digit>,
    /// Whether a plain click adds to the selection, for screens with no Ctrl key.
    pub selects_several: bool,
    /// The first figure of a number, with the tool held for it.
    pub typed: Option<(usize, Option<Tool>)>,
    /// The digit whose blockers are shown.
    pub probe: Option<Candidate>,
    /// Whether Paper's crosses were asked for in this cell.
    pub asked_for_crosses: bool,
}
