//! Removes the candidates that fit in no matching.
//!
//! The digits of a house need a cell each, so some of them cannot share fewer cells than their number (Hall's theorem).
//! Clause learning takes exponentially long to see that, and a matching sees it at once. The same goes for the rows of
//! one digit, which need a column each, and a box each.

use sudoku_core::{HouseKind, MAX_SIZE};

use crate::matching::{bits, perfect_matching};
use crate::search::cover::{Contradiction, Cover};
use crate::{Budget, OutOfBudget};

/// Applies singles and matchings until neither removes anything. Gives `false` on a contradiction.
pub(super) fn propagate(cover: &mut Cover, budget: &mut Budget) -> Result<bool, OutOfBudget> {
    loop {
        budget.spend(1 + cover.shape().cell_count() as u64 / 2)?;
        match pass(cover) {
            Ok(true) => {}
            Ok(false) => return Ok(true),
            Err(Contradiction) => return Ok(false),
        }
    }
}

/// Gives whether the matchings removed anything.
fn pass(cover: &mut Cover) -> Result<bool, Contradiction> {
    cover.propagate()?;
    let (shape, before) = (cover.shape(), cover.removals());
    if cover.grid().is_full() {
        return Ok(false);
    }
    let (size, height, width) = (shape.size(), shape.box_height(), shape.box_width());
    let mut groups = Vec::with_capacity(size);
    for kind in [HouseKind::Row, HouseKind::Column, HouseKind::Box] {
        for house in 0..size {
            groups.extend((0..size).map(|digit| cover.group(kind, house, digit)));
            filter(cover, &mut groups, 1)?;
        }
    }
    // Lines that cross the same boxes, and how many places of a line make one column or one box.
    let families = [(HouseKind::Row, size, 1), (HouseKind::Row, height, width), (HouseKind::Column, width, height)];
    for (kind, lines, span) in families {
        for digit in 0..size {
            for first in (0..size).step_by(lines) {
                groups.extend((first..first + lines).map(|line| cover.group(kind, line, digit)));
                filter(cover, &mut groups, span)?;
            }
        }
    }
    Ok(cover.removals() > before)
}

/// Filters groups that must take a slot each, where a slot is `span` bits of a group. Leaves `groups` empty.
fn filter(cover: &mut Cover, groups: &mut Vec<usize>, span: usize) -> Result<(), Contradiction> {
    groups.retain(|&group| cover.groups()[group] != 0);
    let mut options = [0; MAX_SIZE];
    for (slots, &group) in options.iter_mut().zip(&*groups) {
        let open = cover.groups()[group];
        *slots = if span == 1 { open } else { bits(open).fold(0, |slots, bit| slots | 1 << (bit / span)) };
    }
    let usable = usable_slots(&options[..groups.len()]).ok_or(Contradiction)?;
    for (item, group) in groups.drain(..).enumerate().filter(|&(item, _)| usable[item] != options[item]) {
        for bit in bits(cover.groups()[group]).filter(|bit| usable[item] >> (bit / span) & 1 == 0) {
            cover.remove(cover.candidate(group, bit))?;
        }
    }
    Ok(())
}

/// The slots that each item has in some perfect matching, where there are as many slots as items.
fn usable_slots(options: &[u64]) -> Option<[u64; MAX_SIZE]> {
    let items = perfect_matching(options, |slots| slots.trailing_zeros() as usize)?;
    let slots = options.iter().fold(0, |all, slots| all | slots);
    // An item can move to another slot only if a chain of displaced items leads back to the one it left.
    let mut reach = [0; MAX_SIZE];
    bits(slots).for_each(|slot| reach[slot] = options[usize::from(items[slot])]);
    for via in bits(slots) {
        for slot in bits(slots) {
            reach[slot] |= reach[via] & (reach[slot] >> via & 1).wrapping_neg();
        }
    }
    let mut usable = [0; MAX_SIZE];
    for slot in bits(slots) {
        let item = usize::from(items[slot]);
        usable[item] = bits(options[item]).fold(0, |usable, other| usable | (reach[other] >> slot & 1) << other);
    }
    Some(usable)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_items_that_share_two_slots_keep_the_others_out() {
        assert_eq!(usable_slots(&[0b0011, 0b1111, 0b0011, 0b1110]).unwrap()[..4], [0b0011, 0b1100, 0b0011, 0b1100]);
    }
}
