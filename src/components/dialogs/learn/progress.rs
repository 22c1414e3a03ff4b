//! The statistics of each technique.

use leptos::prelude::*;
use sudoku_core::Technique;

use super::lesson::show_lesson;
use crate::state::use_app;
use crate::store::Tally;
use crate::text;

#[component]
pub fn TechniqueProgress() -> impl IntoView {
    let app = use_app();
    let progress = app.store.read_value().progress();
    let note = match progress.len() {
        0 => "Practise a technique or review a game, and your progress with it will show here.".to_owned(),
        met => format!(
            "You have met {met} of the {} techniques, in practice or in games that you reviewed.",
            Technique::ALL.len()
        ),
    };
    let row = |(technique, tally): (Technique, Tally)| {
        let (name, Tally { tried, solved, .. }) = (technique.name(), tally);
        let meter = (tried > 0)
            .then(|| view! { <progress aria-hidden="true" max=tried.to_string() value=solved.to_string() /> });
        view! {
            <li>
                <button on:click=move |_| show_lesson(app, technique)>
                    <span><b>{name}</b>" "<small>{text::coach::tally(tally)}</small></span>
                    {meter}
                </button>
            </li>
        }
    };
    view! {
        <h3>"Techniques"</h3>
        <small>{note}</small>
        <ul class="techniques">{progress.into_iter().map(row).collect_view()}</ul>
    }
}
