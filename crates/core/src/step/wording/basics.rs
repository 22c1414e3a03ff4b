//! Singles, intersections and subsets.

use super::Telling;
use super::phrases::{capital, count};
use crate::step::evidence::{Intersection, Need, Single, Subset};
use crate::step::{CellRole, HouseRole, Mark, Technique};
use crate::{CellId, Digit, DigitSet, House};

impl Telling<'_> {
    pub(super) fn single(&mut self, single: &Single) {
        self.drawing.add_cells(single.blockers.iter().map(|blocker| blocker.cell), CellRole::Blocker);
        match single.need {
            Need::Cell(cell) => self.naked_single(single, cell),
            Need::Place(house, digit) => self.hidden_single(single, house, digit),
        }
    }

    fn naked_single(&mut self, single: &Single, cell: CellId) {
        let words = self.words;
        self.look_at_cells(&[cell], "only one digit still fits there");
        let houses = single.blockers.iter().filter_map(|blocker| words.shared_house(&[cell, blocker.cell]));
        self.drawing.add_houses(houses, HouseRole::Cover);
        let seen: DigitSet = single.blockers.iter().map(|blocker| blocker.digit).collect();
        let gone: DigitSet = single.ruled_out.iter().map(|option| option.digit).collect();
        let (name, seen_names, gone_names) = (words.cell(cell), words.digits(seen, "and"), words.digits(gone, "and"));
        let have = if gone.len() == 1 { "has" } else { "have" };
        self.say(match (seen.len(), gone.len()) {
            (13.., 0) => format!("{name} sees every digit but one."),
            (13.., _) => {
                format!("{gone_names} {have} been ruled out of {name}, and it sees every other digit but one.")
            }
            (_, 0) => format!("{name} already sees {seen_names}, which leaves only one digit."),
            (0, _) => format!("{gone_names} {have} been ruled out of {name}, which leaves only one digit."),
            _ => {
                format!("{name} already sees {seen_names}, and {gone_names} {have} been ruled out. One digit is left.")
            }
        });
    }

    fn hidden_single(&mut self, single: &Single, house: House, digit: Digit) {
        let words = self.words;
        self.drawing.add_houses([house], HouseRole::Base);
        let (name, a_digit) = (capital(words.house(house)), words.a_digit(digit));
        if self.step.technique == Technique::FullHouse {
            self.look_at_houses(&[house], "it is almost full");
            return self.say(format!("{name} has one empty cell left, and it still needs {a_digit}."));
        }
        self.look_at_houses(&[house], "one of its missing digits has only one place left");
        self.drawing.mark(single.ruled_out.iter().copied(), Mark::False);
        let gone = words.cells(single.ruled_out.iter().map(|option| option.cell), "and");
        self.say(match (single.blockers.is_empty(), single.ruled_out.is_empty()) {
            (_, true) => format!("{name} needs {a_digit}, and every other empty cell in it sees one."),
            (true, _) => format!("{name} needs {a_digit}. It has been ruled out of {gone}, which leaves one place."),
            _ => format!(
                "{name} needs {a_digit}. It has been ruled out of {gone}, and all but one of the other empty cells see {a_digit}."
            ),
        });
    }

    pub(super) fn intersection(&mut self, intersection: &Intersection) {
        let Intersection { base, cover, places } = intersection;
        let words = self.words;
        self.look_at_houses(&[*base], &format!("one of its missing digits is confined to one {}", cover.kind().name()));
        self.drawing.add_houses([*base], HouseRole::Base);
        self.drawing.add_houses([*cover], HouseRole::Cover);
        self.drawing.add_cells(places.cells.iter().copied(), CellRole::Pattern);
        self.drawing.mark(places.candidates(), Mark::Pattern);
        let (digit, cells) = (words.digit(places.digit), words.cells(places.cells.iter().copied(), "or"));
        let (base, cover) = (words.house(*base), words.house(*cover));
        self.say(format!("The {digit} of {base} can only go in {cells}."));
        self.say(format!("Whichever it is, that is also the {digit} of {cover}, which can have no other."));
    }

    pub(super) fn subset(&mut self, subset: &Subset) {
        let Subset { set, digits, hidden, also } = subset;
        let words = self.words;
        let houses: Vec<House> = [set.house].into_iter().chain(*also).collect();
        self.drawing.add_houses(houses.iter().copied(), if *hidden { HouseRole::Base } else { HouseRole::Cover });
        self.drawing.add_cells(set.cells(), CellRole::Pattern);
        self.drawing.mark(set.candidates().filter(|candidate| digits.contains(candidate.digit)), Mark::Pattern);
        let (size, cells, place) = (count(digits.len()), words.cells(set.cells(), "and"), words.houses(&houses));
        if *hidden {
            self.look_at_houses(&houses, "a few digits are confined to the same few cells");
            self.say(format!("The {} of {place} can only go in {cells}.", words.digits(*digits, "and")));
            self.say(format!("These {size} digits fill those {size} cells, and leave no room for any other."));
        } else {
            self.look_at_houses(&houses, "a few cells share the same few candidates");
            self.say(format!("{cells} can only be {}.", words.digits(*digits, "or")));
            self.say(format!("These {size} cells use up those {size} digits, which can go nowhere else in {place}."));
        }
    }
}
