//! How long a player waits for a review, and for a position to practise on.

use sudoku_core::{Candidate, Game, Level, Mode, Move, Position, Setup, Status, Technique};
use sudoku_engine::generate::Generated;
use sudoku_engine::logic::{self, Candidates};
use sudoku_engine::{Budget, coach};

use crate::{Request, make, recipe, table, timing};

const SEEDS: u64 = 10;
const MILLISECONDS_PER_MOVE: u64 = 5_000;

pub fn coach(_: &Request) {
    // Digits entered in reading order are mostly guesses.
    for (way, entries) in [("by logic", by_logic as fn(&Generated) -> _), ("by guesses", in_reading_order)] {
        let puzzles = Level::ALL.into_iter().flat_map(|level| (0..SEEDS).map(move |seed| (level, seed)));
        let times = puzzles.map(|(level, seed)| {
            let made = make(&recipe(9).level(level), seed);
            let game = finished(entries(&made), made);
            timing::timed(|| coach::review(&game, &mut Budget::unlimited()).expect("no limit")).1
        });
        table::waits(&format!("Review of a finished 9×9, {way}"), &times.collect::<Vec<_>>());
    }

    let practise = |technique, seed| coach::exercise(technique, seed, &mut Budget::unlimited()).expect("a position");
    let techniques = Technique::ALL.iter().copied().filter(|&technique| coach::can_practise(technique));
    let times = techniques.map(|technique| {
        let times: Vec<_> = (0..2 * SEEDS).map(|seed| timing::timed(|| practise(technique, seed)).1).collect();
        (timing::percentile(&times, 100), technique, times)
    });
    let (_, slowest, times) = times.max_by(|ours, theirs| ours.0.total_cmp(&theirs.0)).expect("some technique");
    table::waits(&format!("A practice position, slowest technique ({})", slowest.id()), &times);
}

fn by_logic(made: &Generated) -> Vec<Candidate> {
    let start = Candidates::new(&Position::new(made.puzzle.clone())).assuming_unique(true);
    logic::path(&start, &mut Budget::unlimited()).steps.into_iter().flat_map(|step| step.placements).collect()
}

fn in_reading_order(made: &Generated) -> Vec<Candidate> {
    made.solution.filled().filter(|entry| made.puzzle.clues()[entry.cell].is_none()).collect()
}

fn finished(entries: Vec<Candidate>, made: Generated) -> Game {
    let setup = Setup::from(made);
    let mut game = Game::new(setup, Mode::Guided);
    for (number, Candidate { cell, digit }) in (1..).zip(entries) {
        game.apply(Move::Enter { cells: vec![cell], digit, tidy: true }, number * MILLISECONDS_PER_MOVE);
    }
    assert_eq!(game.status(), Status::Won);
    game
}
