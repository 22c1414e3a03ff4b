//! Forcing chains and nets.

use std::mem;

use super::Telling;
use super::phrases::list;
use crate::step::evidence::{Branch, Consequence, Forcing, Group, Inference, Need};
use crate::step::{CellRole, HouseRole, Mark};

impl Telling<'_> {
    pub(super) fn forcing(&mut self, forcing: &Forcing) {
        match (forcing.cases, &forcing.branches[..]) {
            (Some(need), branches) => self.cases(need, branches),
            (None, [branch, ..]) => {
                self.look_at_cells(&[branch.supposed.cell], "one of its candidates leads to a contradiction");
                self.branch(branch, "Suppose");
            }
            (None, []) => {}
        }
    }

    fn cases(&mut self, need: Need, branches: &[Branch]) {
        let words = self.words;
        let options = || branches.iter().map(|branch| branch.supposed);
        self.drawing.mark(options(), Mark::Pattern);
        match need {
            Need::Cell(cell) => {
                self.look_at_cells(&[cell], "each of its candidates leads to the same conclusion");
                self.drawing.add_cells([cell], CellRole::Pivot);
                let digits = words.digits(options().map(|option| option.digit).collect(), "or");
                self.say(format!("{} can only be {digits}.", words.cell(cell)));
            }
            Need::Place(house, digit) => {
                self.look_at_houses(&[house], "each place for one of its digits leads to the same conclusion");
                self.drawing.add_houses([house], HouseRole::Base);
                let cells = words.cells(options().map(|option| option.cell), "or");
                self.say(format!("The {} of {} can only go in {cells}.", words.digit(digit), words.house(house)));
            }
        }
        let (stage, mut whole) = (self.drawing.clone(), self.drawing.clone());
        for (index, branch) in branches.iter().enumerate() {
            self.branch(branch, if index == 0 { "First suppose" } else { "Now suppose instead that" });
            let last = match branch.inferences.last().map(|inference| &inference.consequence) {
                None => Some(branch.supposed),
                Some(Consequence::Single(_, placed)) => Some(*placed),
                Some(_) => None,
            };
            if let Some(last) = last {
                self.drawing.mark(self.step.removals.iter().copied(), Mark::False);
                self.step.removals.iter().for_each(|&removal| self.drawing.link(last, removal, false));
                let claims = self.step.removals.iter().map(|&removal| words.lacks(&removal.into()));
                self.say(format!("That means that {}.", list(claims, "and")));
            }
            whole.overlay(mem::replace(&mut self.drawing, stage.clone()));
        }
        self.drawing = whole;
        self.say("One of these cases must hold, and they agree.".into());
    }

    fn branch(&mut self, branch: &Branch, opening: &str) {
        self.drawing.add_cells([branch.supposed.cell], CellRole::Pivot);
        self.drawing.mark([branch.supposed], Mark::True);
        self.say(format!("{opening} {}.", self.words.is(branch.supposed)));
        branch.inferences.iter().for_each(|inference| self.inference(inference));
    }

    fn inference(&mut self, inference: &Inference) {
        let words = self.words;
        for &(lost, cause) in &inference.losses {
            self.drawing.mark([lost], Mark::False);
            if let Some(cause) = cause {
                self.drawing.link(cause, lost, false);
            }
        }
        let sentence = match &inference.consequence {
            Consequence::Single(need, placed) => {
                self.drawing.mark([*placed], Mark::True);
                inference.losses.iter().for_each(|&(lost, _)| self.drawing.link(lost, *placed, true));
                let (cell, digit, lost) =
                    (words.cell(placed.cell), words.digit(placed.digit), self.lost(*need, inference));
                match need {
                    Need::Cell(_) if inference.losses.is_empty() => format!("{cell} can only be {digit}."),
                    Need::Cell(_) => format!("Then {cell} cannot be {lost}, so it is {digit}."),
                    Need::Place(house, _) if inference.losses.is_empty() => {
                        format!("The {digit} of {} can only go in {cell}.", words.house(*house))
                    }
                    Need::Place(house, _) => {
                        format!("Then the {digit} of {} cannot be in {lost}, so it is in {cell}.", words.house(*house))
                    }
                }
            }
            Consequence::Intersection(pattern, removals) => {
                self.drawing.mark(pattern.places.candidates(), Mark::Pattern);
                self.drawing.mark(removals.iter().copied(), Mark::False);
                removals.iter().for_each(|&removal| self.drawing.link(pattern.places.clone(), removal, false));
                let Group { digit, cells } = &pattern.places;
                let (digit, cells) = (words.digit(*digit), words.cells(cells.iter().copied(), "or"));
                let (base, cover) = (words.house(pattern.base), words.house(pattern.cover));
                format!("Then the {digit} of {base} is in {cells}, within {cover}, so {}.", words.removal(removals))
            }
            Consequence::Subset(pair, removals) => {
                self.drawing.mark(pair.set.candidates().filter(|c| pair.digits.contains(c.digit)), Mark::Pattern);
                self.drawing.mark(removals.iter().copied(), Mark::False);
                let (cells, digits) = (words.cells(pair.set.cells(), "and"), words.digits(pair.digits, "and"));
                let bond = if pair.hidden { "are the only places for" } else { "use up" };
                format!(
                    "Then {cells} {bond} {digits} in {}, so {}.",
                    words.house(pair.set.house),
                    words.removal(removals)
                )
            }
            Consequence::Refutation(branch) => {
                let outer = self.drawing.clone();
                self.branch(branch, "For a moment, suppose also that");
                self.drawing = outer;
                self.drawing.mark([branch.supposed], Mark::False);
                format!("Back under the first supposition, {}.", words.lacks(&branch.supposed.into()))
            }
            Consequence::Contradiction(Need::Cell(cell)) => {
                self.drawing.add_cells([*cell], CellRole::Partner);
                format!("But now {} has no candidate left, which is impossible.", words.cell(*cell))
            }
            Consequence::Contradiction(Need::Place(house, digit)) => {
                self.drawing.add_houses([*house], HouseRole::Cover);
                let (house, digit) = (words.house(*house), words.digit(*digit));
                format!("But now {house} has no place left for {digit}, which is impossible.")
            }
        };
        self.say(sentence);
    }

    /// The options that a need has lost: digits for a cell, cells for a digit.
    fn lost(&self, need: Need, inference: &Inference) -> String {
        let lost = inference.losses.iter().map(|(lost, _)| lost);
        match need {
            Need::Cell(_) => self.words.digits(lost.map(|lost| lost.digit).collect(), "or"),
            Need::Place(..) => self.words.cells(lost.map(|lost| lost.cell), "or"),
        }
    }
}
