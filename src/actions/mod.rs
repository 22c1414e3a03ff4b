//! What the page does with a command: methods of [`App`], a file for each concern.

pub mod games;
mod jobs;
mod keeping;
pub mod library;
mod navigate;
mod opening;
mod play;
mod rescue;
mod slots;
mod write;

use leptos::prelude::*;
use sudoku_core::{Move, NoteKind, Shape};

use crate::input::Command;
use crate::state::{App, Tool};

impl App {
    /// Carries out a command.
    pub fn run(self, command: Command) {
        untrack(|| {
            if self.admits(&command) && !self.continue_number(&command) {
                self.dispatch(command);
            }
        });
    }

    /// The shape of the board, without following it.
    pub fn shape(self) -> Shape {
        self.naming.get_untracked().shape()
    }

    /// While the board is hidden, only commands that do not need it go through.
    fn admits(self, command: &Command) -> bool {
        let needs_board = match command {
            Command::Open(request) => request.needs_board(),
            Command::Save | Command::TogglePause => false,
            _ => true,
        };
        !needs_board || !(self.is_waiting.get() || self.clock.is_paused.get())
    }

    fn dispatch(self, command: Command) {
        match command {
            Command::Digit(digit, held) => self.write(digit, held),
            Command::Figure(figure, held) => self.type_figure(figure, held),
            Command::Confirm => self.hand.get().armed.into_iter().for_each(|digit| self.write(digit, None)),
            Command::Erase | Command::Blank => self.erase(),
            Command::Undo(steps) => self.retrace(Move::Undo(steps)),
            Command::Redo => self.retrace(Move::Redo),
            Command::UseTool(tool) => self.use_tool(tool),
            Command::ToggleNotes if self.hand.get().tool == Tool::Digit => self.use_tool(Tool::Note(NoteKind::Centre)),
            Command::ToggleNotes => self.use_tool(Tool::Digit),
            Command::FillNotes => _ = self.play(Move::FillNotes(self.shape().cells().collect())),
            Command::Bookmark => self.bookmark(),

            Command::Select(cell) => self.steer(|selection| selection.select(cell)),
            Command::Go { motion, extend } => self.steer(|selection| selection.go(self.shape(), motion, extend)),
            Command::NextBlank { backwards } => self.next_blank(backwards),
            Command::SelectAll => self.reselect(|selection| selection.select_all(self.shape(), |_| true)),
            Command::Escape if self.selection.read().current().is_none() => self.close_panel(),
            Command::Unselect | Command::Escape => self.reselect(|selection| selection.clear()),

            Command::Answer => self.answer(),
            Command::PossibleValues => self.say_possible_values(),
            Command::Read(kind) => self.read_house(kind),

            Command::ZoomIn => self.zoom(|cell| cell + cell.div_ceil(4)),
            Command::ZoomOut => self.zoom(|cell| cell - cell.div_ceil(5)),
            Command::ZoomToFit => self.zoom(|_| 0),
            Command::TogglePause => self.toggle_pause(),
            Command::Save => self.save_and_confirm(),
            Command::Open(request) => self.request(request),
        }
    }
}
