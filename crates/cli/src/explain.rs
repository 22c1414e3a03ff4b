//! `--explain` and `--steps`: solving as a person would.

use std::io::{self, Write};

use serde::Serialize;
use sudoku_core::{Candidate, Family, Naming, Position, Rating, Shape, Step, Technique, TechniqueSet, Verdict};
use sudoku_engine::logic::{self, Candidates};
use sudoku_engine::search;
use sudoku_formats::Record;

use crate::failure::Failure;
use crate::options::Options;
use crate::report::Report;

/// A step as JSON. Candidates are `[row, column, digit]`, counted from 1.
#[derive(Serialize)]
struct Told {
    technique: Technique,
    family: Family,
    rating: Rating,
    place: Vec<[usize; 3]>,
    remove: Vec<[usize; 3]>,
    text: String,
}

fn tell(steps: &[Step], shape: Shape) -> Vec<Told> {
    let triple = |&Candidate { cell, digit }: &_| [shape.row_of(cell) + 1, shape.column_of(cell) + 1, digit.get()];
    let told = steps.iter().map(|step| Told {
        technique: step.technique,
        family: step.technique.family(),
        rating: step.rating,
        place: step.placements.iter().map(triple).collect(),
        remove: step.removals.iter().map(triple).collect(),
        text: step.explain(Naming::new(shape)).text(),
    });
    told.collect()
}

fn write_steps(steps: &[Told], report: &mut Report) -> io::Result<()> {
    report.separate("\n")?;
    for (step, number) in steps.iter().zip(1..) {
        writeln!(report, "{number}. {} ({}): {}", step.technique.name(), step.rating, step.text)?;
    }
    Ok(())
}

/// `--explain`. The path starts from the clues, so that the rating is the puzzle's.
pub fn path(record: &Record, options: &Options, report: &mut Report) -> Result<(), Failure> {
    let (puzzle, budget) = (record.puzzle(), &mut options.budget());
    let solved = search::solve(puzzle, budget);
    let start = Candidates::new(&Position::new(puzzle.clone())).assuming_unique(solved.verdict == Verdict::Unique);
    let path = (solved.verdict != Verdict::None).then(|| logic::path(&start, budget));
    let (steps, grade) = path.map_or((Vec::new(), None), |path| (tell(&path.steps, puzzle.shape()), path.grade));
    let is_late = grade.is_none() && budget.spend(0).is_err();
    report.verdict(if is_late { Verdict::Undecided } else { solved.verdict });

    if options.wants_json() {
        let object =
            report.object(puzzle)?.field("verdict", &solved.verdict)?.grid("solution", solved.solution.as_ref())?;
        let object = object.field("rating", &grade.map(|grade| grade.rating))?;
        return Ok(object.field("level", &grade.map(|grade| grade.level))?.field("steps", &steps)?.end()?);
    }
    write_steps(&steps, report)?;
    match (grade, solved.verdict) {
        (Some(grade), _) => writeln!(report, "Rating: {}\nLevel: {}", grade.rating, grade.level.name())?,
        (None, Verdict::None) => writeln!(report, "The puzzle has no solution.")?,
        (None, Verdict::Several) => writeln!(report, "Logic stops here: the puzzle has more than one solution.")?,
        (None, _) if is_late => writeln!(report, "Time ran out here; --time-limit allows more.")?,
        (None, _) => writeln!(report, "Logic runs out here.")?,
    }
    Ok(())
}

/// `--steps`.
pub fn steps(record: &Record, options: &Options, report: &mut Report) -> Result<(), Failure> {
    let (puzzle, techniques) = (record.puzzle(), options.family.map_or(TechniqueSet::ALL, TechniqueSet::from));
    let verdict = search::count(puzzle, 2, &mut options.budget()).verdict();
    let position = Candidates::new(&record.position).assuming_unique(verdict == Verdict::Unique);
    let found = logic::all_steps(&position, techniques, &mut options.budget());
    report.verdict(if found.is_ok() { verdict } else { Verdict::Undecided });
    let steps = tell(found.as_deref().unwrap_or_default(), puzzle.shape());

    if options.wants_json() {
        return Ok(report.object(puzzle)?.field("steps", &steps)?.end()?);
    }
    write_steps(&steps, report)?;
    match (found, verdict) {
        (Err(_), _) => writeln!(report, "Time ran out before the steps were listed; --time-limit allows more.")?,
        (_, Verdict::None) => writeln!(report, "The puzzle has no solution.")?,
        _ if steps.is_empty() => writeln!(report, "No step is available.")?,
        _ => {}
    }
    Ok(())
}
