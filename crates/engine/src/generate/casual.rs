//! Puzzles that singles solve.

use std::ops::Range;

use sudoku_core::{Level, Shape};

use super::{Draft, GenerateError, Recipe, beginner};
use crate::cover::Cover;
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
    Thinning { cover: Cover::new(draft.clues.shape()), draft, budget }.decide(all)
}

struct Thinning<'a, 'b> {
    draft: &'a mut Draft,
    cover: Cover,
    budget: &'a mut Budget<'b>,
}

impl Thinning<'_, '_> {
    /// Keeps or blanks the orbits in the range, given a cover in which every clue outside it is placed.
    fn decide(&mut self, range: Range<usize>) -> Result<(), OutOfBudget> {
        if self.derives(range.clone()) {
            for index in range {
                self.draft.blank(self.draft.orbits[index]);
            }
        } else if range.len() > 1 {
            let middle = range.start.midpoint(range.end);
            let (early, late) = (range.start..middle, middle..range.end);
            for (inside, outside) in [(early.clone(), late.clone()), (late, early)] {
                let mark = self.cover.mark();
                self.place_clues(outside);
                self.budget.report(inside.start, self.draft.orbits.len());
                self.decide(inside)?;
                self.budget.spend(1 + (self.cover.mark() - mark) as u64 / 100)?;
                self.cover.rewind(mark);
            }
        }
        Ok(())
    }

    /// Places singles until the orbits in the range are filled, or there are no more.
    fn derives(&mut self, range: Range<usize>) -> bool {
        for &cell in self.draft.orbits[range].iter().flat_map(|orbit| orbit.cells()) {
            while !self.cover.is_filled(cell) {
                let Some(single) = self.cover.next_single() else { return false };
                let placed = self.cover.place(single);
                debug_assert!(placed.is_ok(), "singles agree with the solution");
            }
        }
        true
    }

    fn place_clues(&mut self, range: Range<usize>) {
        for &cell in self.draft.orbits[range].iter().flat_map(|orbit| orbit.cells()) {
            if self.draft.clues[cell].is_some() && !self.cover.is_filled(cell) {
                let placed = self.cover.place(self.draft.answer(cell));
                debug_assert!(placed.is_ok(), "clues agree with the solution");
            }
        }
    }
}
