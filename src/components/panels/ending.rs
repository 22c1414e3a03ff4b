//! After a win or a loss: how it went, and what next.

use leptos::prelude::*;
use sudoku_core::step::{CellRole, Drawing};
use sudoku_core::{Candidate, CellId, Game, Naming, Status};

use crate::components::widgets::{Figures, Panel, draw};
use crate::input::Command;
use crate::on_demand::Request;
use crate::state::{App, use_app};
use crate::statistics::Summary;
use crate::text;

#[component]
pub fn Ending() -> impl IntoView {
    let app = use_app();
    let (game, naming) = (app.table.saved.read_untracked().game.clone(), app.naming.get_untracked());
    let is_won = game.status() == Status::Won;
    let locked = game.locked_cells().next();
    if let Some(cell) = locked {
        let mut drawing = Drawing::default();
        let blockers = game.geometry().peers(cell).filter(|&peer| game.board()[peer].is_some());
        drawing.cells.extend(blockers.map(|peer| (peer, CellRole::Blocker)).chain([(cell, CellRole::Target)]));
        draw(app, drawing, Vec::new());
    }
    app.reselect(|selection| selection.clear());
    let body = if is_won { figures(app, &game) } else { autopsy(&game, locked, naming) };
    let again = if is_won { "Play it again" } else { "Try again" };
    view! {
        <Panel title=if is_won { "Solved" } else { "Game over" } tall=true>
            {body}
            <footer class="ending">
                <button class="button" on:click=move |_| super::review_own_game(app)>"Review"</button>
                <button class="button" class:primary=!is_won on:click=move |_| app.restart(app.mode())>{again}</button>
                <button class="button" class:primary=is_won on:click=move |_| app.run(Command::Open(Request::NewGame))>
                    "Another puzzle"
                </button>
            </footer>
        </Panel>
    }
}

fn figures(app: App, game: &Game) -> AnyView {
    let figures = [
        ("Time", text::duration(game.ended_at().unwrap_or(0) / 1000)),
        ("Hints", game.hints().to_string()),
        ("Refused", game.mistakes().to_string()),
    ];
    let (id, store) = (app.table.saved.read_untracked().id.clone(), app.store.read_value());
    let standing = store.record_of(&id).and_then(|own| text::ranking(&own, Summary::of_rivals(&own, store.records())));
    view! { <Figures figures=figures.to_vec() /><p class="quiet">{standing}</p> }.into_any()
}

/// Which move first left the solution, and what blocks each digit of the locked cell.
fn autopsy(game: &Game, locked: Option<CellId>, naming: Naming) -> AnyView {
    let first_wrong = game.first_wrong_entry().and_then(|(number, Candidate { cell, digit })| {
        let (digit, answer, cell) = (naming.digit(digit), naming.digit(game.answer(cell)?), naming.cell(cell));
        Some(format!("Your {digit} at {cell} (move {number}) first left the solution, which has {answer} there."))
    });
    let blocks = locked.map(|cell| {
        let blocked = |digit| {
            let blockers = text::list(game.blockers(Candidate { cell, digit }).map(|it| naming.cell(it)));
            view! { <li><b>{naming.digit(digit)}</b>" by "{blockers}</li> }
        };
        view! {
            <p>"Every digit is blocked in "{naming.cell(cell)}":"</p>
            <ul class="blocks">{game.shape().digits().iter().map(blocked).collect_view()}</ul>
        }
    });
    let verdict =
        first_wrong.unwrap_or_else(|| "Every digit that you placed is right, but three others clashed.".into());
    view! { <p>{verdict}</p>{blocks} }.into_any()
}
