//! Evidence that rests on counting.

use sudoku_core::step::evidence::{Fish, Intersection, Need, Pivot, Single, Subset, SueDeCoq};
use sudoku_core::{Candidate, DigitSet};

use super::{Board, Certainties, Checked, is_distinct, require};

impl Board<'_> {
    pub(super) fn single(&self, single: &Single) -> Checked<Certainties> {
        let conceivable: Vec<Candidate> = match single.need {
            Need::Cell(cell) => self.filled.shape().digits().iter().map(|digit| Candidate::new(cell, digit)).collect(),
            Need::Place(house, digit) => {
                self.geometry.cells(house).iter().map(|&cell| Candidate::new(cell, digit)).collect()
            }
        };
        require(
            single.blockers.iter().all(|blocker| self.filled[blocker.cell] == Some(blocker.digit)),
            "no such blocker",
        )?;
        for gone in conceivable.into_iter().filter(|&option| self.filled[option.cell].is_none() && !self.has(option)) {
            let is_blocked = single.blockers.iter().any(|&blocker| self.clash(blocker, gone));
            require(is_blocked != single.ruled_out.contains(&gone), "an option is not accounted for")?;
        }
        Ok(vec![self.options(single.need)?])
    }

    pub(super) fn intersection(&self, pattern: &Intersection) -> Checked<Certainties> {
        let places = self.places(pattern.base, pattern.places.digit)?;
        let is_covered =
            |place: &Candidate| pattern.places.cells.contains(&place.cell) && self.is_in(pattern.cover, place.cell);
        require(places.iter().all(is_covered), "a place lies outside the cover")?;
        Ok(vec![places])
    }

    pub(super) fn subset(&self, subset: &Subset) -> Checked<Certainties> {
        let (cells, digits) = (self.cells(&subset.set)?, subset.digits);
        require(cells.len() == digits.len(), "cells and digits differ in number")?;
        if !subset.hidden {
            require(cells.iter().all(|&cell| self.of(cell).is_subset(digits)), "a cell has another digit")?;
            return Ok(digits.iter().map(|digit| self.among(cells.clone(), DigitSet::only(digit))).collect());
        }
        for digit in digits {
            let places = self.places(subset.set.house, digit)?;
            require(places.iter().all(|place| cells.contains(&place.cell)), "a digit has another place")?;
        }
        Ok(cells.iter().map(|&cell| self.among([cell], digits)).collect())
    }

    pub(super) fn fish(&self, fish: &Fish) -> Checked<Certainties> {
        let digit = fish.body.digit;
        require(fish.base.len() == fish.cover.len() && is_distinct(&fish.base), "base and cover differ in number")?;
        let places = fish.base.iter().map(|&house| self.places(house, digit)).collect::<Checked<Vec<_>>>()?.concat();
        let (fins, body): (Vec<_>, Vec<_>) = places.into_iter().partition(|place| fish.fins.contains(&place.cell));
        require(is_distinct(&body), "a place serves two base houses")?;
        require(body.iter().all(|place| fish.body.cells.contains(&place.cell)), "a place is not shown")?;
        require(body.iter().all(|place| fish.cover.iter().any(|&house| self.is_in(house, place.cell))), "uncovered")?;
        let in_cover =
            |&house| body.iter().filter(|place| self.is_in(house, place.cell)).chain(&fins).copied().collect();
        Ok(fish.cover.iter().map(in_cover).collect())
    }

    pub(super) fn pivot(&self, pattern: &Pivot) -> Checked<Certainties> {
        let mut holders = Vec::new();
        require(pattern.pivot.digits == self.of(pattern.pivot.cell), "misquoted pivot")?;
        for option in self.options(Need::Cell(pattern.pivot.cell))? {
            if option.digit == pattern.digit {
                holders.push(option);
                continue;
            }
            let (_, wing) =
                pattern.wings.iter().find(|(digit, _)| *digit == option.digit).ok_or("a case is missing")?;
            self.is_almost_locked(wing)?;
            require(
                DigitSet::from_iter([option.digit, pattern.digit]).is_subset(wing.digits()),
                "a wing lacks a digit",
            )?;
            require(
                wing.group(option.digit).candidates().all(|held| self.clash(held, option)),
                "a wing is not locked",
            )?;
            holders.extend(wing.group(pattern.digit).candidates());
        }
        Ok(vec![holders])
    }

    pub(super) fn sue_de_coq(&self, SueDeCoq { core, line, block }: &SueDeCoq) -> Checked<Certainties> {
        [core, line, block].into_iter().try_for_each(|set| self.is_current(set))?;
        require(core.cells().all(|cell| self.is_in(line.house, cell) && self.is_in(block.house, cell)), "core astray")?;
        let cells: Vec<_> = core.cells().chain(line.cells()).chain(block.cells()).collect();
        // Each of these lies in one house and so fills at most one cell. Together they hold every candidate.
        let slots =
            [(line, line.digits()), (block, block.digits()), (core, core.digits() - line.digits() - block.digits())];
        let holders = slots.into_iter().flat_map(|(set, digits)| {
            digits.iter().map(move |digit| self.among(core.cells().chain(set.cells()), DigitSet::only(digit)))
        });
        let holders: Certainties = holders.collect();
        require(is_distinct(&cells) && holders.len() == cells.len(), "there are digits to spare")?;
        Ok(holders)
    }
}
