//! The listeners on the window: keys, and puzzles that are pasted, dropped or linked.

use std::cell::Cell;
use std::rc::Rc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DragEvent, Element, Event, KeyboardEvent};

use super::Command;
use super::keys::{self, Stroke};
use crate::browser::{links, on};
use crate::on_demand::Request;
use crate::state::App;

/// Windows fakes a release of Shift just before a number pad key. No finger is this quick, in milliseconds.
const FAKE_RELEASE: f64 = 30.0;

const TEXT_FIELDS: &str = "input:not([type=checkbox],[type=radio],[type=range],[type=file]), textarea, select";

pub fn listen(app: App) {
    listen_for_keys(app);
    on(&window(), "hashchange", move |_: Event| {
        links::take().into_iter().for_each(|link| app.request(Request::Link(link)))
    });
    on(&window(), "paste", move |event: ClipboardEvent| {
        let Some(data) = event.clipboard_data().filter(|_| !is_within(&event, TEXT_FIELDS)) else { return };
        let text = data.get_data("text/plain").ok().filter(|text| !text.trim().is_empty());
        let file = data.files().and_then(|files| files.get(0));
        if let Some(request) = file.map(Request::file).or(text.map(Request::Text)) {
            event.prevent_default();
            app.request(request);
        }
    });
    on(&window(), "dragover", |event: DragEvent| event.prevent_default());
    on(&window(), "drop", move |event: DragEvent| {
        let Some(data) = event.data_transfer() else { return };
        let text = data.get_data("text/plain").ok().filter(|text| !text.is_empty() && !is_within(&event, TEXT_FIELDS));
        if let Some(request) =
            data.files().and_then(|files| files.get(0)).map(Request::file).or(text.map(Request::Text))
        {
            event.prevent_default();
            app.request(request);
        }
    });
}

fn listen_for_keys(app: App) {
    let has_plain_digits = Cell::new(false);
    let shift_released = Rc::new(Cell::new(f64::NEG_INFINITY));
    let released = Rc::clone(&shift_released);
    on(&window(), "keyup", move |event: KeyboardEvent| {
        if event.key() == "Shift" {
            released.set(event.time_stamp());
        }
    });
    on(&window(), "keydown", move |event: KeyboardEvent| {
        // Autofill sends a bare `Event` under this name.
        if !event.has_type::<KeyboardEvent>() || belongs_elsewhere(app, &event) {
            return;
        }
        let (key, code) = (event.key(), event.code());
        // AltGr types a character, though Windows reports it as Ctrl and Alt.
        let plain = event.get_modifier_state("AltGraph") && key.is_ascii();
        let stroke = Stroke {
            key: &key,
            code: &code,
            shift: event.shift_key(),
            control: !plain && (event.ctrl_key() || event.meta_key()),
            alt: !plain && event.alt_key(),
            shift_hidden: event.get_modifier_state("NumLock")
                || event.time_stamp() - shift_released.get() < FAKE_RELEASE,
            has_plain_digits: has_plain_digits.get(),
        };
        if code.starts_with("Digit") && !stroke.shift && !stroke.control {
            has_plain_digits.set(stroke.typed_figure().is_some() && !event.get_modifier_state("CapsLock"));
        }
        let Some(command) = keys::command(stroke, app.naming.get_untracked()) else { return };
        if is_for_the_board(app, &event, &command) {
            event.prevent_default();
            app.run(command);
        }
    });
}

fn belongs_elsewhere(app: App, event: &KeyboardEvent) -> bool {
    event.is_composing()
        || event.default_prevented()
        || is_within(event, TEXT_FIELDS)
        || is_within(event, "dialog")
        || app.dialog.read_untracked().is_some()
}

fn is_for_the_board(app: App, event: &KeyboardEvent, command: &Command) -> bool {
    match command {
        Command::Confirm | Command::Unselect => !is_within(event, "button, a, input, summary"),
        Command::Go { .. } => !is_within(event, "input, [data-scrolls]:focus"),
        // Ctrl with a digit switches tabs, and is only borrowed while it has a cell to write in.
        Command::Figure(..) if event.ctrl_key() || event.meta_key() => {
            app.selection.read_untracked().current().is_some()
        }
        // A held key would spend chances or hints by the dozen.
        Command::Figure(..) | Command::Digit(..) | Command::Answer => !event.repeat(),
        _ => true,
    }
}

fn is_within(event: &Event, selector: &str) -> bool {
    let element = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    element.is_some_and(|element| matches!(element.closest(selector), Ok(Some(_))))
}
