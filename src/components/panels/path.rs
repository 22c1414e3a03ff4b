//! The whole solving path from the clues, to step through.

use leptos::prelude::*;
use leptos::task::spawn_local;
use sudoku_core::{Game, Mode, Path, Position, Setup};
use sudoku_engine::logic::Candidates;
use sudoku_worker::FindPath;

use crate::components::widgets::{Panel, Proof, Stepper};
use crate::state::{App, Message, Stage, use_app};
use crate::text;

pub fn show_path(app: App) {
    if !app.may_help() {
        return;
    }
    let setup = move || app.table.saved.read_untracked().game.setup().clone();
    let asked = setup();
    spawn_local(async move {
        let job = FindPath { puzzle: asked.puzzle().clone(), is_unique: asked.solution().is_some() };
        match app.work("Finding the solving path", job).await.filter(|_| setup() == asked && app.may_help()) {
            Some(_) if asked.puzzle().clues().is_full() => app.say(Message::plain(text::help::NO_STEP_LEFT)),
            Some(path) if path.steps.is_empty() => app.say(Message::plain(text::help::STUCK)),
            Some(path) => {
                app.count_hint();
                app.show_panel(move || view! { <PathWalk setup=asked.clone() path=path.clone() /> });
            }
            None => {}
        }
    });
}

#[component]
fn PathWalk(setup: Setup, path: Path) -> impl IntoView {
    let app = use_app();
    let count = path.steps.len();
    let caption = match path.grade {
        Some(grade) => format!("Solving path: {}, rated {}", grade.level.name(), grade.rating),
        None => format!("Solving path: logic runs out after {}", text::count(count, "step")),
    };
    let hardest = (0..count).rev().max_by_key(|&index| path.steps[index].rating).unwrap_or(0);
    let (steps, index) = (StoredValue::new(path.steps), RwSignal::new(0));
    let summary = caption.clone();
    let proof = move || {
        let steps = steps.read_value();
        let mut position = Position::new(setup.puzzle().clone());
        let mut grid = Candidates::new(&position);
        steps[..index.get()].iter().for_each(|step| grid.apply(step));
        grid.board().filled().for_each(|entry| position.set_entry(entry.cell, Some(entry.digit)));
        let game = Game::from_position(setup.clone(), Mode::Paper, &position);
        app.set_stage(Some(Stage::exhibit(game, caption.clone())));
        let step = steps[index.get()].clone();
        view! { <Proof step candidates=grid.by_cell().to_vec() /> }
    };
    let title = Signal::derive(move || steps.read_value()[index.get()].technique.name().to_owned());
    view! {
        <Panel title tall=true>
            <div class="controls">
                <input
                    type="range"
                    aria-label=summary
                    max=(count - 1).to_string()
                    prop:value=move || index.get().to_string()
                    on:input=move |event| index.set(event_target_value(&event).parse().unwrap_or(0).min(count - 1))
                />
                <button class="link" on:click=move |_| index.set(hardest)>"Hardest"</button>
                <Stepper noun="step" count index />
            </div>
            {proof}
        </Panel>
    }
}
