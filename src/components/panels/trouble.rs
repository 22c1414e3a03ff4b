//! What a hint says when it has no step to teach.

use leptos::prelude::*;
use leptos::task::spawn_local;
use sudoku_core::step::{CellRole, Drawing};
use sudoku_core::{CellId, Game, Hint, Move, Verdict};

use super::hint::{close_when_board_changes, find_hint};
use crate::components::widgets::{Panel, draw};
use crate::input::Command;
use crate::state::{App, Message};
use crate::text::{self, help};

/// A button's label and what it does.
type Remedy = (&'static str, std::sync::Arc<dyn Fn(App) + Send + Sync>);

fn remedy(label: &'static str, act: impl Fn(App) + Send + Sync + 'static) -> Remedy {
    (label, std::sync::Arc::new(act))
}

fn fill_a_cell() -> Remedy {
    remedy("Fill this cell", |app| app.run(Command::Answer))
}

/// What is left to do about a game that has ended.
fn afterthoughts() -> Vec<Remedy> {
    vec![remedy("Solving path", super::show_path), remedy("Review", super::review_own_game)]
}

/// `None` stands for a search that ran out of time.
pub(super) fn show_trouble(app: App, hint: Option<Hint>) {
    let (game, naming) = (app.table.saved.read_untracked().game.clone(), app.naming.get_untracked());
    match hint {
        Some(Hint::WrongEntries(cells)) => {
            let words = help::wrong_entries(&cells, game.setup().solution().is_some(), naming);
            show(app, "A mistake first", words, cells.clone(), entry_remedies(&game, cells));
        }
        Some(Hint::WrongNotes(cells)) => {
            let wrong = cells.clone();
            let mend = remedy("Mend these notes", move |app| _ = app.play(Move::FillNotes(wrong.clone())));
            show(app, "Check your notes", help::wrong_notes(&cells, naming), cells, vec![mend]);
        }
        Some(Hint::DeadEnd(need)) => {
            let undo = game.can_undo().then(|| remedy("Undo a move", |app| app.run(Command::Undo(1))));
            show(app, "A dead end", help::dead_end(need, naming), Vec::new(), undo.into_iter().collect());
        }
        Some(Hint::Solved) => app.say(Message::plain(help::NO_STEP_LEFT)),
        Some(_) => show(app, "No step found", help::STUCK.to_owned(), Vec::new(), vec![fill_a_cell()]),
        None => show(app, "No step found", help::OUT_OF_TIME.to_owned(), Vec::new(), vec![fill_a_cell()]),
    }
}

pub(super) fn show_no_single_solution(app: App, verdict: Verdict) {
    let words = format!("This puzzle {}, so logic may not be able to finish it.", text::solutions(verdict));
    let look = remedy("Look for a step", |app| spawn_local(find_hint(app)));
    let remedies = if verdict == Verdict::None { vec![look] } else { vec![look, fill_a_cell()] };
    show(app, "No single solution", words, Vec::new(), remedies);
}

fn entry_remedies(game: &Game, cells: Vec<CellId>) -> Vec<Remedy> {
    let erase = remedy(if cells.len() == 1 { "Erase it" } else { "Erase them" }, move |app| {
        app.play(Move::Erase(cells.clone()));
    });
    let can_rewind = game.steps_back_to_correct().is_some_and(|steps| steps > 0);
    let rewind = can_rewind.then(|| remedy("Rewind to the last correct move", App::rewind));
    game.rules().entries_change.then_some(erase).into_iter().chain(rewind).collect()
}

/// The last remedy is the one recommended.
fn show(app: App, title: &'static str, words: String, culprits: Vec<CellId>, remedies: Vec<Remedy>) {
    if !culprits.is_empty() {
        app.count_hint();
    }
    let announcement = words.clone();
    let is_over = app.table.saved.read_untracked().game.status().is_over();
    let remedies = if is_over { afterthoughts() } else { remedies };
    app.show_panel(move || {
        close_when_board_changes(app);
        let mut drawing = Drawing::default();
        drawing.cells.extend(culprits.iter().map(|&cell| (cell, CellRole::Target)));
        draw(app, drawing, Vec::new());
        let button = |(index, (label, act)): (usize, Remedy)| {
            let choose = move |_| {
                app.close_panel();
                act(app);
            };
            let is_last = index + 1 == remedies.len();
            view! { <button class="button" class:primary=is_last data-lead=is_last on:click=choose>{label}</button> }
        };
        let (words, buttons) = (words.clone(), remedies.iter().cloned().enumerate().map(button).collect_view());
        view! { <Panel title><p>{words}</p><footer>{buttons}</footer></Panel> }
    });
    app.announce(announcement);
}
