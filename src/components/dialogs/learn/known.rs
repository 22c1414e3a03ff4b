//! A new game that needs only the techniques that the player knows.

use leptos::prelude::*;
use leptos::task::spawn_local;
use sudoku_core::{Family, Game, Level, Mode, Shape, Technique, TechniqueSet};
use sudoku_engine::generate::levels;
use sudoku_worker::GenerateKnown;

use super::of_level;
use crate::browser::random_seed;
use crate::components::status_bar::Progress;
use crate::components::widgets::Dialog;
use crate::state::{Message, use_app};
use crate::text::capitalised;

/// The key in the store.
const KNOWN: &str = "known";

#[component]
pub fn KnownTechniques(shape: Shape, mode: Mode) -> impl IntoView {
    let app = use_app();
    let ticked =
        RwSignal::new(app.change_store(|store| store.read(KNOWN)).unwrap_or(TechniqueSet::up_to(Level::Casual)));
    let reachable: TechniqueSet = levels(shape).iter().copied().flat_map(of_level).collect();
    let hardest = Memo::new(move |_| (ticked.get() & reachable).hardest().unwrap_or(Technique::FullHouse));
    // Nothing harder can be used without the singles.
    let implied = Memo::new(move |_| {
        let singles = TechniqueSet::from(Family::Singles).iter();
        singles.filter(|&single| single < hardest.get() || single == Technique::FullHouse).collect::<TechniqueSet>()
    });
    let known = Memo::new(move |_| (ticked.get() & reachable) | implied.get());

    let check = move |label: String, techniques: TechniqueSet| {
        let change = move |event| {
            let all = ticked.get_untracked() | implied.get_untracked();
            ticked.set(if event_target_checked(&event) { all | techniques } else { all - techniques });
            app.change_store(|store| store.write(KNOWN, &ticked.get_untracked()));
        };
        view! {
            <label>
                <input
                    type="checkbox"
                    prop:checked=move || (techniques - known.get()).is_empty()
                    disabled=move || (techniques - implied.get()).is_empty()
                    on:change=change
                />
                {label}
            </label>
        }
    };
    let group = move |&level: &Level| {
        view! {
            <fieldset class="checks">
                <legend>{check(capitalised(level.name()), of_level(level).collect())}</legend>
                {of_level(level).map(|technique| check(technique.name().to_owned(), technique.into())).collect_view()}
            </fieldset>
        }
    };

    let failed = RwSignal::new(None::<TechniqueSet>);
    let start = move |_| {
        let (known, hardest) = (known.get_untracked(), hardest.get_untracked());
        failed.set(None);
        spawn_local(async move {
            match app.work("Making a puzzle", GenerateKnown { shape, known, seed: random_seed() }).await {
                Some(Some(setup)) => {
                    app.open(Game::new(setup, mode));
                    app.say(Message::plain(format!(
                        "This puzzle needs only what you know. The hardest step: {}.",
                        hardest.name()
                    )));
                }
                Some(None) => _ = failed.try_set(Some(known)),
                None => {}
            }
        });
    };
    let problem = move || {
        let words =
            format!("No {shape} puzzle was found for these. Tick more of the easier ones, or untick the hardest.");
        (failed.get() == Some(known.get())).then(|| view! { <p class="problem" role="alert">{words}</p> })
    };
    view! {
        <Dialog title="Techniques I know" wide=true>
            <p>{format!("A {shape} puzzle in {} mode that needs only what you tick.", capitalised(mode.name()))}</p>
            {levels(shape).iter().map(group).collect_view()}
            <footer class="known">
                {problem}
                <Progress />
                <small>"Needed at least once: "<b>{move || hardest.get().name()}</b></small>
                <button class="button primary" on:click=start>"Start"</button>
            </footer>
        </Dialog>
    }
}
