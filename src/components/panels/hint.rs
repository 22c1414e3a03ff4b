//! A hint in stages: where to look, the technique, the proof, then the step made.

use std::cell::Cell;

use leptos::prelude::*;
use leptos::task::spawn_local;
use sudoku_core::{DigitSet, Family, Hint, Step, Verdict};
use sudoku_worker::Teach;

use super::trouble::{show_no_single_solution, show_trouble};
use super::{list_steps, show_path};
use crate::components::dialogs::LessonLink;
use crate::components::widgets::{Panel, Proof, draw};
use crate::state::{App, Message, use_app};
use crate::text;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Look,
    Name,
    Proof,
}

thread_local! {
    /// Moves the hint that is showing on to its next stage.
    static ADVANCE: Cell<Option<Callback<()>>> = const { Cell::new(None) };
}

/// Shows a hint, or the next stage of the one that is showing.
pub fn teach(app: App) {
    if ADVANCE.get().and_then(|advance| advance.try_run(())).is_some() {
        return;
    }
    match untrack(|| (app.table.is_staged(), app.table.with(|game| game.setup().verdict()))) {
        (true, _) => app.say(Message::plain(text::help::BOARD_IS_LENT)),
        _ if !app.may_help() => {}
        (false, Verdict::Unique) => spawn_local(find_hint(app)),
        (false, verdict) => show_no_single_solution(app, verdict),
    }
}

/// Gives the Hint button and its key to a panel, for as long as it is open.
pub(super) fn take_hint_key(advance: Callback<()>) {
    ADVANCE.set(Some(advance));
}

pub(super) fn question(app: App) -> Teach {
    Teach::about(&app.table.saved.read_untracked().game)
}

pub(super) async fn find_hint(app: App) {
    let asked = question(app);
    let Some(hint) = app.work("Looking for a step", question(app)).await else { return };
    if question(app) != asked || untrack(|| app.table.is_staged()) || !app.may_help() {
        return;
    }
    let Some(Hint::Step { step, candidates }) = hint else { return show_trouble(app, hint) };
    app.count_hint();
    app.show_panel(move || view! { <StagedHint step=Step::clone(&step) candidates=candidates.clone() /> });
}

/// Closes the panel once the entries change, since what it says is about the old ones.
pub(super) fn close_when_board_changes(app: App) {
    let board = Memo::new(move |_| app.table.saved.read().game.board().clone());
    let first = board.get_untracked();
    Effect::new(move || {
        if *board.read() != first && !app.table.saved.read_untracked().game.status().is_over() {
            app.close_panel();
        }
    });
}

#[component]
fn StagedHint(step: Step, candidates: Vec<DigitSet>) -> impl IntoView {
    let app = use_app();
    let (technique, level) = (step.technique, step.level());
    let (step, candidates) = (StoredValue::new(step), StoredValue::new(candidates));
    let explanation = step.read_value().explain(app.naming.get_untracked());
    let stage = RwSignal::new(Stage::Look);
    let advance = Callback::new(move |()| match stage.get_untracked() {
        Stage::Look => stage.set(Stage::Name),
        Stage::Name => {
            app.learn(&step.get_value());
            stage.set(Stage::Proof);
        }
        Stage::Proof if app.table.saved.read_untracked().game.status().is_over() => app.close_panel(),
        Stage::Proof => app.apply_step(&step.get_value()),
    });
    take_hint_key(advance);
    close_when_board_changes(app);

    let is_over = app.table.saved.read_untracked().game.status().is_over();
    let next = move |label: &'static str| {
        view! { <button class="button primary" data-lead on:click=move |_| advance.run(())>{label}</button> }
    };
    let body = move || {
        match stage.get() {
        Stage::Look => {
            app.announce(&explanation.look);
            draw(app, explanation.focus.clone(), Vec::new());
            view! {
                <p>{explanation.look.clone()}</p>
                <footer>
                    <button class="link" on:click=move |_| list_steps(app)>"All steps"</button>
                    <button class="link" on:click=move |_| show_path(app)>"Whole path"</button>
                    {next("Name it")}
                </footer>
            }
            .into_any()
        }
        Stage::Name => {
            app.announce(format!("{}. {}", technique.name(), technique.summary()));
            let needs_candidates = technique.family() != Family::Singles;
            draw(app, explanation.focus.clone(), if needs_candidates { candidates.get_value() } else { Vec::new() });
            view! {
                <p>{technique.summary()}" "<span class="quiet">{text::capitalised(level.name())}" level."</span></p>
                <footer><LessonLink technique />{next("Show why")}</footer>
            }
            .into_any()
        }
        Stage::Proof => view! {
            <Proof step=step.get_value() candidates=candidates.get_value()>{next(if is_over { "Done" } else { "Apply" })}</Proof>
        }
        .into_any(),
    }
    };
    let title =
        Signal::derive(move || if stage.get() == Stage::Look { "Where to look" } else { technique.name() }.to_owned());
    view! { <Panel title tall=Signal::derive(move || stage.get() == Stage::Proof)>{body}</Panel> }
}
