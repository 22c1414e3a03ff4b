//! The top of the page: name, mode, timer and menu, and a line of facts about the game.

use leptos::prelude::*;

use super::{Icon, ModeSelector};
use crate::input::Command;
use crate::on_demand::Request;
use crate::state::use_app;
use crate::text;

#[component]
pub fn Masthead() -> impl IntoView {
    let app = use_app();
    let is_paused = app.clock.is_paused;
    let shows_time = Memo::new(move |_| app.settings.get().show_timer);
    view! {
        <header class="masthead">
            <h1>"Sudoku"</h1>
            <ModeSelector />
            <button class="timer" on:click=move |_| app.run(Command::TogglePause)>
                <span class="unseen">{move || if is_paused.get() { "Resume" } else { "Pause" }}</span>
                <span role="timer">{move || shows_time.get().then(|| text::duration(app.clock.seconds.get()))}</span>
                {move || if is_paused.get() { Icon::PLAY } else { Icon::PAUSE }.view()}
            </button>
            <button class="menu-button" aria-haspopup="dialog" on:click=move |_| app.run(Command::Open(Request::Menu))>
                {Icon::MENU.view()}
                <span>"Menu"</span>
            </button>
        </header>
    }
}

#[component]
pub fn Facts() -> impl IntoView {
    let app = use_app();
    let facts = Memo::new(move |_| {
        if let Some(stage) = &*app.table.stage.read() {
            return (stage.caption.clone(), String::new());
        }
        let saved = app.table.saved.read();
        let name = saved.title.clone().or_else(|| saved.daily.as_ref().map(|date| format!("Daily {date}")));
        let title = text::game_title(&saved.game);
        let tally = match (saved.game.chances(), saved.game.hints()) {
            (Some(chances), _) => format!("{} left", text::count(chances, "chance")),
            (None, 0) => String::new(),
            (None, hints) => format!("{} used", text::count(hints, "hint")),
        };
        (name.map_or_else(|| title.clone(), |name| format!("{title} · {name}")), tally)
    });
    view! {
        <p class="facts">
            <span>{move || facts.get().0}</span>
            <span>{move || facts.get().1}</span>
        </p>
    }
}
