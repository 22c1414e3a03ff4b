//! How many 9×9 puzzles logic finishes, and how well its ratings agree with those in the file.

use measure::{Request, table, timing};
use sudoku_core::{Candidate, Grade, Level, Position, Puzzle, Shape};
use sudoku_engine::logic::{self, Candidates};
use sudoku_engine::{Budget, search};

/// Of a longer set, an even sample of at most this many is taken.
const MOST_PUZZLES: usize = 4_000;

pub fn rows(request: &Request) {
    for set in request.sets.iter().filter(|set| set.puzzles[0].shape() == Shape::CLASSIC) {
        let step = set.puzzles.len().div_ceil(MOST_PUZZLES);
        let (grades, seconds) = timing::timed(|| set.puzzles.iter().step_by(step).map(grade).collect::<Vec<_>>());
        let up_to = |level| {
            let solved = grades.iter().flatten().filter(|grade| grade.level <= level).count();
            format!("{solved} of {}", grades.len())
        };
        let each = table::time(seconds / grades.len() as f64);
        table::row(&format!("Solved by steps, {}, mean time", set.name), &each, "", &up_to(Level::Extreme));
        table::row(&format!("Solved without forcing chains, {}", set.name), "", "", &up_to(Level::Master));

        let pairs = grades.iter().zip(set.ratings.iter().step_by(step));
        let (ours, theirs): (Vec<f64>, Vec<f64>) =
            pairs.filter_map(|(&grade, &theirs)| Some((f64::from(grade?.rating), theirs))).unzip();
        if !ours.is_empty() {
            let agreement = format!("{:.3}", correlation(&ranks(&ours), &ranks(&theirs)));
            table::row(&format!("Rank correlation of ratings, {}", set.name), "", "", &agreement);
            for tenths in [0.0, 2.0, 5.0] {
                let near = ours.iter().zip(&theirs).filter(|&(a, b)| ((a - b) * 10.0).round().abs() <= tenths);
                let share = format!("{:.1}%", 100.0 * near.count() as f64 / ours.len() as f64);
                table::row(&format!("Ratings within {:.1}, {}", tenths / 10.0, set.name), "", "", &share);
            }
        }
    }
}

/// The grade of a puzzle that logic finishes. Every step is checked against a solution.
fn grade(puzzle: &Puzzle) -> Option<Grade> {
    let budget = &mut Budget::unlimited();
    let solved = search::solve(puzzle, budget);
    let solution = solved.solution?;
    let start = Candidates::new(&Position::new(puzzle.clone())).assuming_unique(solved.second.is_none());
    let path = logic::path(&start, budget);
    for step in &path.steps {
        let is_true = |candidate: &Candidate| solution[candidate.cell] == Some(candidate.digit);
        assert!(step.placements.iter().all(is_true) && !step.removals.iter().any(is_true), "a false step: {step:?}");
    }
    path.grade
}

/// Equal values share the mean of their ranks.
fn ranks(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank = |value| sorted.partition_point(|other| other < value) + sorted.partition_point(|other| other <= value);
    values.iter().map(|value| rank(value) as f64 / 2.0).collect()
}

fn correlation(ours: &[f64], theirs: &[f64]) -> f64 {
    let covariance = |a: &[f64], b: &[f64]| {
        let products: f64 = a.iter().zip(b).map(|(a, b)| a * b).sum();
        products - a.iter().sum::<f64>() * b.iter().sum::<f64>() / a.len() as f64
    };
    covariance(ours, theirs) / (covariance(ours, ours) * covariance(theirs, theirs)).sqrt()
}
