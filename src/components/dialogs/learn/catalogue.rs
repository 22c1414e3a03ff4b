//! Choosing a technique to read about or to practise.

use std::cell::Cell;

use leptos::prelude::*;
use sudoku_core::{Level, Technique};
use sudoku_engine::coach::can_practise;

use super::lesson::show_lesson;
use super::{Rules, of_level};
use crate::components::Icon;
use crate::components::panels::practise;
use crate::components::widgets::{Choices, Dialog};
use crate::state::{App, use_app};
use crate::text::{self, capitalised};

thread_local! {
    /// The list opens where the player left it.
    static LAST_LEVEL: Cell<Level> = const { Cell::new(Level::Beginner) };
}

#[component]
pub fn Lessons() -> impl IntoView {
    let app = use_app();
    view! {
        <Dialog title="Lessons" wide=true>
            <p>"New to Sudoku? "<button class="link" on:click=move |_| app.show_dialog(Rules)>"Start with the rules"</button></p>
            {catalogue(|_| true, show_lesson)}
        </Dialog>
    }
}

#[component]
pub fn Practice() -> impl IntoView {
    view! {
        <Dialog title="Practice" wide=true>
            <p>"Choose a technique, and get a position where it is the easiest step. Your own game waits."</p>
            {catalogue(can_practise, practise)}
        </Dialog>
    }
}

fn catalogue(is_offered: fn(Technique) -> bool, open: fn(App, Technique)) -> AnyView {
    let app = use_app();
    let progress = app.store.read_value().progress();
    let levels: Vec<_> = Level::ALL.into_iter().filter(|&level| of_level(level).any(is_offered)).collect();
    let level = RwSignal::new(Some(LAST_LEVEL.get()).filter(|last| levels.contains(last)).unwrap_or(Level::Beginner));
    let options: Vec<_> = levels.into_iter().map(|level| (level, capitalised(level.name()))).collect();
    let choose = move |chosen| {
        LAST_LEVEL.set(chosen);
        level.set(chosen);
    };
    let rows = move || {
        let row = |technique: Technique| {
            let tally = progress
                .get(&technique)
                .map(|&tally| view! { <small class="found">{text::coach::tally(tally)}</small> });
            view! {
                <li>
                    <button on:click=move |_| open(app, technique)>
                        <span><b>{technique.name()}</b>" "<small>{technique.summary()}</small>" "{tally}</span>
                        {Icon::FORWARD.view()}
                    </button>
                </li>
            }
        };
        of_level(level.get()).filter(|&technique| is_offered(technique)).map(row).collect_view()
    };
    view! {
        <Choices<Level> legend="Level" options value=level on_choose=choose />
        <ul class="techniques catalogue">{rows}</ul>
    }
    .into_any()
}
