//! Every command that has no button of its own.

use leptos::prelude::*;
use sudoku_core::HouseKind;

use super::{Instructions, SettingsDialog};
use crate::components::panels;
use crate::components::widgets::Dialog;
use crate::input::{Command, letters_are_symbols};
use crate::on_demand::Request;
use crate::state::{App, use_app};

/// A label, its key and what it does.
type Item = (&'static str, &'static str, fn(App));

const PLAY: &[Item] = &[
    ("Daily puzzles", "", |app| app.show_dialog(super::Daily)),
    ("Restart this puzzle", "", |app| app.restart(app.mode())),
    ("Save", "Ctrl+S", |app| app.run(Command::Save)),
];

const SHARE: &[Item] = &[
    ("Upload a file", "", |_| _ = crate::browser::find("#upload").map(|input| input.click())),
    ("Enter a puzzle", "", |app| crate::components::panels::enter_puzzle(app, app.shape(), app.mode())),
    ("Download or copy", "", |app| app.show_dialog(super::Download)),
    ("Share", "", |app| app.show_dialog(super::Share)),
    ("Print", "", |app| app.show_dialog(super::Print)),
];

const HELP: &[Item] = &[
    ("Teach the next step", "T", |app| app.run(Command::Open(Request::Teach))),
    ("Fill this cell", "H", |app| app.run(Command::Answer)),
    ("Possible values", "S", |app| app.run(Command::PossibleValues)),
    ("All steps now", "", panels::list_steps),
    ("Solving path", "", panels::show_path),
    ("Solver", "", panels::show_solver),
];

const BOARD: &[Item] = &[
    ("Go to a cell", "G", |app| app.run(Command::Open(Request::GoTo))),
    ("Next empty cell", "J", |app| app.run(Command::NextBlank { backwards: false })),
    ("Select all", "Ctrl+A", |app| app.run(Command::SelectAll)),
    ("Read the row", "R", |app| app.run(Command::Read(HouseKind::Row))),
    ("Read the column", "L", |app| app.run(Command::Read(HouseKind::Column))),
    ("Read the box", "B", |app| app.run(Command::Read(HouseKind::Box))),
];

const LEARN: &[Item] = &[
    ("The rules", "", |app| app.show_dialog(super::Rules)),
    ("Lessons", "", |app| app.show_dialog(super::Lessons)),
    ("Practice", "", |app| app.show_dialog(super::Practice)),
    ("Review this game", "", panels::review_own_game),
    ("Instructions", "?", |app| app.show_dialog(Instructions)),
];

const YOURS: &[Item] = &[
    ("My games", "", |app| app.show_dialog(super::MyGames)),
    ("Statistics", "", |app| app.show_dialog(super::Statistics)),
    ("Settings", "", |app| app.show_dialog(SettingsDialog)),
];

#[component]
pub fn Menu() -> impl IntoView {
    let app = use_app();
    let takes_alt = letters_are_symbols(app.naming.get_untracked());
    let item = move |&(label, key, act): &'static Item| {
        let choose = move |_| {
            app.close_dialog();
            act(app);
        };
        let alt = (takes_alt && key.chars().all(char::is_alphabetic)).then_some("Alt+");
        let key = (!key.is_empty()).then(|| view! { <kbd aria-hidden="true">{alt}{key}</kbd> });
        view! { <button on:click=choose>{label}{key}</button> }
    };
    let sections = [
        ("Play", PLAY),
        ("Yours", YOURS),
        ("Help", HELP),
        ("Learn", LEARN),
        ("In and out", SHARE),
        ("Board", BOARD),
    ]
    .map(|(heading, items)| view! { <section><h3>{heading}</h3>{items.iter().map(item).collect_view()}</section> });
    view! {
        <Dialog title="Menu" wide=true>
            <div class="menu">{sections}</div>
        </Dialog>
    }
}
