//! Opening and closing dialogs and panels, and lending the board to a panel.

use leptos::prelude::*;
use leptos::task::spawn_local;
use sudoku_core::Shape;

use crate::on_demand::{self, Request};
use crate::state::{App, Hand, Message, Selection, Stage, Tone, Viewport};

impl App {
    /// Hands something to the on-demand part of the page.
    pub fn request(self, request: Request) {
        spawn_local(async move {
            if let Err(error) = on_demand::load_and_handle(self, request).await {
                self.stop_waiting();
                self.say(Message::warning(error.to_string()));
            }
        });
    }

    /// Opens a dialog in place of any other.
    pub fn show_dialog(self, dialog: impl Into<ViewFn>) {
        self.dialog.set(Some(dialog.into()));
    }

    pub fn close_dialog(self) {
        // Closing the element, rather than only removing it, hands the focus back to where it was.
        if let Some(dialog) = crate::browser::find("dialog.dialog") {
            wasm_bindgen::JsCast::unchecked_into::<web_sys::HtmlDialogElement>(dialog).close();
        }
        self.dialog.set(None);
    }

    /// Opens a panel in place of any dialog or other panel.
    pub fn show_panel(self, panel: impl Into<ViewFn>) {
        self.close_dialog();
        self.close_panel();
        self.clock.is_paused.set(false);
        self.panel.set(Some(panel.into()));
    }

    /// Closes the panel, and takes back the board from it.
    pub fn close_panel(self) {
        self.panel.set(None);
        self.overlay.set(None);
        self.watched.set_value(Vec::new());
        let was_staged = self.table.stage.read_untracked().is_some();
        if was_staged {
            self.set_stage(None);
        }
        // The message was about the panel.
        if was_staged || self.message.read_untracked().tone == Tone::Unseen {
            self.say(Message::default());
        }
    }

    /// Puts another game on the board until the panel closes. The player's own clock stops meanwhile.
    pub fn set_stage(self, stage: Option<Stage>) {
        self.finish_number();
        let before = self.shape();
        self.table.stage.set(stage);
        self.adapt_to_board(before);
    }

    /// Forgets whatever refers to cells or digits that the board may no longer have.
    pub(super) fn adapt_to_board(self, before: Shape) {
        self.hand.update(|hand| *hand = Hand { tool: hand.tool, colour: hand.colour, ..Hand::default() });
        if self.shape() != before {
            self.selection.set(Selection::default());
            self.viewport.update(|viewport| *viewport = Viewport { room: viewport.room, ..Viewport::default() });
        }
    }
}
