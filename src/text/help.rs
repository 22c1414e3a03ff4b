//! What hints and the solver say, apart from the proofs, which the steps word themselves.

use sudoku_core::step::Mark;
use sudoku_core::step::evidence::Need;
use sudoku_core::{Candidate, CellId, Naming, Step};

use super::{capitalised, list};

/// More names than this are summed up.
const MOST_NAMED: usize = 5;

pub const BOARD_IS_LENT: &str = "Close the panel to get a hint for your own game.";
pub const NO_STEP_LEFT: &str = "The puzzle is solved: there is no step left.";
pub const OUT_OF_TIME: &str = "No step was found in the time allowed. You can still have a cell filled in.";
pub const STUCK: &str =
    "Logic has run out: no technique known here makes progress. You can still have a cell filled in.";

fn some(names: impl ExactSizeIterator<Item = String>) -> String {
    let more = names.len().saturating_sub(MOST_NAMED);
    list(names.take(MOST_NAMED).chain((more > 0).then(|| format!("{more} more"))))
}

fn cells(cells: &[CellId], naming: Naming) -> String {
    some(cells.iter().map(|&cell| naming.cell(cell)))
}

pub fn wrong_entries(wrong: &[CellId], has_solution: bool, naming: Naming) -> String {
    let (noun, verb) = match (wrong.len(), has_solution) {
        (1, true) => ("entry", "is wrong"),
        (_, true) => ("entries", "are wrong"),
        (1, false) => ("entry", "clashes"),
        (_, false) => ("entries", "clash"),
    };
    format!("The {noun} at {} {verb}, so nothing sound can follow from this board.", cells(wrong, naming))
}

pub fn wrong_notes(wrong: &[CellId], naming: Naming) -> String {
    format!("The notes at {} have lost the true digit, and would lead you astray.", cells(wrong, naming))
}

pub fn dead_end(need: Need, naming: Naming) -> String {
    let lack = match need {
        Need::Cell(cell) => format!("{} has no candidate left", naming.cell(cell)),
        Need::Place(house, digit) => {
            format!("{} has no place left for {}", capitalised(&naming.house(house)), naming.digit(digit))
        }
    };
    format!("{lack}, so the board as it stands has no solution.")
}

pub fn applied(step: &Step, naming: Naming) -> String {
    let each = |candidates: &[Candidate], word: &str| {
        some(candidates.iter().map(|it| format!("{} {word} {}", naming.digit(it.digit), naming.cell(it.cell))))
    };
    if step.placements.is_empty() {
        format!("Removed {}.", each(&step.removals, "from"))
    } else {
        format!("Placed {}.", each(&step.placements, "at"))
    }
}

/// The style of a mark, and its line in the legend.
pub fn mark(mark: Mark) -> (&'static str, &'static str) {
    match mark {
        Mark::Fin => ("fin", "exception"),
        Mark::True => ("true", "would be true"),
        Mark::False => ("false", "would be false"),
        Mark::ColourA => ("colour-a", "colour A"),
        Mark::ColourB => ("colour-b", "colour B"),
        Mark::ColourC => ("colour-c", "colour C"),
        Mark::ColourD => ("colour-d", "colour D"),
        Mark::Remove => ("remove", "remove"),
        Mark::Place => ("place", "place"),
        _ => ("pattern", "pattern"),
    }
}

/// `12,345`.
pub fn grouped(number: u64) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}
