//! Puzzles that singles solve.

use std::ops::Range;

use sudoku_core::{CellId, Level, Shape};

use super::known::{Known, Singles};
use super::{Draft, GenerateError, Recipe, beginner};
use crate::random::Random;
use crate::{Budget, OutOfBudget};

/// When to give up on a fill or a symmetry that leaves every puzzle at beginner level.
const MOST_CELLS_TRIED: usize = 1_000_000;

/// Whether some puzzle of the shape needs more than a beginner's techniques.
pub(super) fn is_reachable(shape: Shape) -> bool {
    shape.size() > if shape.has_boxes() { 4 } else { 2 }
}

pub(super) fn draft(recipe: &Recipe, random: &mut Random, budget: &mut Budget) -> Result<Draft, GenerateError> {
    for _ in 0..MOST_CELLS_TRIED / recipe.shape.cell_count() {
        let mut draft = Draft::new(recipe, random);
        thin_by_singles(&mut draft, budget)?;
        if !beginner::solves(&draft) {
            return Ok(draft);
        }
    }
    Err(GenerateError::NotFound { level: Level::Casual })
}

/// Blanks each orbit in turn if singles find it again from the clues that are left.
///
/// Solving afresh for every orbit would repeat nearly all the work. Instead the orbits are halved again and again, and
/// what follows from the clues outside a range is worked out once for all the orbits inside it.
pub(super) fn thin_by_singles(draft: &mut Draft, budget: &mut Budget) -> Result<(), OutOfBudget> {
    let all = 0..draft.orbits.len();
    let known = Known::new(&draft.solution);
    Thinning { draft, known, learnt: Vec::new(), singles: Singles::default(), budget }.decide(all)
}

struct Thinning<'a, 'b> {
    draft: &'a mut Draft,
    known: Known,
    learnt: Vec<CellId>,
    singles: Singles,
    budget: &'a mut Budget<'b>,
}

impl Thinning<'_, '_> {
    /// Keeps or blanks the orbits in the range, given that every clue outside it is known.
    fn decide(&mut self, range: Range<usize>) -> Result<(), OutOfBudget> {
        if self.derives(range.clone()) {
            for index in range {
                self.draft.blank(self.draft.orbits[index]);
            }
        } else if range.len() > 1 {
            let middle = range.start.midpoint(range.end);
            let (early, late) = (range.start..middle, middle..range.end);
            for (inside, outside) in [(early.clone(), late.clone()), (late, early)] {
                let mark = self.learnt.len();
                self.learn_clues(outside);
                self.budget.report(inside.start, self.draft.orbits.len());
                self.decide(inside)?;
                self.budget.spend(1 + (self.learnt.len() - mark) as u64 / 10)?;
                self.singles.clear();
                self.learnt.drain(mark..).for_each(|cell| self.known.toggle(cell));
            }
        }
        Ok(())
    }

    /// Learns singles until the orbits in the range are known, or there are no more.
    fn derives(&mut self, range: Range<usize>) -> bool {
        for &cell in self.draft.orbits[range].iter().flat_map(|orbit| orbit.cells()) {
            while !self.known.has(cell) {
                let Some(single) = self.known.next_single(&mut self.singles) else { return false };
                self.known.learn(single, &mut self.singles);
                self.learnt.push(single);
            }
        }
        true
    }

    fn learn_clues(&mut self, range: Range<usize>) {
        for &cell in self.draft.orbits[range].iter().flat_map(|orbit| orbit.cells()) {
            if self.draft.clues[cell].is_some() && !self.known.has(cell) {
                self.known.learn(cell, &mut self.singles);
                self.learnt.push(cell);
            }
        }
    }
}
