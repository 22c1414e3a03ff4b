//! One technique: the idea, how to spot it, and a fresh example drawn as a hint would be.
//!
//! It is a dialog with a board of its own, so that the hint, exercise or review that led to it is still there after.

use leptos::prelude::*;
use leptos::task::spawn_local;
use sudoku_core::{Game, Mode, Technique};
use sudoku_engine::coach::{Exercise, can_practise};
use sudoku_worker::MakeExercise;

use super::Lessons;
use crate::browser::random_seed;
use crate::components::panels::practise;
use crate::components::status_bar::Progress;
use crate::components::widgets::{Canvas, Diagram, Dialog, Proof};
use crate::state::{App, use_app};
use crate::text::lessons;

pub(super) fn show_lesson(app: App, technique: Technique) {
    app.show_dialog(move || view! { <Lesson technique /> });
}

#[component]
pub fn LessonLink(technique: Technique) -> impl IntoView {
    let app = use_app();
    view! { <button class="link" aria-haspopup="dialog" on:click=move |_| show_lesson(app, technique)>"Lesson"</button> }
}

#[component]
fn Lesson(technique: Technique) -> impl IntoView {
    let (app, canvas) = (use_app(), Canvas::default());
    let (example, is_looking) = (RwSignal::new(None::<Exercise>), RwSignal::new(false));
    let find = move || {
        if is_looking.get_untracked() {
            return;
        }
        is_looking.set(true);
        spawn_local(async move {
            let found = app.work("Finding an example", MakeExercise { technique, seed: random_seed() }).await;
            is_looking.try_set(false);
            if let Some(Ok(found)) = found {
                canvas.game.try_set(Game::from_position(found.setup().clone(), Mode::Paper, found.position()));
                example.try_set(Some(found));
            }
        });
    };
    find();

    let practice = move || {
        can_practise(technique).then(
            || view! { <button class="button primary" on:click=move |_| practise(app, technique)>"Practise"</button> },
        )
    };
    let proof = move || match example.get() {
        Some(example) => {
            view! { <Proof step=example.easiest().clone() candidates=example.candidates() canvas>{practice()}</Proof> }
                .into_any()
        }
        None => view! {
            <p class="quiet" hidden=is_looking>"No example was found."</p>
            <footer>{practice()}</footer>
        }
        .into_any(),
    };
    let next = Technique::ALL.iter().copied().find(|&other| other > technique);
    let next =
        next.map(|next| view! { <button class="link" on:click=move |_| show_lesson(app, next)>"Next lesson"</button> });
    view! {
        <Dialog title=technique.name() wide=true>
            <p><b>{technique.summary()}</b></p>
            <p class="idea">{lessons::idea(technique.family())}</p>
            <p><b>"To spot it. "</b>{lessons::how_to_spot(technique)}</p>
            <p class="links">
                <button class="link" on:click=move |_| find()>"Another example"</button>
                {next}
                <button class="link" on:click=move |_| app.show_dialog(Lessons)>"All lessons"</button>
            </p>
            <Diagram canvas />
            <h3>"In this example"</h3>
            <Progress />
            {proof}
        </Dialog>
    }
}
