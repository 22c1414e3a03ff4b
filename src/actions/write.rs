//! Turning digits into moves on the selected cells.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use sudoku_core::{Candidate, CellId, Colour, Digit, Game, Move, Outcome, Symbols};

use crate::input::{Command, letters_are_symbols};
use crate::on_demand::Request;
use crate::state::{App, Message, Tool};
use crate::text;

/// Milliseconds in which a second figure still belongs to the first.
const NUMBER_PAUSE: u32 = 800;

thread_local! {
    static NUMBER_TIMER: RefCell<Option<Timeout>> = const { RefCell::new(None) };
}

impl App {
    pub(super) fn write(self, digit: Digit, held: Option<Tool>) {
        let (hand, tidy) = (self.hand.get(), self.aids().tidy_notes);
        if letters_are_symbols(self.naming.get()) && !self.shape().digits().contains(digit) {
            let refusal = self.table.with(|game| text::outcome(game, &Outcome::Invalid, self.naming.get()));
            return self.say(refusal.offering("Here letter commands take Alt", Command::Open(Request::Instructions)));
        }
        let Some(cells) = self.selected_cells() else { return };
        let colour = Colour::new(digit.get());
        let action = self.table.with(|game| match held.unwrap_or(hand.tool) {
            Tool::Digit => Some(game.digit_move(&cells, digit, tidy)),
            Tool::Note(kind) => Some(game.note_move(&cells, kind, digit)),
            Tool::Colour => Some(game.paint_move(&cells, None, colour?)),
            Tool::NoteColour => Some(game.paint_move(&cells, Some(digit), hand.colour.or(Colour::new(1))?)),
        });
        if let Some(Move::Paint { digit: None, .. }) = action {
            self.hand.write().colour = colour;
        }
        match action {
            Some(action) => self.play_at_cursor(action),
            None => _ = self.report(Outcome::Invalid),
        }
    }

    pub(super) fn erase(self) {
        self.selected_cells().into_iter().for_each(|cells| self.play_at_cursor(Move::Erase(cells)));
    }

    pub(super) fn type_figure(self, figure: usize, held: Option<Tool>) {
        let naming = self.naming.get();
        let paints = held.unwrap_or(self.hand.get().tool) == Tool::Colour;
        let may_go_on = naming.symbols() == Symbols::Numbers && naming.shape().size() > 9 && !paints;
        match Digit::new(figure) {
            None => self.erase(),
            Some(_) if may_go_on && self.selection.read().current().is_some() => {
                self.hand.write().typed = Some((figure, held));
                NUMBER_TIMER.set(Some(Timeout::new(NUMBER_PAUSE, move || self.finish_number())));
            }
            Some(digit) => self.write(digit, held),
        }
    }

    /// Lets a number that is being typed take the command, and tells whether it did. Any other command ends it first.
    pub(super) fn continue_number(self, command: &Command) -> bool {
        let Some((tens, held)) = self.hand.get().typed else { return false };
        match *command {
            Command::Figure(units, _) => {
                self.hand.write().typed = Some((10 * tens + units, held));
                self.finish_number();
            }
            Command::Erase | Command::Escape | Command::Undo(_) => self.hand.write().typed = None,
            Command::Confirm => self.finish_number(),
            _ => {
                self.finish_number();
                return false;
            }
        }
        true
    }

    pub fn finish_number(self) {
        let Some((number, held)) = self.hand.get_untracked().typed else { return };
        self.hand.write().typed = None;
        untrack(|| match Digit::new(number) {
            Some(digit) => self.write(digit, held),
            None => _ = self.report(Outcome::Invalid),
        });
    }

    pub(super) fn use_tool(self, tool: Tool) {
        self.hand.write().tool = tool;
        self.say(Message::plain(text::tool_in_use(tool)));
    }

    /// Fills the selected cell with its answer.
    pub(super) fn answer(self) {
        if self.table.with(|game| game.status().is_over()) {
            self.report(Outcome::Over);
        } else if !self.table.with(Game::allows_help) {
            self.report(Outcome::NoHelp);
        } else if let Some(cell) = self.selected_cell() {
            match self.table.with(|game| game.answer(cell)) {
                Some(digit) => self.place_answer(Candidate { cell, digit }),
                None => self.request(Request::SearchAnswer(cell)),
            }
        }
    }

    pub fn place_answer(self, answer: Candidate) {
        self.play_at_cursor(Move::answer(answer, untrack(|| self.aids().tidy_notes)));
    }

    pub(super) fn say_possible_values(self) {
        if !self.table.with(Game::allows_help) {
            self.report(Outcome::NoHelp);
        } else if let Some(cell) = self.selected_cell() {
            self.hand.write().asked_for_crosses = true;
            self.say(self.table.with(|game| text::possible_values(game, cell, self.naming.get())));
        }
    }

    /// The cursor, or a word to the player if nothing is selected.
    pub(super) fn selected_cell(self) -> Option<CellId> {
        let cell = self.selection.read().current();
        if cell.is_none() {
            self.say(Message::plain(text::SELECT_A_CELL));
        }
        cell
    }

    fn selected_cells(self) -> Option<Vec<CellId>> {
        self.selected_cell().map(|_| self.selection.read().cells().to_vec())
    }

    fn play_at_cursor(self, action: Move) {
        self.play(action);
        self.reveal_cursor();
    }
}
