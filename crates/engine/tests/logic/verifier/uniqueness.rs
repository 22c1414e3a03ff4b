//! Evidence that rests on there being one solution.

use sudoku_core::step::evidence::{Escape, Grave, Rectangle};
use sudoku_core::{Candidate, DigitSet, Grid};

use super::{Board, Certainties, Checked, is_distinct, require};

impl Board<'_> {
    pub(super) fn rectangle(&self, rectangle: &Rectangle, clues: &Grid) -> Checked<Certainties> {
        let (cells, pair) = (rectangle.corners.map(|corner| corner.cell), rectangle.pair);
        let held = |cell| self.filled[cell].map_or(self.of(cell), DigitSet::only);
        require(rectangle.corners.iter().all(|corner| corner.digits == held(corner.cell)), "misquoted corner")?;
        require(pair.len() == 2 && cells.iter().all(|&cell| clues[cell].is_none()), "a corner is a clue")?;
        // The swap keeps every house as it was only if none holds a lone corner.
        let corners_in = |house| cells.iter().filter(|&&cell| self.is_in(house, cell)).count();
        let is_swappable = self.geometry.houses().iter().all(|&house| matches!(corners_in(house), 0 | 2));
        require(is_distinct(&cells) && is_swappable, "the corners cannot be swapped")?;
        require(
            cells.iter().all(|&cell| self.filled[cell].is_none_or(|digit| pair.contains(digit))),
            "already broken",
        )?;

        let extras = self.among(cells, clues.shape().digits() - pair);
        match &rectangle.escape {
            Escape::Corner(_) | Escape::Digit(_) => Ok(vec![extras]),
            Escape::Subset(set) => {
                self.is_current(set)?;
                let digits = set.digits() | extras.iter().map(|extra| extra.digit).collect();
                let is_beside =
                    |extra: &Candidate| self.is_in(set.house, extra.cell) && set.cells().all(|cell| cell != extra.cell);
                require(extras.iter().all(is_beside) && digits.len() == set.members.len() + 1, "not a subset")?;
                let all = || set.candidates().chain(extras.iter().copied());
                Ok(digits.iter().map(|digit| all().filter(|one| one.digit == digit).collect()).collect())
            }
            Escape::Confined(digit, houses) => {
                // Every way to fill the corners that suits those houses and is not the swappable one.
                let mut fillings: Certainties = vec![Vec::new()];
                for corner in rectangle.corners {
                    let longer = |filling: &Vec<Candidate>| {
                        let fitting =
                            corner.candidates().filter(|&next| !filling.iter().any(|&one| self.clash(one, next)));
                        fitting.map(|next| [filling.as_slice(), &[next]].concat()).collect::<Vec<_>>()
                    };
                    fillings = fillings.iter().flat_map(longer).collect();
                }
                for &house in houses {
                    let places = self.places(house, *digit)?;
                    require(places.iter().all(|place| cells.contains(&place.cell)), "not confined")?;
                    fillings.retain(|filling| filling.iter().any(|one| places.contains(one)));
                }
                fillings.retain(|filling| filling.iter().any(|one| extras.contains(one)));
                Ok((0..4).map(|corner| fillings.iter().map(|filling| filling[corner]).collect()).collect())
            }
            _ => Err("unknown escape"),
        }
    }

    pub(super) fn grave(&self, grave: &Grave) -> Checked<Certainties> {
        let (extra, mut without) = (Candidate::new(grave.cell.cell, grave.places.digit), self.clone());
        without.digits[extra.cell.index()].remove(extra.digit);
        require(self.filled.blanks().all(|cell| without.of(cell).len() == 2), "a cell is not a pair")?;
        for &house in self.geometry.houses() {
            let mut missing = self.filled.shape().digits().iter().filter_map(|digit| without.places(house, digit).ok());
            require(missing.all(|places| places.len() == 2), "a digit has not two places")?;
        }
        Ok(vec![vec![extra]])
    }
}
