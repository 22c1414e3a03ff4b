//! Wings, death blossoms and Sue de Coq: cells with few digits to spare.

use super::Telling;
use super::phrases::count;
use crate::step::evidence::{Group, Pivot, SueDeCoq};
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
                format!("If it is {tried}, then {cells} cannot be, and must be {shared}.")
            } else {
                let left = words.digits(set.digits() - DigitSet::only(*option), "and");
                format!("If it is {tried}, then {cells} have only {left} left, one each, so {}.", words.holds(&forced))
            });
            holders.extend(forced.cells);
        }
        holders.sort_unstable();
        holders.dedup();
        let holders = Group { digit: *digit, cells: holders };
        self.drawing.mark(holders.candidates(), Mark::True);
        let (claim, all) = (words.holds(&holders), words.all_of(holders.cells.iter().copied()));
        self.say(format!("In every case {claim}, and a cell that sees {all} cannot be."));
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
        let cells: Vec<_> = parts.iter().flat_map(|(set, ..)| set.cells()).collect();
        let size = count(cells.len());
        self.say(format!("The {size} cells {} must all be filled.", words.cells(cells, "and")));
        for side in [line, block] {
            let (house, digits) = (words.house(side.house), words.digits(side.digits(), "and"));
            self.say(format!("Those in {house} can use {digits} once each."));
        }
        let rest = core.digits() - line.digits() - block.digits();
        if !rest.is_empty() {
            self.say(format!("Those in both can also use {} once.", words.digits(rest, "and")));
        }
        self.say(format!(
            "They have no other choices, and that is just {size} digits for {size} cells. Every one is used, and can go nowhere else in its house."
        ));
    }
}
