//! Fills the [`bank`], by sifting random puzzles and then breeding hard ones.

use std::collections::BTreeMap;
use std::fmt::Write;

use sudoku_core::{Grid, Level, Shape, Technique, TechniqueSet};

use super::breed::Herd;
use super::demand::Demand;
use super::technique::{ease, no_harder_than};
use super::{Draft, Recipe, bank, minimal};
use crate::logic::{self, Goal};
use crate::random::Random;
use crate::{Budget, OutOfBudget};

/// How many puzzles are kept for a technique.
const SHELF: usize = 12;

/// A technique needs no bank if this many random puzzles fill its shelf.
const COMMON_WITHIN: u64 = 150;

/// A bred puzzle is slow to sift and much like its parent, so only one is sifted in this many tries.
const TRIES_PER_SIFTED: u64 = 400;

/// The text of the bank, topped up from this many random puzzles and at most as many bred ones.
pub fn stock_bank(puzzles: u64, seed: u64, budget: &mut Budget) -> Result<String, OutOfBudget> {
    let (recipe, random) = (Recipe::new(Shape::CLASSIC, 0), &mut Random::new(seed));
    let beyond_singles = TechniqueSet::ALL - TechniqueSet::up_to(Level::Casual);
    let shelves: BTreeMap<_, _> = beyond_singles.iter().map(|technique| (technique, bank::shelf(technique))).collect();
    let wanted: TechniqueSet = beyond_singles.iter().filter(|technique| shelves[technique].len() < SHELF).collect();
    let unbanked: TechniqueSet = wanted.iter().filter(|technique| shelves[technique].is_empty()).collect();
    let mut stock = Stock { anything: demand(TechniqueSet::ALL, Technique::Pointing), wanted, shelves };
    for number in 1..=puzzles {
        let mut draft = Draft::new(&recipe, random);
        minimal::thin_by_search(&mut draft, budget)?;
        // The costly techniques are tried on ever fewer puzzles, lest one of them hold up the search for the rest.
        let is_thorough = number.is_multiple_of(1 + number / 5_000);
        let hardest = stock.wanted.iter().rfind(|technique| is_thorough || *technique < Technique::SueDeCoq);
        hardest.map_or(Ok(()), |hardest| stock.sift(&draft, hardest, budget))?;
        if number == COMMON_WITHIN {
            stock.shelves.retain(|&technique, shelf| shelf.len() < SHELF || !unbanked.contains(technique));
        }
    }
    let (mut herd, mut next_sifted) = (Herd::default(), 0);
    for number in 0..puzzles {
        let Some(hardest) = stock.wanted.hardest().filter(|hardest| hardest.level() == Level::Extreme) else { break };
        if let Some(draft) = herd.breed(random, budget)?.filter(|_| number >= next_sifted) {
            stock.sift(draft, hardest, budget)?;
            next_sifted = number + TRIES_PER_SIFTED;
        }
    }
    let mut text = String::new();
    for (technique, shelf) in stock.shelves {
        shelf.iter().for_each(|clues| _ = writeln!(text, "{} {clues}", technique.id()));
    }
    Ok(text)
}

fn demand(allowed: TechniqueSet, technique: Technique) -> Demand {
    Demand::new(Shape::CLASSIC, allowed, technique.into(), Goal::BEST)
}

struct Stock {
    anything: Demand,
    /// The techniques whose shelves are not full.
    wanted: TechniqueSet,
    shelves: BTreeMap<Technique, Vec<Grid>>,
}

impl Stock {
    /// Shelves the puzzle, eased, under each wanted technique that it uses.
    fn sift(&mut self, draft: &Draft, hardest: Technique, budget: &mut Budget) -> Result<(), OutOfBudget> {
        let used = logic::advance(&mut self.anything.start(draft), no_harder_than(hardest), Goal::BEST, budget)?;
        for technique in (used & self.wanted).iter() {
            let mut eased = draft.clone();
            if ease(&mut eased, &demand(no_harder_than(technique), technique), budget)?
                && demand(TechniqueSet::up_to(technique.level()), technique).is_met(&eased, budget)?
            {
                let shelf = self.shelves.entry(technique).or_default();
                shelf.push(eased.clues);
                self.wanted.set(technique, shelf.len() < SHELF);
            }
        }
        Ok(())
    }
}
