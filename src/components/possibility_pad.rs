//! One button for each digit, crossed out where the selected cell's column, row or box already holds it.

use leptos::prelude::*;
use sudoku_core::{Candidate, Colour, Digit, DigitSet, Game, House, HouseKind, Naming, Outcome};
use web_sys::MouseEvent;

use super::aria;
use super::attributes::{Attributes, classes, flag, follow_attributes};
use crate::input::Command;
use crate::state::{App, Tool, use_app};
use crate::text;

/// All that one button shows.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
struct Key {
    /// The column, row and box that cross it out.
    blocked: [Option<House>; 3],
    is_disabled: bool,
    is_dimmed: bool,
    is_chosen: bool,
    is_noted: bool,
    is_hidden: bool,
    remaining: Option<usize>,
    colour: Option<Colour>,
}

#[component]
pub fn PossibilityPad() -> impl IntoView {
    let app = use_app();
    let keys = Memo::new(move |_| app.table.with(|game| keys(app, game)));
    let size = Memo::new(move |_| app.naming.get().shape().size());
    let buttons = move || {
        let button = |index| {
            let key = Memo::new(move |_| keys.read().get(index).copied().unwrap_or_default());
            button(app, Digit::from_index(index), key)
        };
        (0..size.get()).map(button).collect_view()
    };
    let class = move || match app.hand.get().tool {
        Tool::Digit | Tool::Colour => "pad",
        Tool::Note(_) | Tool::NoteColour => "pad pencil",
    };
    let columns = move || (1..).find(|columns| columns * columns >= size.get()).unwrap_or(1).max(3).to_string();
    view! {
        <div
            class=class
            role="group"
            aria-label="Possibility pad"
            data-size=move || size.get().to_string()
            style=("--size", move || size.get().to_string())
            style=("--square", columns)
            on:mousedown=|event| event.prevent_default()
        >
            {buttons}
        </div>
    }
}

fn keys(app: App, game: &Game) -> Vec<Key> {
    let (aids, hand, rules) = (app.aids(), app.hand.get(), game.rules());
    let selection = app.selection.read();
    let is_hidden = app.clock.is_paused.get();
    let state = selection.single().filter(|_| !aids.digit_first && !is_hidden).map(|cell| (cell, game.cell(cell)));
    let crossed = state.filter(|(_, state)| {
        !state.is_clue && hand.tool != Tool::Colour && (rules.crosses || aids.paper_crosses || hand.asked_for_crosses)
    });
    let chosen = state.map_or(DigitSet::EMPTY, |(_, state)| match hand.tool {
        Tool::Digit => state.value.into_iter().collect(),
        Tool::Note(kind) => state.marks.notes(kind),
        Tool::Colour => state.marks.colour().and_then(|colour| Digit::new(colour.number())).into_iter().collect(),
        Tool::NoteColour => {
            state.marks.all_notes().iter().filter(|&it| state.marks.candidate_colour(it).is_some()).collect()
        }
    });
    let open = state.filter(|_| aids.possible_only && app.is_large() && hand.tool != Tool::Colour);
    let open = open.map_or(game.shape().digits(), |(cell, _)| game.possible(cell) | chosen);
    let key = |(digit, remaining): (Digit, usize)| {
        let houses = crossed.into_iter().flat_map(|(cell, _)| game.blocking_houses(Candidate { cell, digit }));
        let houses: Vec<_> = houses.collect();
        let colour = Colour::new(digit.get()).filter(|_| hand.tool == Tool::Colour);
        Key {
            blocked: [HouseKind::Column, HouseKind::Row, HouseKind::Box]
                .map(|kind| houses.iter().copied().find(|house| house.kind() == kind)),
            is_disabled: rules.crosses && hand.tool == Tool::Digit && !houses.is_empty(),
            is_dimmed: selection.current().is_none() && !aids.digit_first,
            is_chosen: chosen.contains(digit) || hand.armed == Some(digit),
            is_noted: state.is_some_and(|(_, state)| state.marks.all_notes().contains(digit)),
            is_hidden: !open.contains(digit) || (hand.tool == Tool::Colour && colour.is_none()),
            remaining: Some(remaining).filter(|_| aids.show_remaining && colour.is_none() && !is_hidden),
            colour,
        }
    };
    game.shape().digits().iter().zip(game.remaining()).map(key).collect()
}

fn button(app: App, digit: Digit, key: Memo<Key>) -> impl IntoView {
    let candidate = move || Some(Candidate { cell: app.selection.read_untracked().single()?, digit });
    let point = move |at_it: bool| {
        let probe = candidate().filter(|_| at_it && key.get_untracked().blocked != [None; 3]);
        if app.hand.get_untracked().probe != probe {
            app.hand.write().probe = probe;
        }
    };
    let press = move |event: MouseEvent| {
        let held = Tool::held(event.shift_key(), event.ctrl_key() || event.meta_key());
        match candidate().filter(|_| held.is_none() && key.get_untracked().is_disabled) {
            Some(tried) => untrack(|| {
                app.report(app.table.with(|game| match game.takes_entry(tried.cell) {
                    true => Outcome::Clash(tried, game.blocking_houses(tried).collect()),
                    false => Outcome::Occupied,
                }));
            }),
            None if app.settings.get_untracked().digit_first => {
                app.hand.update(|hand| hand.armed = Some(digit).filter(|_| hand.armed != Some(digit)));
            }
            None => app.run(Command::Digit(digit, held)),
        }
    };
    let follow =
        move |element| follow_attributes(element, Box::new(move || attributes(digit, key.get(), app.naming.get())));
    view! {
        <button
            data-digit=digit.to_string()
            use:follow
            on:click=press
            on:pointerenter=move |_| point(true)
            on:pointerleave=move |_| point(false)
            on:focus=move |_| point(true)
            on:blur=move |_| point(false)
        >
            <span>{move || app.naming.get().digit(digit)}</span>
        </button>
    }
}

fn attributes(digit: Digit, key: Key, naming: Naming) -> Attributes {
    let blocked: Vec<_> = key.blocked.iter().flatten().map(|house| house.kind().name()).collect();
    vec![
        ("class", classes(&[("dimmed", key.is_dimmed), ("noted", key.is_noted)])),
        ("hidden", key.is_hidden.then(String::new)),
        ("data-blocked", (!blocked.is_empty()).then(|| blocked.join(" "))),
        ("data-remaining", key.remaining.map(|remaining| remaining.to_string())),
        ("data-colour", key.colour.map(|colour| colour.number().to_string())),
        ("aria-label", Some(label(digit, key, naming))),
        ("aria-disabled", flag(key.is_disabled)),
        ("aria-pressed", Some(aria(key.is_chosen).to_owned())),
    ]
}

fn label(digit: Digit, key: Key, naming: Naming) -> String {
    let symbol = naming.digit(digit);
    match (key.colour, key.remaining) {
        (Some(colour), _) => format!("{symbol}, {}", text::colour_name(colour)),
        _ if key.blocked != [None; 3] => {
            format!("{symbol}, {}", text::already_in(key.blocked.into_iter().flatten(), naming))
        }
        (None, Some(remaining)) => format!("{symbol}, {remaining} left"),
        (None, None) => symbol,
    }
}
