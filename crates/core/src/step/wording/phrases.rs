//! The small phrases from which explanations are built.

use crate::step::evidence::Group;
use crate::{Candidate, CellId, Digit, DigitSet, House, HouseKind, Naming};

/// `a`, `a and b`, `a, b and c`.
pub(super) fn list(items: impl IntoIterator<Item = String>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// A count in words, so that it is never mistaken for a digit of the grid.
pub(super) fn count(number: usize) -> String {
    let words = "no one two three four five six seven eight nine ten eleven twelve";
    words.split(' ').nth(number).map_or_else(|| number.to_string(), String::from)
}

/// What goes before a list of this many things to say that all of them are meant.
fn every(things: usize) -> &'static str {
    ["", "", "both "].get(things).unwrap_or(&"all of ")
}

/// For a sentence that opens with a house. The names of cells and digits keep their case.
pub(super) fn capital(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

#[derive(Clone, Copy)]
pub(super) struct Words(pub Naming);

impl Words {
    pub fn cell(self, cell: CellId) -> String {
        self.0.cell(cell)
    }

    pub fn digit(self, digit: Digit) -> String {
        self.0.digit(digit)
    }

    pub fn house(self, house: House) -> String {
        self.0.house(house)
    }

    /// `a 9`, `an 8`.
    pub fn a_digit(self, digit: Digit) -> String {
        let symbol = self.digit(digit);
        let opens_with_vowel = match symbol.as_bytes() {
            [character] => b"8AEFHILMNORSX@&*".contains(&character.to_ascii_uppercase()),
            number => matches!(number, b"11" | b"18"),
        };
        format!("{} {symbol}", if opens_with_vowel { "an" } else { "a" })
    }

    pub fn cells(self, cells: impl IntoIterator<Item = CellId>, conjunction: &str) -> String {
        list(cells.into_iter().map(|cell| self.cell(cell)), conjunction)
    }

    pub fn digits(self, digits: DigitSet, conjunction: &str) -> String {
        list(digits.iter().map(|digit| self.digit(digit)), conjunction)
    }

    /// `both 2 and 7`, or `all of 2, 5 and 7`.
    pub fn every_digit(self, digits: DigitSet) -> String {
        format!("{}{}", every(digits.len()), self.digits(digits, "and"))
    }

    /// `rows 2 and 7`, or `row 2 and box 5`.
    pub fn houses(self, houses: &[House]) -> String {
        let mut houses = houses.to_vec();
        houses.sort_unstable();
        houses.dedup();
        let names = houses.iter().map(|&house| self.house(house));
        match houses[..] {
            [first, .., last] if first.kind() == last.kind() => {
                let kind = first.kind().name();
                let labels = list(names.map(|name| name[kind.len() + 1..].to_owned()), "and");
                format!("{kind}{} {labels}", if first.kind() == HouseKind::Box { "es" } else { "s" })
            }
            _ => list(names, "and"),
        }
    }

    /// `B2 is 9`.
    pub fn is(self, candidate: Candidate) -> String {
        self.holds(&candidate.into())
    }

    /// `B2 is 9`, or `B2 or B3 is 9`.
    pub fn holds(self, group: &Group) -> String {
        format!("{} is {}", self.cells(group.cells.iter().copied(), "or"), self.digit(group.digit))
    }

    /// `B2 is not 9`, `neither B2 nor B3 is 9`, or `none of B1, B2 and B3 is 9`.
    pub fn lacks(self, group: &Group) -> String {
        let (cells, digit) = (group.cells.iter().copied(), self.digit(group.digit));
        match group.cells.len() {
            1 => format!("{} is not {digit}", self.cells(cells, "and")),
            2 => format!("neither {} is {digit}", self.cells(cells, "nor")),
            _ => format!("none of {} is {digit}", self.cells(cells, "and")),
        }
    }

    /// `both B2 and C7`, or `all of B2, B3 and C7`.
    pub fn all_of(self, cells: impl IntoIterator<Item = CellId>) -> String {
        let mut cells: Vec<CellId> = cells.into_iter().collect();
        cells.sort_unstable();
        cells.dedup();
        format!("{}{}", every(cells.len()), self.cells(cells, "and"))
    }

    /// `5 can be removed from A1 and B1, and 2 and 7 from C3`.
    pub fn removal(self, removals: &[Candidate]) -> String {
        let mut parts: Vec<(DigitSet, Vec<CellId>)> = Vec::new();
        for digit in removals.iter().map(|removal| removal.digit).collect::<DigitSet>() {
            let cells = removals.iter().filter(|removal| removal.digit == digit).map(|removal| removal.cell).collect();
            match parts.iter_mut().find(|(_, known)| *known == cells) {
                Some((digits, _)) => digits.insert(digit),
                None => parts.push((DigitSet::only(digit), cells)),
            }
        }
        let last = parts.len().saturating_sub(1);
        let phrases = parts.into_iter().enumerate().map(|(index, (digits, cells))| {
            let (digits, cells) = (self.digits(digits, "and"), self.cells(cells, "and"));
            match index {
                0 => format!("{digits} can be removed from {cells}"),
                _ if index == last => format!(", and {digits} from {cells}"),
                _ => format!(", {digits} from {cells}"),
            }
        });
        phrases.collect()
    }

    /// A house that holds all the cells, a line for preference.
    pub fn shared_house(self, cells: &[CellId]) -> Option<House> {
        let shape = self.0.shape();
        let houses_of = |cell| {
            [
                House::new(HouseKind::Row, shape.row_of(cell)),
                House::new(HouseKind::Column, shape.column_of(cell)),
                House::new(HouseKind::Box, shape.box_of(cell)),
            ]
        };
        houses_of(*cells.first()?).into_iter().find(|house| cells.iter().all(|&cell| houses_of(cell).contains(house)))
    }

    /// `row 2`: where some cells see each other.
    pub fn meeting(self, cells: &[CellId]) -> String {
        self.shared_house(cells).map_or_else(|| "a house".into(), |house| self.house(house))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Shape, Symbols};

    #[test]
    fn articles_follow_the_sound_of_the_symbol() {
        let naming = Naming::new(Shape::of_size(64).unwrap());
        let said = |naming, values: [usize; 4]| values.map(|value| Words(naming).a_digit(Digit::new(value).unwrap()));
        assert_eq!(said(naming, [1, 8, 11, 28]), ["a 1", "an 8", "an 11", "a 28"]);
        assert_eq!(said(naming.with_symbols(Symbols::Characters), [9, 10, 11, 15]), ["a 9", "an A", "a B", "an F"]);
    }

    #[test]
    fn removals_are_gathered_by_their_cells() {
        let removals = [(0, 5), (1, 5), (20, 2), (20, 7)]
            .map(|(cell, digit)| Candidate::new(CellId::new(cell), Digit::new(digit).unwrap()));
        let said = Words(Naming::new(Shape::CLASSIC)).removal(&removals);
        assert_eq!(said, "2 and 7 can be removed from C3, and 5 from A1 and B1");
    }
}
