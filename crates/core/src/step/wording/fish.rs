//! Fish of every size, with or without fins.

use super::Telling;
use super::phrases::{capital, count};
use crate::step::evidence::Fish;
use crate::step::{CellRole, HouseRole, Mark};
use crate::{Candidate, HouseKind};

impl Telling<'_> {
    pub(super) fn fish(&mut self, fish: &Fish) {
        let Fish { base, cover, body, fins } = fish;
        let words = self.words;
        self.look_at_houses(base, "one digit has few places in them, and those line up");
        self.drawing.add_houses(base.iter().copied(), HouseRole::Base);
        self.drawing.add_houses(cover.iter().copied(), HouseRole::Cover);
        self.drawing.add_cells(body.cells.iter().copied(), CellRole::Pattern);
        self.drawing.add_cells(fins.iter().copied(), CellRole::Partner);
        self.drawing.mark(body.candidates(), Mark::Pattern);
        self.drawing.mark(fins.iter().map(|&fin| Candidate::new(fin, body.digit)), Mark::Fin);

        let (digit, a_digit, size) = (words.digit(body.digit), words.a_digit(body.digit), count(base.len()));
        let (needy, covering) = (capital(words.houses(base)), words.houses(cover));
        let is_one_kind = cover.iter().all(|house| house.kind() == cover[0].kind());
        let kinds = match cover[0].kind() {
            HouseKind::Row if is_one_kind => "rows",
            HouseKind::Column if is_one_kind => "columns",
            _ => "houses",
        };
        let supply = format!("they take up the {digit} of each of those {size} {kinds}");
        if fins.is_empty() {
            self.say(format!("{needy} each need {a_digit}, and all their places for it lie in {covering}."));
            return self.say(format!("Wherever they put it, {supply}, and leave none for the other cells there."));
        }
        let (noun, none, seen) =
            if fins.len() == 1 { ("fin", "the fin is not", "the fin") } else { ("fins", "no fin is", "every fin") };
        let named = words.cells(fins.iter().copied(), "and");
        self.say(format!(
            "{needy} each need {a_digit}. Apart from the {noun} at {named}, all their places for it lie in {covering}."
        ));
        self.say(format!("If {none} {digit}, {supply}."));
        self.say(format!("Otherwise {} is {digit}.", words.cells(fins.iter().copied(), "or")));
        self.say(format!("Either way, any other cell of {covering} that sees {seen} cannot be {digit}."));
    }
}
