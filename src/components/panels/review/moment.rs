//! One position of the game: a move of the replay, or a turning point.

use leptos::prelude::*;
use sudoku_core::step::{CellRole, Drawing, Mark};
use sudoku_core::{Hint, Naming};
use sudoku_engine::coach::{Class, Placement, Turn, can_practise};

use super::{Focus, Study};
use crate::components::dialogs::LessonLink;
use crate::components::panels::practise;
use crate::components::widgets::{Proof, draw};
use crate::text;

/// The board after `count` placements.
pub(super) fn replay(study: Study, count: usize, naming: Naming) -> AnyView {
    let (game, review) = (study.game.read_value(), study.review.read_value());
    let Some(&placement) = count.checked_sub(1).and_then(|index| review.placements.get(index)) else {
        let start = review.placements.first().map_or(0, |first| first.event);
        study.show(start, "Review: the start".to_owned());
        return told(study, "The start. ".to_owned(), "No digit has been placed yet.".to_owned(), Some(start));
    };
    let time = text::duration(game.events()[placement.event].at / 1000);
    let caption = format!("Review: move {count} of {}, at {time}", review.placements.len());
    // A mistake is drawn on the board that it was made on, which is also the one to play on from.
    let is_mistake = matches!(placement.class, Class::Mistake(_));
    let events = placement.event + usize::from(!is_mistake);
    study.show(events, caption);
    draw(study.app, drawing(study, placement), Vec::new());

    let (entry, took) = (text::coach::entry(placement.entry, naming), text::duration(placement.took / 1000));
    let heading = format!("Move {count}: {entry}, after {took}. {}. ", text::coach::class(placement.class).1);
    let can_go_on = study.app.table.with(|game| !game.status().is_over());
    told(study, heading, text::coach::remark(placement, &game, naming), can_go_on.then_some(events))
}

pub(super) fn turning_point(study: Study, index: usize, naming: Naming) -> AnyView {
    let (app, game, review) = (study.app, study.game.read_value(), study.review.read_value());
    let point = &review.turning_points[index];
    let (placement, events) = (review.placements[point.placement], point.events);
    study.show(events, format!("Review: before move {}", point.placement + 1));
    let mut culprits = Drawing::default();
    let (heading, words) = match &point.turn {
        Turn::Stall(Hint::Step { step, candidates }) => {
            let technique = step.technique;
            let practice = can_practise(technique).then(
                || view! { <button class="link" on:click=move |_| practise(app, technique)>"Practise it"</button> },
            );
            return view! {
                <p>"The easiest step: "<b>{technique.name()}"."</b></p>
                <p class="links"><LessonLink technique />{practice}</p>
                <Proof step=(**step).clone() candidates=candidates.clone()>{buttons(study, Some(events))}</Proof>
            }
            .into_any();
        }
        Turn::Stall(Hint::WrongEntries(cells)) => {
            culprits.cells.extend(cells.iter().map(|&cell| (cell, CellRole::Target)));
            (String::new(), text::help::wrong_entries(cells, game.setup().solution().is_some(), naming))
        }
        Turn::Stall(Hint::DeadEnd(need)) => (String::new(), text::help::dead_end(*need, naming)),
        Turn::Stall(_) => (String::new(), "No step was found in this position.".to_owned()),
        Turn::FirstMistake | Turn::Doom => {
            culprits = drawing(study, placement);
            let mut words = text::coach::remark(placement, &game, naming);
            if point.turn == Turn::Doom {
                words = format!("{words} {}", text::coach::doom(placement, &game));
            }
            (format!("Move {}: {}. ", point.placement + 1, text::coach::entry(placement.entry, naming)), words)
        }
    };
    draw(app, culprits, Vec::new());
    told(study, heading, words, Some(events))
}

/// Outlines the cell. A wrong digit is struck out, with any digits on the board that block it.
fn drawing(study: Study, Placement { entry, class, .. }: Placement) -> Drawing {
    let mut drawing = Drawing::default();
    let is_mistake = matches!(class, Class::Mistake(_));
    drawing.cells.push((entry.cell, if is_mistake { CellRole::Target } else { CellRole::Pivot }));
    if is_mistake {
        drawing.marks.push((entry, Mark::Remove));
        study.app.table.with(|game| drawing.cells.extend(game.blockers(entry).map(|cell| (cell, CellRole::Blocker))));
    }
    drawing
}

fn told(study: Study, heading: String, words: String, play_from: Option<usize>) -> AnyView {
    study.app.announce(format!("{heading}{words}"));
    view! {
        <p><b>{heading}</b>{words}</p>
        <footer>{buttons(study, play_from)}</footer>
    }
    .into_any()
}

fn buttons(study: Study, play_from: Option<usize>) -> AnyView {
    let play_on =
        |events| view! { <button class="button" on:click=move |_| study.play_on(events)>"Play on from here"</button> };
    view! {
        <button class="button" on:click=move |_| study.focus.set(Focus::Summary)>"Summary"</button>
        {play_from.map(play_on)}
    }
    .into_any()
}
