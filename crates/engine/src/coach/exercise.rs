//! A position in which one technique is the easiest next step.

use serde::{Deserialize, Serialize};
use sudoku_core::{Candidate, DigitSet, Family, Level, Position, Setup, Shape, Step, Technique, TechniqueSet, Verdict};

use crate::generate::{GenerateError, Recipe, generate};
use crate::logic::{Candidates, all_steps, next_step};
use crate::{Budget, OutOfBudget};

/// A 9×9 position with its notes filled in, and every instance of the technique in it.
#[derive(Clone, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub struct Exercise {
    setup: Setup,
    position: Position,
    easiest: Instance,
    others: Vec<Instance>,
}

#[derive(Clone, PartialEq, Eq, Debug, Serialize, Deserialize)]
struct Instance {
    step: Step,
    /// The singles that it leaves, for a player who goes straight to the digit.
    opens: Vec<Candidate>,
}

/// What a player makes of an [`Exercise`].
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Answer {
    /// The cell holds the digit.
    Place(Candidate),
    /// The cell cannot hold the digit.
    Remove(Candidate),
}

/// Whether an [`Answer`] follows.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Judgement<'a> {
    /// It follows from this instance of the technique.
    Follows(&'a Step),
    /// It agrees with the solution, but the technique does not show it.
    Unproved,
    /// It contradicts the solution.
    False,
}

/// Whether a technique is a pattern to look for. Forcing chains are a search, and nearly any removal has one.
pub fn can_practise(technique: Technique) -> bool {
    technique.level() <= Level::Master
}

/// Makes a puzzle that needs the technique, and solves it as far as the first use. Each seed gives its own.
pub fn exercise(technique: Technique, seed: u64, budget: &mut Budget) -> Result<Exercise, GenerateError> {
    let made = generate(&Recipe::new(Shape::CLASSIC, seed).technique(technique), budget)?;
    let mut position = Position::new(made.puzzle.clone());
    let mut grid = Candidates::new(&position).assuming_unique(true);
    let easiest = loop {
        match next_step(&grid, TechniqueSet::ALL, budget)? {
            Some(step) if step.technique == technique => break step,
            Some(step) => grid.apply(&step),
            None => return Err(GenerateError::TechniqueNotFound { shape: Shape::CLASSIC, technique }),
        }
    };
    for cell in grid.shape().cells() {
        position.set_entry(cell, grid.board()[cell]);
        position.set_notes(cell, grid.of(cell));
    }
    let others = if can_practise(technique) { all_steps(&grid, technique.into(), budget)? } else { Vec::new() };
    let mut instance = |step| Instance::new(step, &grid, budget);
    Ok(Exercise {
        setup: Setup::new(made.puzzle, Verdict::Unique, Some(made.solution)).with_level(made.level),
        position,
        easiest: instance(easiest)?,
        others: others.into_iter().map(instance).collect::<Result<_, _>>()?,
    })
}

impl Instance {
    fn new(step: Step, grid: &Candidates, budget: &mut Budget) -> Result<Self, OutOfBudget> {
        let mut opens = Vec::new();
        if step.placements.is_empty() {
            let mut grid = grid.clone();
            grid.apply(&step);
            opens.extend(all_steps(&grid, Family::Singles.into(), budget)?.into_iter().flat_map(|it| it.placements));
        }
        Ok(Self { step, opens })
    }

    fn proves(&self, answer: Answer) -> bool {
        match answer {
            Answer::Place(entry) => self.step.placements.contains(&entry) || self.opens.contains(&entry),
            Answer::Remove(candidate) => self.step.removals.contains(&candidate),
        }
    }
}

impl Exercise {
    /// The whole puzzle.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The entries so far, and every candidate as a note.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Every cell's candidates, in reading order.
    pub fn candidates(&self) -> Vec<DigitSet> {
        self.position.shape().cells().map(|cell| self.position.notes(cell)).collect()
    }

    /// The step that a hint would show.
    pub fn easiest(&self) -> &Step {
        &self.easiest.step
    }

    /// Tells whether an answer follows from any instance of the technique.
    pub fn judge(&self, answer: Answer) -> Judgement<'_> {
        let is_true = |candidate| self.setup.solution().is_some_and(|grid| grid.filled().any(|it| it == candidate));
        match ([&self.easiest].into_iter().chain(&self.others).find(|instance| instance.proves(answer)), answer) {
            (Some(instance), _) => Judgement::Follows(&instance.step),
            (None, Answer::Place(entry)) if is_true(entry) => Judgement::Unproved,
            (None, Answer::Remove(candidate)) if !is_true(candidate) => Judgement::Unproved,
            _ => Judgement::False,
        }
    }
}
