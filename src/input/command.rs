//! Everything that a key, a button or a menu item can ask for.

use sudoku_core::{CellId, Digit, HouseKind};

use crate::on_demand::Request;
use crate::state::{Motion, Tool};

#[derive(Clone, PartialEq, Debug)]
pub enum Command {
    /// A whole digit, with the tool that held keys stand for.
    Digit(Digit, Option<Tool>),
    /// One figure, 0 to 9, of a number that may have two.
    Figure(usize, Option<Tool>),
    /// Ends a number that is being typed, or writes the armed digit.
    Confirm,
    Erase,
    /// Erases too, but ends a number that is being typed rather than dropping it.
    Blank,
    Undo(usize),
    Redo,
    UseTool(Tool),
    ToggleNotes,
    FillNotes,
    Bookmark,

    Select(CellId),
    Go {
        motion: Motion,
        extend: bool,
    },
    NextBlank {
        backwards: bool,
    },
    SelectAll,
    Unselect,
    /// Unselects, or with nothing selected closes the panel.
    Escape,

    Answer,
    PossibleValues,
    Read(HouseKind),

    ZoomIn,
    ZoomOut,
    ZoomToFit,
    TogglePause,
    Save,
    Open(Request),
}
