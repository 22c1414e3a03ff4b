//! Tells and draws a step from its evidence.

mod basics;
mod chain;
mod colouring;
mod fish;
mod forcing;
mod phrases;
mod sets;
mod uniqueness;

use super::evidence::Evidence;
use super::{CellRole, Drawing, Explanation, Frame, HouseRole, Mark, Step};
use crate::{CellId, House, Naming};
use phrases::Words;

/// An explanation being written: draw what a sentence speaks of, then say it.
struct Telling<'a> {
    step: &'a Step,
    words: Words,
    look: String,
    focus: Drawing,
    sentences: Vec<String>,
    drawing: Drawing,
    /// Kept only for proofs that are walked link by link.
    frames: Option<Vec<Frame>>,
}

pub(super) fn explain(step: &Step, naming: Naming) -> Explanation {
    let is_walked = matches!(step.evidence, Evidence::Chain(_) | Evidence::Forcing(_) | Evidence::Pivot(_));
    let mut telling = Telling {
        step,
        words: Words(naming),
        look: String::new(),
        focus: Drawing::default(),
        sentences: Vec::new(),
        drawing: Drawing::default(),
        frames: is_walked.then(Vec::new),
    };
    match &step.evidence {
        Evidence::Single(single) => telling.single(single),
        Evidence::Intersection(intersection) => telling.intersection(intersection),
        Evidence::Subset(subset) => telling.subset(subset),
        Evidence::Fish(fish) => telling.fish(fish),
        Evidence::Pivot(pivot) => telling.pivot(pivot),
        Evidence::Rectangle(rectangle) => telling.rectangle(rectangle),
        Evidence::Grave(grave) => telling.grave(grave),
        Evidence::Colouring(colouring) => telling.colouring(colouring),
        Evidence::Chain(chain) => telling.chain(chain),
        Evidence::SueDeCoq(pattern) => telling.sue_de_coq(pattern),
        Evidence::Forcing(forcing) => telling.forcing(forcing),
    }
    telling.conclude()
}

impl Telling<'_> {
    fn look_at_houses(&mut self, houses: &[House], why: &str) {
        self.look = format!("Look at {}: {why}.", self.words.houses(houses));
        self.focus.add_houses(houses.iter().copied(), HouseRole::Base);
    }

    fn look_at_cells(&mut self, cells: &[CellId], why: &str) {
        self.look = format!("Look at {}: {why}.", self.words.cells(cells.iter().copied(), "and"));
        self.focus.add_cells(cells.iter().copied(), CellRole::Pattern);
    }

    fn say(&mut self, sentence: String) {
        if let Some(frames) = &mut self.frames {
            frames.push(Frame { text: sentence.clone(), drawing: self.drawing.clone() });
        }
        self.sentences.push(sentence);
    }

    fn conclude(mut self) -> Explanation {
        let (step, words) = (self.step, self.words);
        let proof = self.sentences.join(" ");
        let placed = step.placements.iter().map(|&placement| words.is(placement));
        let removed = (!step.removals.is_empty()).then(|| words.removal(&step.removals));
        let conclusion = format!("So {}.", phrases::list(placed.chain(removed), "and"));

        for changed in step.placements.iter().chain(&step.removals) {
            if self.drawing.cells.iter().all(|&(cell, _)| cell != changed.cell) {
                self.drawing.add_cells([changed.cell], CellRole::Target);
            }
        }
        self.drawing.mark(step.removals.iter().copied(), Mark::Remove);
        self.drawing.mark(step.placements.iter().copied(), Mark::Place);
        self.say(conclusion.clone());
        let Self { look, focus, drawing, frames, .. } = self;
        Explanation { look, focus, proof, conclusion, drawing, frames: frames.unwrap_or_default() }
    }
}
