//! Moving the selection and the view.

use leptos::prelude::*;
use sudoku_core::{CellId, HouseKind};
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement};

use crate::browser;
use crate::state::{App, Message, Selection};
use crate::text;

impl App {
    /// Whether the board has zoom controls and a minimap.
    pub fn is_large(self) -> bool {
        self.naming.get().shape().size() > 12
    }

    /// Changes the selection.
    pub fn reselect(self, change: impl FnOnce(&mut Selection)) {
        self.finish_number();
        let mut selection = self.selection.get_untracked();
        change(&mut selection);
        self.selection.set(selection);
        self.hand.update(|hand| (hand.probe, hand.asked_for_crosses) = (None, false));
    }

    /// Changes the selection from the keyboard or a button: the view and the focus follow it.
    pub(super) fn steer(self, change: impl FnOnce(&mut Selection)) {
        self.reselect(change);
        self.reveal_cursor();
        self.focus_cursor();
    }

    pub fn focus_cursor(self) {
        let (shape, cursor) = (self.shape(), self.selection.read_untracked().cursor());
        let row = browser::find("[role=grid]").and_then(|grid| grid.children().item(shape.row_of(cursor) as u32));
        let cell = row.and_then(|row| row.children().item(shape.column_of(cursor) as u32));
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        _ = cell.map(|cell| cell.unchecked_into::<HtmlElement>().focus_with_options(&options));
    }

    pub fn reveal_cursor(self) {
        if let Some(cursor) = self.selection.read_untracked().current() {
            self.reveal(&[cursor]);
        }
    }

    /// Brings cells into view, and keeps them there through a resize until the panel closes.
    pub fn watch(self, cells: Vec<CellId>) {
        self.reveal(&cells);
        self.watched.set_value(cells);
    }

    /// Scrolls as little as brings these cells into view. If they cannot all fit, the first of them wins.
    pub fn reveal(self, cells: &[CellId]) {
        let (shape, before) = (self.shape(), self.viewport.get_untracked());
        let mut viewport = before;
        for &cell in cells.iter().rev() {
            for (axis, line) in [shape.column_of(cell), shape.row_of(cell)].into_iter().enumerate() {
                viewport.reveal(shape.size(), axis, line..line + 1);
            }
        }
        if viewport != before {
            self.viewport.set(viewport);
        }
    }

    /// Selects every cell with the same digit as this one.
    pub fn select_equal(self, cell: CellId) {
        let board = untrack(|| self.table.with(|game| game.board().clone()));
        if board[cell].is_some() {
            self.reselect(|selection| {
                selection.select(cell);
                selection.select_all(board.shape(), |other| board[other] == board[cell]);
            });
        }
    }

    pub(super) fn next_blank(self, backwards: bool) {
        let from = self.selection.read().current();
        let blanks: Vec<_> = self.table.with(|game| game.board().blanks().collect());
        let next = if backwards {
            blanks.iter().rfind(|&&cell| Some(cell) < from).or(blanks.last())
        } else {
            blanks.iter().find(|&&cell| Some(cell) > from).or(blanks.first())
        };
        match next {
            Some(&cell) => self.steer(|selection| selection.select(cell)),
            None => self.say(Message::plain(text::NO_BLANK)),
        }
    }

    pub(super) fn read_house(self, kind: HouseKind) {
        if let Some(cell) = self.selected_cell() {
            self.say(Message::plain(self.table.with(|game| text::house_contents(game, cell, kind, self.naming.get()))));
        }
    }

    pub(super) fn zoom(self, resize: impl FnOnce(usize) -> usize) {
        if self.is_large() {
            let size = self.shape().size();
            self.viewport.update(|view| view.zoom_to(size, resize(view.cell(size)), view.room.map(|room| room / 2)));
            self.reveal_cursor();
        }
    }
}
