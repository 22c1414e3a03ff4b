//! Puzzles with one solution and no clue to spare.

use super::{Draft, Recipe, casual};
use crate::random::Random;
use crate::{Budget, OutOfBudget, search};

/// Above this size, a search after every blank takes too long.
const LARGEST_SEARCHED: usize = 9;

pub(super) fn draft(recipe: &Recipe, random: &mut Random, budget: &mut Budget) -> Result<Draft, OutOfBudget> {
    let mut draft = Draft::new(recipe, random);
    if recipe.shape.size() <= LARGEST_SEARCHED {
        thin_by_search(&mut draft, budget)?;
    } else {
        casual::thin_by_singles(&mut draft, budget)?;
    }
    Ok(draft)
}

/// Blanks each orbit in turn if the solution stays the only one.
pub(super) fn thin_by_search(draft: &mut Draft, budget: &mut Budget) -> Result<(), OutOfBudget> {
    // Any new solution must differ from the known one in a cell that has just been blanked.
    draft.thin(|draft, orbit| {
        let is_forced = |&cell| search::is_solvable_without(&draft.clues, draft.answer(cell), budget) == Ok(false);
        orbit.cells().iter().all(is_forced)
    });
    budget.spend(0)
}
