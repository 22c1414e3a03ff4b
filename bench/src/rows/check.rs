//! The uniqueness check on 9×9 puzzles, beside the `sudoku` crate.

use std::hint::black_box;

use sudoku_core::{Puzzle, Shape, Verdict};
use sudoku_engine::{Budget, search};

use crate::{Request, table, timing};

/// A short set is gone through several times, so that a round lasts about this long for the peer.
const ROUND_SECONDS: f64 = 0.05;

pub fn check(request: &Request) {
    let mut speeds = Vec::new();
    for set in request.sets.iter().filter(|set| set.puzzles[0].shape() == Shape::CLASSIC) {
        let copies: Vec<_> = set.puzzles.iter().map(for_peer).collect();
        let ours = || set.puzzles.iter().map(is_unique).collect::<Vec<_>>();
        let peer = || copies.iter().map(|puzzle| puzzle.is_uniquely_solvable()).collect::<Vec<_>>();
        let (verdicts, seconds) = timing::timed(peer);
        assert!(verdicts == ours(), "the solvers disagree on {}", set.name);

        let laps = (ROUND_SECONDS / seconds.max(1e-6)).ceil() as usize;
        let repeat = |work: &dyn Fn() -> Vec<bool>| (0..laps).for_each(|_| drop(black_box(work())));
        let times = timing::race([&|| repeat(&ours), &|| repeat(&peer)]);
        let [ours, peer] = times.map(|seconds| seconds / (laps * copies.len()) as f64);
        table::race(&format!("Uniqueness check, {}, each of {}", set.name, copies.len()), ours, peer);
        speeds.push(peer / ours);
    }
    if speeds.len() > 1 {
        let mean = speeds.iter().product::<f64>().powf(1.0 / speeds.len() as f64);
        table::row("Uniqueness check, geometric mean", "", "", &format!("{mean:.2}× as fast"));
    }
}

fn is_unique(puzzle: &Puzzle) -> bool {
    search::count(puzzle, 2, &mut Budget::unlimited()).verdict() == Verdict::Unique
}

fn for_peer(puzzle: &Puzzle) -> peer::Sudoku {
    peer::Sudoku::from_bytes_slice(&puzzle.clues().to_numbers()).expect("a 9×9 grid")
}
