//! Random full grids, without backtracking.
//!
//! Each band is filled in two stages. In every box the digits are dealt to the columns, avoiding those that a column
//! has from the bands above. Then each row takes one of its dealt digits from every column. Both are perfect matchings
//! in regular bipartite graphs, which always exist, and every grid can come out.

use sudoku_core::{Digit, Grid, MAX_SIZE, Shape};

use crate::matching::{Matching, perfect_matching};
use crate::random::Random;

pub(super) fn full_grid(shape: Shape, random: &mut Random) -> Grid {
    let (size, height, width) = (shape.size(), shape.box_height(), shape.box_width());
    let mut grid = Grid::empty(shape);
    let mut missing = [shape.digits().bits(); MAX_SIZE];
    for top in (0..size).step_by(height) {
        let mut dealt = [0; MAX_SIZE];
        for left in (0..size).step_by(width) {
            let column_of = |place: usize| left + place % width;
            let mut options = [0; MAX_SIZE];
            (0..size).for_each(|place| options[place] = missing[column_of(place)]);
            for (digit, &place) in random_matching(&options[..size], random)[..size].iter().enumerate() {
                dealt[column_of(place.into())] |= 1 << digit;
            }
        }
        for row in top..top + height {
            for (digit, &column) in random_matching(&dealt[..size], random)[..size].iter().enumerate() {
                let column = usize::from(column);
                dealt[column] &= !(1 << digit);
                missing[column] &= !(1 << digit);
                grid.set(shape.cell(row, column), Some(Digit::from_index(digit)));
            }
        }
    }
    grid
}

fn random_matching(options: &[u64], random: &mut Random) -> Matching {
    perfect_matching(options, |bits| random.one_of(bits)).expect("a regular bipartite graph has a perfect matching")
}
