//! An exercise in one technique, on the real board.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use sudoku_core::{Candidate, Family, Game, Mode, Move, NoteKind, Position, Step, Technique};
use sudoku_engine::coach::{Answer, Exercise, Judgement};
use sudoku_worker::MakeExercise;

use super::hint::take_hint_key;
use crate::browser::random_seed;
use crate::components::dialogs::LessonLink;
use crate::components::widgets::{Panel, Proof, draw};
use crate::state::{App, Message, Stage, Tool, use_app};
use crate::store::Tally;
use crate::text;

#[derive(Clone, PartialEq)]
enum Phase {
    Asking,
    /// The player has been shown where to look.
    Looking,
    Solved(Step),
    GivenUp,
}

/// One try at one exercise.
#[derive(Clone, Copy)]
struct Attempt {
    app: App,
    exercise: StoredValue<Exercise>,
    phase: RwSignal<Phase>,
    is_unaided: StoredValue<bool>,
}

/// Puts a new exercise on the board. The player's game returns when the panel closes.
pub fn practise(app: App, technique: Technique) {
    app.close_dialog();
    spawn_local(async move {
        match app.work("Finding a position", MakeExercise { technique, seed: random_seed() }).await {
            Some(Ok(exercise)) => app.show_panel(move || view! { <Practice exercise=exercise.clone() /> }),
            Some(Err(cause)) => app.say(text::not_made(&cause)),
            None => {}
        }
    });
}

impl Attempt {
    fn is_open(self) -> bool {
        matches!(*self.phase.read(), Phase::Asking | Phase::Looking)
    }

    /// Takes a move as an answer. Only colours and corner marks, as scratch work, reach the board.
    fn referee(self, action: Move) -> Option<Move> {
        match action {
            Move::Paint { .. } | Move::Note { kind: NoteKind::Corner, .. } => return Some(action),
            _ if !self.is_open() => {}
            Move::Assist { .. } => self.help(),
            action => self.answer(&answers(&action, self.exercise.read_value().position())?),
        }
        None
    }

    fn answer(self, answers: &[Answer]) {
        let (app, exercise) = (self.app, self.exercise.read_value());
        let mut proof = None;
        for &answer in answers {
            let judgement = exercise.judge(answer);
            let Judgement::Follows(step) = judgement else {
                self.is_unaided.set_value(false);
                let words = text::coach::rejection(answer, judgement == Judgement::Unproved, app.naming.get());
                return app.say(Message::warning(words));
            };
            proof.get_or_insert(step);
        }
        let Some(step) = proof else { return app.say(Message::plain("That digit is not a candidate there.")) };
        self.finish(Phase::Solved(step.clone()));
        // After the proof has announced itself, so that this is what stays.
        request_animation_frame(move || app.say(Message::success("Yes, that follows.")));
    }

    fn help(self) {
        self.is_unaided.set_value(false);
        match self.phase.get_untracked() {
            Phase::Asking => self.phase.set(Phase::Looking),
            Phase::Looking => self.finish(Phase::GivenUp),
            Phase::Solved(_) | Phase::GivenUp => practise(self.app, self.technique()),
        }
    }

    fn finish(self, phase: Phase) {
        let tally = Tally { tried: 1, solved: self.is_unaided.get_value().into(), found: 0 };
        self.app.change_store(|store| store.add_progress(&format!("{:x}", random_seed()), [(self.technique(), tally)]));
        self.app.reselect(|selection| selection.clear());
        self.phase.set(phase);
    }

    fn technique(self) -> Technique {
        self.exercise.read_value().easiest().technique
    }
}

/// What a move claims, if it is a claim at all.
fn answers(action: &Move, position: &Position) -> Option<Vec<Answer>> {
    let (cells, digit, answer): (_, _, fn(Candidate) -> Answer) = match action {
        Move::Enter { cells, digit, .. } => (cells, *digit, Answer::Place),
        Move::Note { cells, digit, .. } => (cells, *digit, Answer::Remove),
        _ => return None,
    };
    let noted = cells.iter().filter(|&&cell| position.notes(cell).contains(digit));
    Some(noted.map(|&cell| answer(Candidate { cell, digit })).collect())
}

#[component]
fn Practice(exercise: Exercise) -> impl IntoView {
    let app = use_app();
    let (technique, places) = (exercise.easiest().technique, !exercise.easiest().placements.is_empty());
    let game = Game::from_position(exercise.setup().clone(), Mode::Guided, exercise.position());
    let (exercise, phase) = (StoredValue::new(exercise), RwSignal::new(Phase::Asking));
    let attempt = Attempt { app, exercise, phase, is_unaided: StoredValue::new(true) };

    let caption = format!("Practice: {}", technique.name());
    app.set_stage(Some(Stage { game, caption, referee: Arc::new(move |action| attempt.referee(action)) }));
    app.reselect(|selection| selection.clear());
    take_hint_key(Callback::new(move |()| attempt.help()));
    let own_tool = app.hand.get_untracked().tool;
    app.hand.write().tool = if places { Tool::Digit } else { Tool::Note(NoteKind::Centre) };
    on_cleanup(move || app.hand.write().tool = own_tool);

    let ask = move |words: String, help: &'static str| {
        app.announce(format!("{}. {words}", technique.name()));
        view! {
            <p class="exercise">{words}</p>
            <footer>
                <LessonLink technique />
                <button class="button" on:click=move |_| practise(app, technique)>"Skip"</button>
                <button class="button" on:click=move |_| attempt.help()>{help}</button>
            </footer>
        }
        .into_any()
    };
    let play = move |_| app.open(Game::new(exercise.with_value(|it| it.setup().clone()), app.mode()));
    let explain = move |step: Step| {
        view! {
            <Proof step candidates=exercise.read_value().candidates()>
                <button class="button" on:click=play>"Play the puzzle"</button>
                <button class="button primary" data-lead on:click=move |_| practise(app, technique)>"Next"</button>
            </Proof>
        }
        .into_any()
    };
    let body = move || match phase.get() {
        Phase::Asking if places => {
            ask("It is the easiest step here. Find it, and place the digit.".into(), "Where to look")
        }
        Phase::Asking => ask(
            "It is the easiest step here. Select a cell, then a digit that it rules out there.".into(),
            "Where to look",
        ),
        Phase::Looking => {
            let explanation = exercise.read_value().easiest().explain(app.naming.get_untracked());
            let needs_candidates = technique.family() != Family::Singles;
            draw(
                app,
                explanation.focus,
                if needs_candidates { exercise.read_value().candidates() } else { Vec::new() },
            );
            ask(explanation.look, "Show me")
        }
        Phase::Solved(step) => explain(step),
        Phase::GivenUp => explain(exercise.with_value(|it| it.easiest().clone())),
    };
    let title = Signal::derive(move || {
        if matches!(*phase.read(), Phase::Solved(_)) { "Correct" } else { technique.name() }.to_owned()
    });
    view! { <Panel title tall=Signal::derive(move || !attempt.is_open())>{body}</Panel> }
}
