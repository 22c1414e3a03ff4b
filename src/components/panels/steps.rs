//! Every step that is open now, by technique.

use leptos::prelude::*;
use leptos::task::spawn_local;
use sudoku_core::{DigitSet, Hint, Step};
use sudoku_worker::ListSteps;

use super::hint::{close_when_board_changes, question};
use super::trouble::show_trouble;
use crate::components::widgets::{Panel, Proof, Stepper};
use crate::state::{App, use_app};
use crate::text;

pub fn list_steps(app: App) {
    if !app.may_help() {
        return;
    }
    spawn_local(async move {
        let asked = question(app);
        let found = app.work("Finding every step", ListSteps(question(app))).await;
        match found.filter(|_| question(app) == asked && app.may_help()) {
            Some(Some((Hint::Step { candidates, .. }, steps))) => {
                app.count_hint();
                app.show_panel(move || view! { <StepList steps=steps.clone() candidates=candidates.clone() /> });
            }
            Some(other) => show_trouble(app, other.map(|(hint, _)| hint)),
            None => {}
        }
    });
}

#[component]
fn StepList(mut steps: Vec<Step>, candidates: Vec<DigitSet>) -> impl IntoView {
    let app = use_app();
    close_when_board_changes(app);
    steps.sort_by_key(|step| step.technique);
    let total = steps.len();
    let groups: Vec<_> = steps.chunk_by(|a, b| a.technique == b.technique).map(<[Step]>::to_vec).collect();
    let (groups, candidates) = (StoredValue::new(groups), StoredValue::new(candidates));
    let (open, index) = (RwSignal::new(None::<usize>), RwSignal::new(0));
    let can_apply = !app.table.saved.read_untracked().game.status().is_over();

    let row = move |(place, group): (usize, &Vec<Step>)| {
        let choose = move |_| {
            index.set(0);
            open.set(Some(place));
        };
        view! {
            <li>
                <button on:click=choose>
                    {group[0].technique.name()}
                    <small>{text::count(group.len(), "step")}", rated "{group[0].rating.to_string()}</small>
                </button>
            </li>
        }
    };
    let body = move || {
        let Some(group) = open.get() else {
            app.overlay.set(None);
            app.announce(format!("{} open now.", text::count(total, "step")));
            return view! { <ul class="techniques">{groups.read_value().iter().enumerate().map(row).collect_view()}</ul> }.into_any();
        };
        let proof = move || {
            let step = groups.read_value().get(group)?.get(index.get())?.clone();
            let applied = step.clone();
            let apply = can_apply.then(|| {
                let apply = move |_| {
                    app.learn(&applied);
                    app.apply_step(&applied);
                };
                view! { <button class="button primary" on:click=apply>"Apply"</button> }
            });
            Some(view! { <Proof step candidates=candidates.get_value()>{apply}</Proof> })
        };
        view! {
            <div class="controls">
                <button class="link" data-lead on:click=move |_| open.set(None)>"All techniques"</button>
                <Stepper noun="step" count=groups.read_value()[group].len() index />
            </div>
            {proof}
        }
        .into_any()
    };
    let title = Signal::derive(move || match open.get() {
        Some(group) => groups.read_value()[group][0].technique.name().to_owned(),
        None => format!("{} open now", text::count(total, "step")),
    });
    view! { <Panel title tall=true>{body}</Panel> }
}
