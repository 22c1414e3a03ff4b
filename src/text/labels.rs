//! Names for what is on the screen, most of all for screen readers.

use std::fmt::Write;

use sudoku_core::{CellId, CellState, Colour, Game, Naming, NoteKind};

use super::capitalised;
use crate::state::Tool;

const COLOURS: [&str; Colour::COUNT] = ["green", "violet", "orange", "sky", "pink", "lime", "brown", "grey", "aqua"];

pub fn colour_name(colour: Colour) -> &'static str {
    COLOURS[colour.number() - 1]
}

/// A cell's place, value, notes and troubles.
pub fn cell_label(cell: CellId, state: &CellState, naming: Naming) -> String {
    let mut label = naming.cell(cell);
    let mut add = |part: &str, detail: &str| _ = write!(label, ", {part}{detail}");
    match state.value {
        Some(digit) => add(&naming.digit(digit), if state.is_clue { ", clue" } else { "" }),
        None => add("empty", ""),
    }
    for (kind, name) in [(NoteKind::Centre, "notes "), (NoteKind::Corner, "corner marks ")] {
        let spoken = |digit| match state.marks.candidate_colour(digit) {
            Some(colour) => format!("{} in {}", naming.digit(digit), colour_name(colour)),
            None => naming.digit(digit),
        };
        let notes: Vec<_> = state.marks.notes(kind).iter().map(spoken).collect();
        if !notes.is_empty() {
            add(name, &notes.join(" "));
        }
    }
    if let Some(colour) = state.marks.colour() {
        add("coloured ", colour_name(colour));
    }
    if let Some(digit) = state.only_value {
        add("only possible value ", &naming.digit(digit));
    }
    if state.clashes {
        add("clashes", "");
    }
    if state.locked {
        add("locked", "");
    }
    label
}

/// `Casual 9×9`.
pub fn game_title(game: &Game) -> String {
    match game.setup().level() {
        Some(level) => format!("{} {}", capitalised(level.name()), game.shape()),
        None => game.shape().to_string(),
    }
}

pub fn tool_in_use(tool: Tool) -> &'static str {
    match tool {
        Tool::Digit => "Notes off: a digit fills the cell.",
        Tool::Note(NoteKind::Centre) => "Notes on: a digit is pencilled in.",
        Tool::Note(NoteKind::Corner) => "Corner marks on.",
        Tool::Colour => "Colours on: 1 to 9 colour the cell.",
        Tool::NoteColour => "Note colours on: a digit's note takes the last colour used.",
    }
}
