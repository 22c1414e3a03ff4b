//! Typing in the clues of a puzzle, such as a newspaper's, on the real board.

use std::sync::Arc;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use leptos::task::spawn_local;
use sudoku_core::{CellId, Game, Grid, Mode, Move, Naming, Puzzle, Setup, Shape, Verdict};
use sudoku_worker::{Assess, Assessment};

use crate::browser;
use crate::components::widgets::Panel;
use crate::input::Command;
use crate::state::{App, Message, Stage, Tool, use_app};
use crate::text::{self, capitalised};

/// Milliseconds without a change before the clues are judged.
const PAUSE: u32 = 200;

/// The key in the store of clues that were not played yet, so that closing the panel or the page loses nothing.
fn draft_key(shape: Shape) -> String {
    format!("draft:{}x{}", shape.box_height(), shape.box_width())
}

/// Opens the panel on a blank grid of this shape, with the mode to offer for playing it.
pub fn enter_puzzle(app: App, shape: Shape, mode: Mode) {
    app.show_panel(move || view! { <EnterPuzzle shape mode /> });
}

#[component]
fn EnterPuzzle(shape: Shape, mode: Mode) -> impl IntoView {
    let app = use_app();
    let draft: Option<Grid> = app.change_store(|store| store.read(&draft_key(shape)));
    let start = draft.filter(|clues| clues.shape() == shape).unwrap_or_else(|| Grid::empty(shape));
    let keep = move |clues: &Grid| app.change_store(|store| store.write(&draft_key(shape), clues));
    put_on_board(app, &start);
    app.say(Message::plain("Type the clues row by row. Skip, 0 or a dot leaves a cell empty, and Erase goes back."));

    // The stage is gone a moment before the panel is, and the player's own game must not be taken for the clues.
    let clues = Memo::new(move |before: Option<&Grid>| {
        let staged = app.table.stage.read().as_ref().map(|stage| stage.game.board().clone());
        staged.filter(|clues| clues.shape() == shape).or(before.cloned()).unwrap_or_else(|| Grid::empty(shape))
    });
    let puzzle = Memo::new(move |_| Puzzle::new(clues.get()));
    let latest = RwSignal::new(None::<Assessment>);
    let assessment = move || latest.get().filter(|latest| puzzle.read().as_ref() == Ok(latest.setup.puzzle()));
    // A check that began after Play would take the worker from it.
    let is_opening = StoredValue::new(false);
    Effect::new(move |_| {
        keep(&clues.read());
        let puzzle = puzzle.get().ok().filter(|puzzle| puzzle.clues().filled_count() > 0)?;
        let assess = async move {
            if is_opening.try_get_value() == Some(false)
                && let Some(assessment) = app.work("Checking the clues", Assess(puzzle)).await
            {
                latest.try_set(Some(assessment));
            }
        };
        // The effect holds the timer, and drops it on the next change.
        Some(Timeout::new(PAUSE, || spawn_local(assess)))
    });
    // The cursor moves on by itself, so a tap on the next cell must not unselect it.
    Effect::new(move || {
        let selection = app.selection.read();
        let cursor = (selection.current().is_none() && app.table.is_staged()).then(|| selection.cursor());
        drop(selection);
        cursor.into_iter().for_each(|cursor| app.run(Command::Select(cursor)));
    });

    let verdict = move || {
        let (naming, count) = (app.naming.get(), text::count(clues.read().filled_count(), "clue"));
        match (puzzle.get(), assessment()) {
            (Err(clash), _) => ("warning", format!("{}.", clash.describe(naming))),
            _ if clues.read().filled_count() == 0 => ("quiet", "No clues yet.".to_owned()),
            (_, None) => ("quiet", format!("{count}…")),
            (_, Some(assessment)) => {
                let (tone, verdict) = describe(&assessment, naming);
                (tone, format!("{count}. {verdict}"))
            }
        }
    };
    let verdict = Memo::new(move |_| verdict());
    let mode = RwSignal::new(mode);
    let play = move |_| {
        let Ok(puzzle) = puzzle.get() else { return };
        let (assessment, mode) = (assessment(), mode.get());
        is_opening.set_value(true);
        spawn_local(async move {
            match assessment {
                Some(assessment) => app.open(Game::new(assessment.setup, mode)),
                None => app.open_position(puzzle.into(), mode).await,
            }
            is_opening.try_set_value(false);
            if !untrack(|| app.table.is_staged()) {
                keep(&Grid::empty(shape));
            }
        });
    };
    let skip = move |_| {
        app.finish_number();
        let cursor = app.selection.read_untracked().cursor();
        advance(app, cursor, 1);
    };
    let option = move |&it: &'static Mode| view! { <option value=it.name() prop:selected=move || mode.get() == it>{capitalised(it.name())}</option> };
    view! {
        <Panel title="Enter a puzzle">
            <p class=move || format!("verdict {}", verdict.get().0) aria-live="polite">{move || verdict.get().1}</p>
            <footer class="entry">
                <button class="button" on:click=move |_| clear(app)>"Clear"</button>
                <button class="button" on:click=skip>"Skip"</button>
                <label class="field">
                    <span class="unseen">"Mode to play in"</span>
                    <select on:change=move |event| mode.set(Mode::from_name(&event_target_value(&event)).unwrap_or_default())>
                        {Mode::ALL.iter().map(option).collect_view()}
                    </select>
                </label>
                <button class="button primary" disabled=move || puzzle.read().is_err() on:click=play>"Play"</button>
            </footer>
        </Panel>
    }
}

/// Stages a blank Paper game, whose entries are the clues.
fn put_on_board(app: App, clues: &Grid) {
    let mut game = Game::new(Setup::new(Puzzle::empty(clues.shape()), Verdict::Several, None), Mode::Paper);
    game.apply(Move::Import { entries: clues.filled().collect(), notes: Vec::new() }, 0);
    let caption = format!("Entering a {}", clues.shape());
    app.set_stage(Some(Stage { game, caption, referee: Arc::new(move |action| referee(app, action)) }));
    app.hand.write().tool = Tool::Digit;
    spawn_local(async move { app.run(Command::Select(CellId::new(0))) });
}

/// Erases every clue, as one step that undo takes back. A board that is full and right takes no more moves.
fn clear(app: App) {
    if app.table.with(|game| game.status().is_over()) {
        return put_on_board(app, &Grid::empty(app.shape()));
    }
    app.play(Move::Erase(app.shape().cells().collect()));
    app.run(Command::Select(CellId::new(0)));
}

/// Lets only digits in and out, and moves the cursor as a typewriter would.
fn referee(app: App, action: Move) -> Option<Move> {
    let is_blank = |cell: CellId| app.table.with(|game| game.board()[cell].is_none());
    match &action {
        Move::Enter { cells, .. } if cells.len() == 1 => _ = advance(app, cells[0], 1),
        Move::Erase(cells) if cells.len() == 1 && is_blank(cells[0]) => {
            let goes_back = browser::key_being_handled().is_none_or(|key| key == "Backspace");
            let cell = advance(app, cells[0], if goes_back { -1 } else { 1 })?;
            return goes_back.then(|| Move::Erase(vec![cell]));
        }
        Move::Enter { .. } | Move::Erase(_) | Move::Undo(_) | Move::Redo => {}
        _ => {
            app.say(Message::plain("Only clues go in here. Notes and hints come once you press Play."));
            return None;
        }
    }
    Some(action)
}

/// Selects the cell that is some steps on in reading order, if there is one.
fn advance(app: App, from: CellId, step: isize) -> Option<CellId> {
    let cell =
        from.index().checked_add_signed(step).filter(|&index| index < app.shape().cell_count()).map(CellId::new)?;
    app.reselect(|selection| selection.select(cell));
    app.focus_cursor();
    Some(cell)
}

/// The verdict's class, and its words.
fn describe(Assessment { setup, difference }: &Assessment, naming: Naming) -> (&'static str, String) {
    match (setup.verdict(), setup.level(), difference) {
        (Verdict::Unique, Some(level), _) => ("success", format!("Exactly one solution. Level: {}.", level.name())),
        (Verdict::Unique, ..) => ("success", "Exactly one solution.".to_owned()),
        (Verdict::None, ..) => ("warning", "No solution. Check the clues against the original.".to_owned()),
        (Verdict::Several, _, &Some((cell, digits))) => {
            let digits: Vec<_> = digits.iter().map(|digit| naming.digit(digit)).collect();
            ("", format!("Several solutions: {} can be {}.", naming.cell(cell), digits.join(" or ")))
        }
        _ => ("", "Undecided: the search ran out of time.".to_owned()),
    }
}
