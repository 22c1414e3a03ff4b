//! Chains and loops, and the named patterns that are short chains.

use std::collections::BTreeSet;

use super::Telling;
use crate::step::evidence::{Bond, CellSet, Chain, Group, StrongLink};
use crate::step::{CellRole, Family, HouseRole, Mark, Technique};
use crate::{Candidate, CellId, DigitSet, House};

impl Telling<'_> {
    pub(super) fn chain(&mut self, chain: &Chain) {
        let (Some(first), Some(last)) = (chain.links.first(), chain.links.last()) else { return };
        let words = self.words;
        self.introduce(chain, &first.from, &last.to);

        self.drawing.mark(first.from.candidates(), Mark::False);
        self.say(format!("Suppose {}.", words.lacks(&first.from)));
        self.strong_link(first);
        for pair in chain.links.windows(2) {
            self.weak_link(&pair[0].to, &pair[1].from);
            self.strong_link(&pair[1]);
        }
        if chain.closed { self.close_loop(chain, &first.from, &last.to) } else { self.join_ends(&first.from, &last.to) }
    }

    /// Says where to look, and shows what the chain is made of.
    fn introduce(&mut self, chain: &Chain, start: &Group, end: &Group) {
        let (words, technique) = (self.words, self.step.technique);
        let (mut houses, mut cells, mut sets) = (Vec::<House>::new(), Vec::<CellId>::new(), Vec::<&CellSet>::new());
        for link in &chain.links {
            match &link.bond {
                Bond::Cell => cells.extend(&link.from.cells),
                Bond::House(house) => houses.push(*house),
                Bond::Set(set) => sets.push(set),
            }
        }
        self.drawing.add_cells(cells.iter().copied(), CellRole::Pattern);
        for (set, role) in sets.iter().zip([CellRole::Partner, CellRole::Pivot].into_iter().cycle()) {
            self.drawing.add_cells(set.cells(), role);
            self.drawing.mark(set.candidates(), Mark::Pattern);
        }
        let digit = words.digit(start.digit);
        if technique.family() == Family::SingleDigit {
            self.look_at_houses(&houses, "one digit has few places in each, and they are connected");
            self.drawing.add_houses(houses.iter().copied(), HouseRole::Base);
            let places = chain.links.iter().map(|link| [&link.from, &link.to]);
            self.drawing.mark(places.clone().flatten().flat_map(Group::candidates), Mark::Pattern);
            let facts = places.zip(&houses).map(|(ends, &house)| {
                let cells: BTreeSet<_> = ends.into_iter().flat_map(|end| end.cells.iter().copied()).collect();
                format!("The {digit} of {} can only go in {}.", words.house(house), words.cells(cells, "or"))
            });
            return self.say(facts.collect::<Vec<_>>().join(" "));
        }
        if let (Technique::WWing | Technique::RemotePair, Some(link)) = (technique, chain.links.first()) {
            self.look_at_cells(&cells, "they have the same two candidates");
            let pair = words.digits([link.from.digit, link.to.digit].into_iter().collect(), "or");
            return self.say(format!("{} can each only be {pair}.", words.cells(cells, "and")));
        }
        if houses.is_empty() && !sets.is_empty() {
            self.look = "Look at the marked cells: they form sets with only one digit to spare.".into();
            self.focus.cells.clone_from(&self.drawing.cells);
        } else {
            let mut ends = [start.cells.as_slice(), &end.cells].concat();
            ends.sort_unstable();
            ends.dedup();
            self.look_at_cells(
                &ends,
                if chain.closed { "a loop runs through here" } else { "a chain starts and ends here" },
            );
        }
        if !sets.is_empty() {
            let facts = sets.iter().map(|set| {
                let (cells, digits) = (words.cells(set.cells(), "and"), words.digits(set.digits(), "and"));
                format!("{cells} have only {digits} between them")
            });
            let (facts, each) = (facts.collect::<Vec<_>>().join("; "), if sets.len() == 1 { "This" } else { "Each" });
            self.say(format!("{facts}. {each} set has one digit to spare: if it loses one, it needs all the others."));
        }
    }

    fn strong_link(&mut self, link: &StrongLink) {
        let StrongLink { from, to, bond } = link;
        let words = self.words;
        self.drawing.mark(to.candidates(), Mark::True);
        self.drawing.link(from.clone(), to.clone(), true);
        let (cells, digit) = (words.cells(to.cells.iter().copied(), "or"), words.digit(to.digit));
        self.say(match bond {
            Bond::Cell => format!("Then {cells} is {digit}, its only other candidate."),
            Bond::House(house) => format!("Then the {digit} of {} must be in {cells}.", words.house(*house)),
            Bond::Set(set) => format!(
                "Then {} need {}, so {cells} is {digit}.",
                words.cells(set.cells(), "and"),
                words.every_digit(set.digits() - DigitSet::only(from.digit)),
            ),
        });
    }

    fn weak_link(&mut self, from: &Group, to: &Group) {
        let words = self.words;
        self.drawing.mark(to.candidates(), Mark::False);
        self.drawing.link(from.clone(), to.clone(), false);
        self.say(if from.digit == to.digit {
            let house = words.meeting(&[from.cells.as_slice(), &to.cells].concat());
            format!("That gives {house} its {}, so {}.", words.digit(to.digit), words.lacks(to))
        } else {
            format!("That fills the cell, so {}.", words.lacks(to))
        });
    }

    fn join_ends(&mut self, start: &Group, end: &Group) {
        let words = self.words;
        let all = words.all_of(start.cells.iter().chain(&end.cells).copied());
        let (first, second) = (words.holds(start), words.holds(end));
        let either = format!("Either the supposition is wrong and {first}, or it is right and {second}.");
        self.say(if start == end {
            format!("Supposing otherwise has led straight back: {first} after all.")
        } else if self.step.technique == Technique::RemotePair {
            format!("The same goes the other way round. The two ends always differ, so a cell that sees {all} sees both digits.")
        } else if start.digit == end.digit {
            format!("{either} In each case, a cell that sees {all} cannot be {}.", words.digit(end.digit))
        } else if start.cells == end.cells && start.cells.len() == 1 {
            format!("{either} In each case, that cell has no room for another digit.")
        } else {
            let fates = self.step.removals.iter().map(|&removal| {
                let [first, second] = [start, end].map(|side| self.clash(side, removal));
                format!("{} {first} in the first case, and {second} in the second.", words.cell(removal.cell))
            });
            format!("{either} {}", fates.collect::<Vec<_>>().join(" "))
        });
    }

    /// Why a candidate is false if one end of the chain is true.
    fn clash(&self, end: &Group, removal: Candidate) -> String {
        let verb = if end.digit == removal.digit { "sees" } else { "is taken by" };
        format!("{verb} that {}", self.words.digit(end.digit))
    }

    fn close_loop(&mut self, chain: &Chain, start: &Group, end: &Group) {
        let words = self.words;
        self.drawing.link(end.clone(), start.clone(), false);
        self.say(format!("That in turn means that {}, which closes a loop.", words.lacks(start)));
        self.say(format!(
            "If instead {}, the loop runs the other way, and every claim is reversed.",
            words.holds(start)
        ));
        let starts = chain.links.iter().cycle().skip(1).map(|link| &link.from);
        let settled = chain.links.iter().zip(starts).filter_map(|(link, next)| {
            let cells = [link.to.cells.as_slice(), &next.cells].concat();
            let mut removals = self.step.removals.iter();
            if link.to.digit == next.digit {
                let is_used = removals.any(|removal| {
                    removal.digit == next.digit
                        && words.shared_house(&[cells.as_slice(), &[removal.cell]].concat()).is_some()
                });
                is_used.then(|| words.holds(&Group { digit: next.digit, cells }))
            } else {
                let digits = words.digits([link.to.digit, next.digit].into_iter().collect(), "or");
                removals
                    .any(|removal| removal.cell == cells[0])
                    .then(|| format!("{} is {digits}", words.cell(cells[0])))
            }
        });
        let kept = chain.links.iter().filter_map(|link| {
            let Bond::Set(set) = &link.bond else { return None };
            let removed: DigitSet = self.step.removals.iter().map(|removal| removal.digit).collect();
            let kept = (set.digits() & removed) - [link.from.digit, link.to.digit].into_iter().collect();
            let cells = words.cells(set.cells(), "and");
            (!kept.is_empty()).then(|| format!("{cells} include {}", words.digits(kept, "and")))
        });
        let facts: Vec<String> = settled.chain(kept).collect();
        self.say(format!("Both ways, {}.", facts.join("; ")));
    }
}
