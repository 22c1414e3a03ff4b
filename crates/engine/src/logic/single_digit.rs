//! Two strong links on one digit.

use sudoku_core::step::evidence::{Bond, Chain, Evidence, StrongLink};
use sudoku_core::{Candidate, CellId, Digit, House, HouseKind, Technique};

use super::Candidates;
use super::findings::{Findings, Flow};
use super::layout::{Crossing, len};

/// A house's only two places for a digit, in a direction.
#[derive(Clone, Copy)]
pub(super) struct Conjugates {
    pub house: House,
    pub from: CellId,
    pub to: CellId,
}

impl Conjugates {
    /// All of them for a digit, once in each direction.
    pub fn list(grid: &Candidates, digit: Digit) -> Vec<Self> {
        let pairs = grid.layout.houses().iter().filter_map(|&house| Some((house, grid.two_places(house, digit)?)));
        pairs.flat_map(|(house, [from, to])| [Self { house, from, to }, Self { house, from: to, to: from }]).collect()
    }

    pub fn link(self, digit: Digit) -> StrongLink {
        let [from, to] = [self.from, self.to].map(|cell| Candidate::new(cell, digit).into());
        StrongLink { from, to, bond: Bond::House(self.house) }
    }
}

/// Skyscrapers, two-string kites and the other turbot fish.
pub(super) fn two_links(grid: &Candidates, found: &mut Findings) -> Flow {
    for digit in grid.shape().digits() {
        let links = Conjugates::list(grid, digit);
        for (index, first) in links.iter().enumerate() {
            found.tick(links.len() / 2)?;
            for second in links[index + 1..].iter().filter(|second| grid.layout.sees(first.to, second.from)) {
                if first.from == second.from || first.from == second.to || first.to == second.to {
                    continue;
                }
                let Some(technique) = name(grid, first, second).filter(|&technique| found.wants(technique)) else {
                    continue;
                };
                found.remove(technique, grid.seeing_all(digit, &[first.from, second.to]), || {
                    Evidence::Chain(Chain { links: vec![first.link(digit), second.link(digit)], closed: false })
                })?;
            }
        }
    }
    Ok(())
}

/// Nothing for an X-Wing.
fn name(grid: &Candidates, first: &Conjugates, second: &Conjugates) -> Option<Technique> {
    let in_line =
        |cells: [CellId; 2]| grid.layout.spots(cells.into_iter()).any(|spots| spots.house.kind() != HouseKind::Box);
    match [first.house.kind(), second.house.kind()] {
        [HouseKind::Box, _] | [_, HouseKind::Box] => Some(Technique::TurbotFish),
        [ours, theirs] if ours != theirs && !in_line([first.to, second.from]) => Some(Technique::TwoStringKite),
        [ours, theirs] if ours == theirs && in_line([first.to, second.from]) => {
            (!in_line([first.from, second.to])).then_some(Technique::Skyscraper)
        }
        _ => Some(Technique::TurbotFish),
    }
}

pub(super) fn empty_rectangles(grid: &Candidates, found: &mut Findings) -> Flow {
    for &block in grid.layout.boxes() {
        let crossings = grid.layout.crossings(block);
        for digit in grid.missing(block) {
            let places = grid.places(block, digit);
            found.tick(crossings.len())?;
            for arm in crossings.iter().filter(|arm| places & arm.here != 0 && len(places) > 2) {
                let rest = places & !arm.here;
                let is_other_arm = |other: &Crossing| other.other.kind() != arm.other.kind() && rest & !other.here == 0;
                if rest != 0 && crossings.iter().any(is_other_arm) {
                    turn_corner(grid, found, digit, block, arm)?;
                }
            }
        }
    }
    Ok(())
}

/// Looks along one arm of a box's cross for a line, across that arm, with two places.
fn turn_corner(grid: &Candidates, found: &mut Findings, digit: Digit, block: House, arm: &Crossing) -> Flow {
    let places = grid.places(block, digit);
    for near in grid.layout.cells_at(arm.other, grid.places(arm.other, digit) & !arm.there) {
        let line = grid.layout.seats(near)[usize::from(arm.other.kind() == HouseKind::Row)].house;
        let Some(far) = grid.two_places(line, digit).and_then(|pair| pair.into_iter().find(|&cell| cell != near))
        else {
            continue;
        };
        let rest = grid.group(block, places & !arm.here, digit);
        let removals = grid.seeing_all(digit, &[&[far], rest.cells.as_slice()].concat());
        found.remove(Technique::EmptyRectangle, removals, || {
            let turn =
                StrongLink { from: grid.group(block, places & arm.here, digit), to: rest, bond: Bond::House(block) };
            let links = vec![Conjugates { house: line, from: far, to: near }.link(digit), turn];
            Evidence::Chain(Chain { links, closed: false })
        })?;
    }
    Ok(())
}
