//! `--generate` and the options that shape it.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

use sudoku_core::{Shape, Verdict};
use sudoku_engine::generate::{GenerateError, Recipe, generate, levels};
use sudoku_engine::search;
use sudoku_formats::Record;

use crate::failure::Failure;
use crate::options::Options;
use crate::pipeline;
use crate::report::{Report, Verdicts};

pub fn run(options: &'static Options) -> Result<Verdicts, Failure> {
    if let Some(file) = options.files.first() {
        let tip =
            file.to_str().filter(|word| word.parse::<u8>().is_ok()).map(|size| format!("; write --generate={size}"));
        return Err(Failure::Usage(format!("generating reads no files{}", tip.unwrap_or_default())));
    }
    if let Some((technique, level)) = options.technique.zip(options.level).filter(|&(t, level)| t.level() != level) {
        let (id, its_level) = (technique.id(), technique.level().name());
        return Err(Failure::Usage(format!("{id} belongs to the {its_level} level, not to {}", level.name())));
    }
    let shape = shape(options)?;
    // Small enough to survive as a number in JSON, and to be typed.
    let first_seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 24);
    let count = options.count.unwrap_or(1);
    let seeds = (0..count).map(move |index| Ok(first_seed.wrapping_add(index)));
    let verdicts = pipeline::run(options, seeds, Some(count), move |seed, report| one(shape, seed, options, report))?;
    _ = writeln!(io::stderr(), "{}", summary(verdicts, count, first_seed));
    Ok(verdicts)
}

fn shape(options: &Options) -> Result<Shape, Failure> {
    match (options.generate.flatten(), options.boxes) {
        (Some(sized), Some(boxes)) if sized.size() != boxes.size() => {
            let (height, width) = (boxes.box_height(), boxes.box_width());
            Err(Failure::Usage(format!("boxes of {height}x{width} make a {boxes} grid, not {sized}")))
        }
        (sized, boxes) => Ok(boxes.or(sized).unwrap_or(Shape::CLASSIC)),
    }
}

fn recipe(shape: Shape, seed: u64, options: &Options) -> Recipe {
    let mut recipe = Recipe::new(shape, seed);
    if options.unique {
        recipe = recipe.unique();
    }
    if let Some(level) = options.level {
        recipe = recipe.level(level);
    }
    if let Some(technique) = options.technique {
        recipe = recipe.technique(technique);
    }
    if let Some(fill) = options.fill {
        recipe = recipe.fill(fill);
    }
    if let Some(symmetry) = options.symmetry {
        recipe = recipe.symmetry(symmetry);
    }
    recipe
}

fn one(shape: Shape, seed: u64, options: &Options, report: &mut Report) -> Result<(), Failure> {
    let budget = &mut options.budget();
    let made = generate(&recipe(shape, seed, options), budget).map_err(|error| {
        Failure::Unreachable(match error {
            GenerateError::OutOfBudget(_) => "time ran out before a puzzle was found; --time-limit allows more".into(),
            GenerateError::Unreachable { .. } => {
                let names: Vec<_> = levels(shape).iter().map(|level| level.name()).collect();
                format!("{error}; it reaches {}", names.join(", "))
            }
            _ => error.to_string(),
        })
    })?;
    let is_unique = options.unique || made.level.is_some();
    let verdict = if is_unique { Verdict::Unique } else { search::count(&made.puzzle, 2, budget).verdict() };
    report.verdict(verdict);
    report.chunk.verdicts.fill += made.puzzle.clues().fill_percent() as u64;
    if options.wants_json() {
        let object = report.object(&made.puzzle)?.grid("solution", Some(&made.solution))?;
        return Ok(object.field("seed", &seed)?.field("level", &made.level)?.field("verdict", &verdict)?.end()?);
    }
    report.record(&Record::from(made.puzzle).with_solution(Some(made.solution)), options.grid_format())
}

fn summary(verdicts: Verdicts, count: u64, seed: u64) -> String {
    let Verdicts { unique, several, undecided, fill, .. } = verdicts;
    let uniqueness = match (count, unique, several) {
        (1, 1, _) => "The solution is unique.".to_owned(),
        (1, _, 1) => "The solution is not unique: there are several.".to_owned(),
        (1, ..) => "Time ran out, so it is undecided whether the solution is unique.".to_owned(),
        _ if undecided == 0 => format!("The solution is unique in {unique} of {count} puzzles."),
        _ => format!("The solution is unique in {unique} of {count} puzzles, and {undecided} are undecided."),
    };
    let (fill, average) = ((fill + count / 2) / count, if count > 1 { " on average" } else { "" });
    format!("Fill ratio: {fill}%{average}. {uniqueness} Seed: {seed}.")
}
