//! The solver: solve the puzzle, test the position, count the solutions and step through them.

use leptos::prelude::*;
use leptos::task::spawn_local;
use sudoku_core::{Game, Grid, Mode, Position, Puzzle, Setup, Verdict};
use sudoku_worker::{Count, Solve};

use crate::components::widgets::{Panel, Stepper};
use crate::state::{App, Stage, use_app};
use crate::text::help::grouped;

const COUNT_LIMIT: u64 = 1_000_000;
/// How many cells of solutions are kept to step through: a thousand 9×9s, or twenty 64×64s.
const KEPT_CELLS: usize = 81_000;

#[derive(Clone, Copy)]
enum Task {
    Solve,
    TestPosition,
    Count,
}

#[derive(Clone)]
struct Finding {
    words: String,
    fill_percent: usize,
    choices: u64,
    solutions: String,
    shown: Vec<Grid>,
    offers_rewind: bool,
}

pub fn show_solver(app: App) {
    if app.may_help() {
        app.show_panel(Solver);
    }
}

#[component]
fn Solver() -> impl IntoView {
    let app = use_app();
    let finding = RwSignal::new(None::<Finding>);
    let start = move |task| {
        finding.set(None);
        app.set_stage(None);
        let game = app.table.saved.read_untracked().game.clone();
        spawn_local(async move {
            let found = match task {
                Task::Solve => solve(app, &game).await,
                Task::TestPosition => test_position(app, &game).await,
                Task::Count => count(app, &game).await,
            };
            let is_current = app.table.saved.read_untracked().game.board() == game.board();
            if let Some(found) = found.filter(|_| is_current && !finding.is_disposed()) {
                app.count_hint();
                app.announce(&found.words);
                finding.set(Some(found));
            }
        });
    };
    let task = move |task, label: &'static str| view! { <button class="button" on:click=move |_| start(task)>{label}</button> };
    let body = move || match finding.get() {
        Some(finding) => report(app, finding),
        None => view! { <p class="quiet">"Each answer counts as one hint."</p> }.into_any(),
    };
    view! {
        <Panel title="Solver" tall=true>
            <div class="tasks">
                {task(Task::Solve, "Solve this puzzle")}
                {task(Task::Count, "Count solutions")}
                {task(Task::TestPosition, "Can my position still be solved?")}
            </div>
            {body}
        </Panel>
    }
}

fn report(app: App, finding: Finding) -> AnyView {
    let Finding { words, fill_percent, choices, solutions, shown, offers_rewind } = finding;
    let (count, shown, index) = (shown.len(), StoredValue::new(shown), RwSignal::new(0));
    let (setup, is_over) =
        app.table.saved.with_untracked(|saved| (saved.game.setup().clone(), saved.game.status().is_over()));
    Effect::new(move || {
        if let Some(solution) = shown.read_value().get(index.get()) {
            app.set_stage(Some(Stage::exhibit(solved_game(&setup, solution), format!("Solution {}", index.get() + 1))));
        }
    });
    let fill_in = move |_| {
        let action = app.table.saved.read_untracked().game.solver_move(&shown.read_value()[index.get_untracked()]);
        app.close_panel();
        app.play_own(action);
    };
    let figures =
        [("Initial fill ratio", format!("{fill_percent}%")), ("Choices", grouped(choices)), ("Solutions", solutions)];
    view! {
        <p>{words}</p>
        <dl class="figures small">{figures.map(|(name, value)| view! { <div><dt>{name}</dt><dd>{value}</dd></div> })}</dl>
        <footer>
            {(count > 1).then(|| view! { <Stepper noun="solution" count index /> })}
            {(count > 0 && !is_over).then(|| view! { <button class="button" on:click=fill_in>"Fill it in"</button> })}
            {offers_rewind.then(|| view! { <button class="button" on:click=move |_| app.rewind()>"Rewind to the last correct move"</button> })}
        </footer>
    }
    .into_any()
}

fn solved_game(setup: &Setup, solution: &Grid) -> Game {
    let mut position = Position::new(setup.puzzle().clone());
    solution.filled().for_each(|entry| position.set_entry(entry.cell, Some(entry.digit)));
    Game::from_position(setup.clone(), Mode::Paper, &position)
}

impl Finding {
    fn new(words: impl Into<String>, start: &Grid, choices: u64, verdict: Verdict) -> Self {
        let solutions = match verdict {
            Verdict::None => "0",
            Verdict::Unique => "1",
            Verdict::Several => "2 or more",
            Verdict::Undecided => "undecided",
        };
        let (words, solutions) = (words.into(), solutions.to_owned());
        Self { words, fill_percent: start.fill_percent(), choices, solutions, shown: Vec::new(), offers_rewind: false }
    }
}

async fn solve(app: App, game: &Game) -> Option<Finding> {
    let solved = app.work("Solving", Solve(game.puzzle().clone())).await?;
    let words = match (solved.verdict, &solved.solution) {
        (Verdict::Unique, _) => "The board shows the one solution.",
        (Verdict::Several, _) => "The board shows one of several solutions.",
        (Verdict::None, _) => "This puzzle has no solution.",
        (Verdict::Undecided, Some(_)) => "The board shows a solution. Whether there is another is undecided.",
        (Verdict::Undecided, None) => "Undecided: the search ran out of time.",
    };
    let finding = Finding::new(words, game.puzzle().clues(), solved.choices, solved.verdict);
    Some(Finding { shown: solved.solution.into_iter().collect(), ..finding })
}

async fn test_position(app: App, game: &Game) -> Option<Finding> {
    let (verdict, is_solvable, choices) = match Puzzle::new(game.board().clone()) {
        Ok(position) => app
            .work("Testing the position", Solve(position))
            .await
            .map(|it| (it.verdict, it.solution.is_some(), it.choices))?,
        Err(_) => (Verdict::None, false, 0),
    };
    let words = match verdict {
        _ if is_solvable => "Yes, your position can still be solved.",
        Verdict::None => "No, your position can no longer be solved.",
        _ => "Undecided: the search ran out of time.",
    };
    let offers_rewind = game.can_undo() && game.steps_back_to_correct().is_some_and(|steps| steps > 0);
    Some(Finding { offers_rewind, ..Finding::new(words, game.board(), choices, verdict) })
}

async fn count(app: App, game: &Game) -> Option<Finding> {
    let keep = (KEPT_CELLS / game.shape().cell_count()).clamp(20, 1000);
    let counted =
        app.work("Counting solutions", Count { puzzle: game.puzzle().clone(), limit: COUNT_LIMIT, keep }).await?;
    let number = grouped(counted.solutions);
    let words = match (counted.is_complete, counted.solutions) {
        (true, 0) => "This puzzle has no solution.".to_owned(),
        (true, 1) => "This puzzle has exactly one solution.".to_owned(),
        (true, _) => format!("This puzzle has {number} solutions."),
        (false, COUNT_LIMIT) => format!("Counting stopped at {number} solutions."),
        (false, _) => format!("Undecided: the search ran out of time after finding {number}."),
    };
    let solutions = if counted.is_complete { number } else { format!("{number}+") };
    Some(Finding {
        solutions,
        shown: counted.kept,
        ..Finding::new(words, game.puzzle().clues(), counted.choices, Verdict::Undecided)
    })
}
