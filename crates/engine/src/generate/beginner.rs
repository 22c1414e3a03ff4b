//! Puzzles that full houses and hidden singles in boxes solve. A grid without boxes has only the full houses.

use super::known::Known;
use super::{Draft, Recipe};
use crate::random::Random;

/// 37 clues in a 9×9. Larger grids run out of easy blanks before the fill comes down to this.
const GENEROUS_FILL: u8 = 46;

/// Blanks cells while the techniques still solve the puzzle.
///
/// A large grid with boxes loses only cells that could be filled in again at once, which leaves plenty of easy steps.
pub(super) fn draft(recipe: &Recipe, random: &mut Random) -> Draft {
    let mut draft = Draft::new(recipe, random);
    draft.keep_at_least(recipe.fill.unwrap_or(GENEROUS_FILL));
    let thorough = recipe.shape.size() <= 9 || !recipe.shape.has_boxes();
    let mut known = Known::clues_of(&draft);
    draft.thin(|draft, orbit| {
        known.forget_if(orbit, |known| {
            orbit.cells().iter().all(|&cell| known.is_obvious(cell)) || thorough && finishes(draft, known)
        })
    });
    draft
}

/// Whether a beginner's techniques are enough for the draft.
pub(super) fn solves(draft: &Draft) -> bool {
    finishes(draft, &mut Known::clues_of(draft))
}

/// As [`solves`], given that the clues are known and nothing else. Leaves it so.
fn finishes(draft: &Draft, known: &mut Known) -> bool {
    let blanks: Vec<_> = draft.clues.blanks().collect();
    let mut learnt = Vec::new();
    loop {
        let before = learnt.len();
        for &cell in &blanks {
            if !known.has(cell) && known.is_obvious(cell) {
                known.toggle(cell);
                learnt.push(cell);
            }
        }
        if learnt.len() == before {
            learnt.into_iter().for_each(|cell| known.toggle(cell));
            return before == blanks.len();
        }
    }
}
