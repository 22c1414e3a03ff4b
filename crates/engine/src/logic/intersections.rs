//! A digit whose places in one house all lie in another.

use sudoku_core::step::evidence::{Evidence, Intersection};
use sudoku_core::{DigitSet, House, Step, Technique};

use super::Candidates;
use super::findings::{Findings, Flow};
use super::layout::len;
use super::singles::direct_rating;

pub(super) fn pointing(grid: &Candidates, found: &mut Findings) -> Flow {
    grid.layout.boxes().iter().try_for_each(|&base| from_house(grid, found, Technique::Pointing, base))
}

pub(super) fn claiming(grid: &Candidates, found: &mut Findings) -> Flow {
    let mut lines = grid.layout.lines().into_iter().flatten();
    lines.try_for_each(|&base| from_house(grid, found, Technique::Claiming, base))
}

fn from_house(grid: &Candidates, found: &mut Findings, technique: Technique, base: House) -> Flow {
    found.tick(grid.missing(base).len())?;
    for digit in grid.missing(base) {
        let places = grid.places(base, digit);
        let Some(crossing) = grid.layout.crossings(base).iter().find(|crossing| places & !crossing.here == 0) else {
            continue;
        };
        let cover = crossing.other;
        if len(places) < 2 || grid.places(cover, digit) & !crossing.there == 0 {
            continue;
        }
        let leaves_single = grid.layout.crossings(cover).iter().any(|beside| {
            let theirs = grid.places(beside.other, digit);
            let is_parallel = beside.other != base && beside.other.kind() == base.kind();
            is_parallel && theirs & beside.there != 0 && len(theirs & !beside.there) == 1
        });
        let rating = direct_rating(technique).filter(|_| leaves_single).unwrap_or(technique.rating());
        if found.wants_rated(technique, rating) {
            let removals = grid.within(cover, !crossing.there, DigitSet::only(digit)).collect();
            let evidence = Intersection { base, cover, places: grid.group(base, places, digit) };
            found.offer(Step::removing(technique, removals, Evidence::Intersection(evidence)).rated(rating))?;
        }
    }
    Ok(())
}
