//! Patterns that a puzzle with one solution cannot hold.

use super::Telling;
use super::phrases::count;
use crate::step::evidence::{CellSet, Escape, Grave, Rectangle};
use crate::step::{CellRole, HouseRole, Mark};
use crate::{Candidate, Digit, DigitSet, House};

impl Telling<'_> {
    pub(super) fn rectangle(&mut self, rectangle: &Rectangle) {
        let Rectangle { corners, entries, pair, escape } = rectangle;
        let words = self.words;
        let cells = corners.map(|corner| corner.cell);
        self.look_at_cells(&cells, "this rectangle must not give the puzzle a second solution");
        self.drawing.add_cells(cells, CellRole::Pattern);
        let open = || corners.iter().filter(|corner| !entries.contains(&corner.cell)).flat_map(|c| c.candidates());
        self.drawing.mark(open().filter(|candidate| pair.contains(candidate.digit)), Mark::Pattern);
        let extras: Vec<Candidate> = open().filter(|candidate| !pair.contains(candidate.digit)).collect();

        let (named, both) = (words.cells(cells, "and"), words.digits(*pair, "and"));
        let no_clue = if entries.is_empty() { "" } else { ", none of which is a clue," };
        self.say(format!(
            "If {named}{no_clue} held only {both}, the two digits could be swapped to give a second solution. This puzzle has just one."
        ));
        match escape {
            Escape::Corner(corner) => {
                let state = if entries.is_empty() { "can hold nothing else" } else { "already hold those digits" };
                self.say(format!(
                    "The other three corners {state}, and only {} can break the pattern.",
                    words.cell(*corner)
                ));
            }
            Escape::Digit(group) => {
                self.drawing.mark(extras, Mark::Fin);
                let (digit, all) = (words.digit(group.digit), words.all_of(group.cells.iter().copied()));
                self.say(format!("The only other candidate in the corners is {digit}, so {}.", words.holds(group)));
                self.say(format!("A cell that sees {all} cannot be {digit}."));
            }
            Escape::Subset(set) => self.rectangle_with_subset(&extras, set),
            Escape::Confined(digit, houses) => self.rectangle_with_confined(rectangle, *digit, houses),
        }
    }

    fn rectangle_with_subset(&mut self, extras: &[Candidate], set: &CellSet) {
        let words = self.words;
        self.drawing.add_houses([set.house], HouseRole::Cover);
        self.drawing.add_cells(set.cells(), CellRole::Partner);
        self.drawing.mark(extras.iter().copied().chain(set.candidates()), Mark::Fin);
        let mut roof: Vec<_> = extras.iter().map(|extra| extra.cell).collect();
        roof.dedup();
        let spare: DigitSet = extras.iter().map(|extra| extra.digit).collect();
        let all = spare | set.digits();
        let (roof, spare) = (words.cells(roof, "or"), words.digits(spare, "or"));
        self.say(format!("To break the pattern, {roof} must take one of its other candidates: {spare}."));
        self.say(format!(
            "{} can only be {}. With that corner, {} cells use up {}, which can go nowhere else in {}.",
            words.cells(set.cells(), "and"),
            words.digits(set.digits(), "or"),
            count(all.len()),
            words.digits(all, "and"),
            words.house(set.house)
        ));
    }

    fn rectangle_with_confined(&mut self, rectangle: &Rectangle, confined: Digit, houses: &[House]) {
        let words = self.words;
        self.drawing.add_houses(houses.iter().copied(), HouseRole::Base);
        let plain = rectangle.corners.iter().filter(|corner| corner.digits.is_subset(rectangle.pair));
        let (plain, either) = (words.cells(plain.map(|c| c.cell), "and"), words.digits(rectangle.pair, "or"));
        let (place, digit) = (words.houses(houses), words.digit(confined));
        self.say(format!("{plain} can only be {either}, and in {place}, {digit} can only go in the rectangle."));
        let [tried, alike @ ..] = &self.step.removals[..] else { return };
        let shape = words.0.shape();
        let others = rectangle.corners.iter().map(|corner| corner.cell).filter(|&cell| cell != tried.cell);
        let (beside, opposite): (Vec<_>, Vec<_>) = others.partition(|&cell| {
            shape.row_of(cell) == shape.row_of(tried.cell) || shape.column_of(cell) == shape.column_of(tried.cell)
        });
        let (same, other) =
            (words.digit(tried.digit), words.digits(rectangle.pair - DigitSet::only(tried.digit), "or"));
        self.say(format!(
            "If {} were {same}, then {} would have to be {other}, and {} would be {same}: the very pattern that cannot be.",
            words.cell(tried.cell),
            words.cells(beside, "and"),
            words.cells(opposite, "and"),
        ));
        if !alike.is_empty() {
            self.say(format!("The same goes for {}.", words.cells(alike.iter().map(|removal| removal.cell), "and")));
        }
    }

    pub(super) fn grave(&mut self, grave: &Grave) {
        let Grave { cell, house, places } = grave;
        let words = self.words;
        self.look_at_cells(&[cell.cell], "it is the only empty cell with more than two candidates");
        self.drawing.add_houses([*house], HouseRole::Base);
        self.drawing.add_cells([cell.cell], CellRole::Pivot);
        self.drawing.mark(places.candidates(), Mark::Pattern);
        let (name, digit, house) = (words.cell(cell.cell), words.digit(places.digit), words.house(*house));
        self.say(format!("Only {name} has three candidates, and of those only {digit} has three places in {house}."));
        self.say(format!(
            "Without that {digit}, every empty cell would have two candidates, and every missing digit two places in each house."
        ));
        self.say("Such a grid has two solutions or none, and this puzzle has just one.".into());
    }
}
