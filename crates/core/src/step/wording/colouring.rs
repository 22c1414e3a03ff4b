//! Simple colours and multi-colours.

use super::Telling;
use crate::step::evidence::Colouring;
use crate::step::{CellRole, Mark};
use crate::{Candidate, CellId};

const COLOURS: [[(Mark, char); 2]; 2] =
    [[(Mark::ColourA, 'A'), (Mark::ColourB, 'B')], [(Mark::ColourC, 'C'), (Mark::ColourD, 'D')]];

impl Telling<'_> {
    pub(super) fn colouring(&mut self, colouring: &Colouring) {
        let Colouring { digit, clusters, clashes } = colouring;
        let words = self.words;
        let at = |cell| Candidate::new(cell, *digit);
        let name = words.digit(*digit);
        self.look = "Look at the marked cells: one digit links them, two to a house.".into();
        self.focus.add_cells(clusters.iter().flatten().flatten().copied(), CellRole::Pattern);

        self.say(format!(
            "Where a house has only two places for {name}, exactly one is {name}, so give them opposite colours."
        ));
        for ((links, colours), opening) in
            clusters.iter().zip(COLOURS).zip(["Going from pair to pair", "A second group of pairs"])
        {
            links.iter().for_each(|&[first, second]| self.drawing.link(at(first), at(second), true));
            let [first, second] = [0, 1].map(|side| {
                let mut cells: Vec<CellId> = links.iter().map(|link| link[side]).collect();
                cells.sort_unstable();
                cells.dedup();
                self.drawing.mark(cells.iter().copied().map(at), colours[side].0);
                format!("colour {} to {}", colours[side].1, words.cells(cells, "and"))
            });
            self.say(format!("{opening} gives {first}, and {second}. Either all the cells of one colour are {name}, or all those of the other."));
        }
        clashes.iter().for_each(|&[first, second]| self.drawing.link(at(first), at(second), false));
        let sees = |clash: &[CellId; 2]| {
            format!("{} sees {} in {}", words.cell(clash[0]), words.cell(clash[1]), words.meeting(clash))
        };
        self.say(match (clusters.len(), &clashes[..]) {
            (_, []) => format!("A cell that sees both colours cannot be {name}."),
            (1, [clash, ..]) => format!("But {}, and both have colour A, so no cell of colour A is {name}.", sees(clash)),
            (_, [clash]) => format!(
                "{}, so colours A and C are not both true, and B or D is. A cell that sees both of those cannot be {name}.",
                sees(clash)
            ),
            (_, [first, second, ..]) => {
                format!("{} and {}, so colour A would rule out both C and D. One of those is true, so no cell of colour A is {name}.", sees(first), sees(second))
            }
        });
    }
}
