//! Makes the [`bank`](super::bank), by sifting random puzzles and then breeding hard ones.

use std::collections::BTreeMap;
use std::fmt::Write;

use sudoku_core::{Grid, Level, Shape, Technique, TechniqueSet};

use super::demand::Demand;
use super::technique::{ease, no_harder_than};
use super::{Draft, Recipe, minimal};
use crate::logic::{self, Goal};
use crate::random::Random;
use crate::{Budget, OutOfBudget};

/// How many puzzles are kept for a technique.
const SHELF: usize = 12;

/// A technique needs no bank if this many random puzzles fill its shelf.
const COMMON_WITHIN: u64 = 150;

/// How many changes are tried on one puzzle to make it harder, and for how many random puzzles that is done once.
const CHANGES: u64 = 4_000;
const SIFTED_PER_BRED: u64 = 25_000;

/// The text of a bank, gleaned from this many random puzzles.
pub fn stock_bank(puzzles: u64, budget: &mut Budget) -> Result<String, OutOfBudget> {
    let (recipe, random) = (Recipe::new(Shape::CLASSIC, 0), &mut Random::new(0));
    let mut stock = Stock {
        anything: demand(TechniqueSet::ALL, Technique::Pointing),
        wanted: TechniqueSet::ALL - TechniqueSet::up_to(Level::Casual),
        shelves: BTreeMap::new(),
    };
    for number in 1..=puzzles {
        let mut draft = Draft::new(&recipe, random);
        minimal::thin_by_search(&mut draft, budget)?;
        if number.is_multiple_of(SIFTED_PER_BRED) {
            draft = stock.breed(draft, random, budget)?;
        }
        // The costly techniques are tried on ever fewer puzzles, lest one of them hold up the search for the rest.
        let is_thorough = number.is_multiple_of(1 + number / 5_000) || number.is_multiple_of(SIFTED_PER_BRED);
        let hardest = stock.wanted.iter().rfind(|technique| is_thorough || *technique < Technique::SueDeCoq);
        hardest.map_or(Ok(()), |hardest| stock.sift(&draft, hardest, budget))?;
        if number == COMMON_WITHIN {
            stock.shelves.retain(|_, shelf| shelf.len() < SHELF);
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

    /// Gives a few clues back and thins again, over and over, keeping each result that is no easier.
    fn breed(&self, mut draft: Draft, random: &mut Random, budget: &mut Budget) -> Result<Draft, OutOfBudget> {
        let mut best = 0;
        for _ in 0..CHANGES {
            let mut child = draft.clone();
            random.shuffle(&mut child.orbits);
            let blanks = child.orbits.iter().rev().filter(|&&orbit| !draft.has(orbit));
            blanks.take(3).copied().collect::<Vec<_>>().into_iter().for_each(|orbit| child.restore(orbit));
            minimal::thin_by_search(&mut child, budget)?;
            if child.clues != draft.clues
                && let Some(hardness) = self.hardness(&child, best, budget)?
            {
                (draft, best) = (child, hardness);
            }
        }
        Ok(draft)
    }

    /// How many candidates singles cannot refute once the quick techniques are spent, if it is at least `least`.
    fn hardness(&self, draft: &Draft, least: usize, budget: &mut Budget) -> Result<Option<usize>, OutOfBudget> {
        let mut grid = self.anything.start(draft);
        logic::advance(&mut grid, TechniqueSet::up_to(Level::Skilled), Goal::ANY, budget)?;
        if grid.count() < least {
            return Ok(None);
        }
        let refuted = logic::all_steps(&grid, Technique::DynamicForcingChain.into(), budget)?.len();
        Ok(Some(grid.count() - refuted).filter(|&hardness| hardness >= least))
    }
}
