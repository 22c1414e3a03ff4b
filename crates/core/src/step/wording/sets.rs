//! Wings, death blossoms and Sue de Coq: cells with few digits to spare.

use super::Telling;
use super::phrases::count;
use crate::step::evidence::{CellSet, Group, Pivot, SueDeCoq};
use crate::step::{CellRole, HouseRole, Mark};
use crate::{Candidate, DigitSet};

impl Telling<'_> {
    pub(super) fn pivot(&mut self, pattern: &Pivot) {
        let Pivot { pivot, digit, wings } = pattern;
        let words = self.words;
        self.look_at_cells(&[pivot.cell], "try each of its candidates, and watch the cells that it sees");
        let (name, shared) = (words.cell(pivot.cell), words.digit(*digit));
        self.drawing.add_cells([pivot.cell], CellRole::Pivot);
        self.drawing.mark(pivot.candidates(), Mark::Pattern);
        self.say(format!("{name} can only be {}.", words.digits(pivot.digits, "or")));

        let mut holders = Vec::from_iter(pivot.digits.contains(*digit).then_some(pivot.cell));
        for ((option, set), role) in wings.iter().zip([CellRole::Pattern, CellRole::Partner].into_iter().cycle()) {
            let (lost, forced) = (set.group(*option), set.group(*digit));
            self.drawing.add_cells(set.cells(), role);
            self.drawing.mark(set.candidates(), Mark::Pattern);
            self.drawing.mark(forced.candidates(), Mark::True);
            self.drawing.link(Candidate::new(pivot.cell, *option), lost.clone(), false);
            self.drawing.link(lost, forced.clone(), true);
            let (cells, tried) = (words.cells(set.cells(), "and"), words.digit(*option));
            self.say(if set.members.len() == 1 {
                format!("If {name} is {tried}, then {cells} is not, and must be {shared}, its only other candidate.")
            } else {
                let left = words.every_digit(set.digits() - DigitSet::only(*option));
                format!(
                    "If {name} is {tried}, then {cells} lose their {tried} and need {left}, so {}.",
                    words.holds(&forced)
                )
            });
            holders.extend(forced.cells);
        }
        holders.sort_unstable();
        holders.dedup();
        let holders = Group { digit: *digit, cells: holders };
        self.drawing.mark(holders.candidates(), Mark::True);
        let (claim, all) = (words.holds(&holders), words.all_of(holders.cells.iter().copied()));
        let itself = if pivot.digits.contains(*digit) { format!("Or {name} is {shared} itself. ") } else { "".into() };
        self.say(format!("{itself}In every case {claim}, so a cell that sees {all} cannot be {shared}."));
    }

    pub(super) fn sue_de_coq(&mut self, pattern: &SueDeCoq) {
        let SueDeCoq { core, line, block } = pattern;
        let words = self.words;
        self.look_at_houses(&[line.house, block.house], "count the candidates where they meet, and in cells nearby");
        self.drawing.add_houses([line.house, block.house], HouseRole::Cover);
        let parts = [
            (core, CellRole::Pivot, Mark::Pattern),
            (line, CellRole::Pattern, Mark::ColourA),
            (block, CellRole::Partner, Mark::ColourB),
        ];
        for (set, role, mark) in parts {
            self.drawing.add_cells(set.cells(), role);
            let shared = core.candidates().filter(|candidate| set.digits().contains(candidate.digit));
            self.drawing.mark(set.candidates().chain(shared), mark);
        }
        let size = count(parts.iter().map(|(set, ..)| set.members.len()).sum());
        let choices = |set: &CellSet| {
            format!("{} can only be {}", words.cells(set.cells(), "and"), words.digits(set.digits(), "or"))
        };
        self.say(format!("Where {} meet, {}.", words.houses(&[line.house, block.house]), choices(core)));
        for side in [line, block] {
            self.say(format!(
                "{}, and {} has room for each of those just once.",
                choices(side),
                words.house(side.house)
            ));
        }
        let rest = core.digits() - line.digits() - block.digits();
        if !rest.is_empty() {
            self.say(format!("{} can be used just once too.", words.digits(rest, "and")));
        }
        self.say(format!(
            "That makes {size} digits for these {size} cells, so every one is used here, and can go nowhere else in its house."
        ));
    }
}
