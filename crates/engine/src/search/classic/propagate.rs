//! Singles and intersections for the whole grid at once, with no branch that depends on a cell.
//!
//! There is a vector for each of the nine places in a box, with a lane for each box. So whatever concerns one box is
//! plain logic between vectors, and only the step from a box to its neighbours needs a shuffle.
//!
//! Nothing here may be a closure: it would be compiled without the vector instructions of the function it ends up in.

use super::lanes::Lanes;

pub(super) const ALL_DIGITS: u16 = 0x1ff;

/// The candidates of every cell, by its place in its box.
pub(super) type Cells<L> = [L; 9];

pub(super) enum Outcome {
    Contradiction,
    Solved,
    Open,
}

/// Removes candidates until a whole pass removes none.
#[inline(always)]
pub(super) fn propagate<L: Lanes>(stored: &mut Cells<L>) -> Outcome {
    let mut cells = *stored;
    let mut previous = sum(&cells);
    loop {
        if !naked_singles(&mut cells) {
            return Outcome::Contradiction;
        }
        intersections(&mut cells);
        if !hidden_singles(&mut cells) {
            return Outcome::Contradiction;
        }
        // Lanes only shrink, and by less in all than a word can hold, so an equal sum means equal lanes.
        let current = sum(&cells);
        if previous.minus(current).is_zero() {
            *stored = cells;
            return if current.minus(L::splat(ALL_DIGITS)).is_zero() { Outcome::Solved } else { Outcome::Open };
        }
        previous = current;
    }
}

#[inline(always)]
fn sum<L: Lanes>(&[a, b, c, d, e, f, g, h, i]: &Cells<L>) -> L {
    a.plus(b).plus(c).plus(d).plus(e).plus(f).plus(g).plus(h).plus(i)
}

/// Takes the digit of each settled cell from the rest of its box. Fails if a cell has no candidate.
#[inline(always)]
fn naked_singles<L: Lanes>(cells: &mut Cells<L>) -> bool {
    let (mut borrows, mut taken) = (L::splat(0), L::splat(0));
    let mut settled = *cells;
    for place in 0..9 {
        let less_one = cells[place].minus(L::splat(1));
        borrows = borrows | less_one;
        settled[place] = cells[place] & (cells[place] & less_one).where_empty();
        taken = taken | settled[place];
    }
    for place in 0..9 {
        cells[place] = cells[place].without(taken) | settled[place];
    }
    borrows.without(L::splat(ALL_DIGITS)).is_zero()
}

/// Applies all that rows and columns demand, through their segments: the three cells that a line shares with a box.
#[inline(always)]
fn intersections<L: Lanes>(cells: &mut Cells<L>) {
    let [a, b, c, d, e, f, g, h, i] = *cells;
    let rows = viable::<L, true>([a | b | c, d | e | f, g | h | i]);
    let columns = viable::<L, false>([a | d | g, b | e | h, c | f | i]);
    for place in 0..9 {
        cells[place] = cells[place] & rows[place / 3] & columns[place % 3];
    }
}

/// Keeps a digit in a segment only if the other two boxes along the line can put it in the other two lines.
#[inline(always)]
fn viable<L: Lanes, const ACROSS: bool>(segments: [L; 3]) -> [L; 3] {
    let mut viable = segments;
    for line in 0..3 {
        let (one, other) = (segments[(line + 1) % 3], segments[(line + 2) % 3]);
        let shared_out = one & next_box::<L, ACROSS>(other) | other & next_box::<L, ACROSS>(one);
        viable[line] = next_box::<L, ACROSS>(shared_out);
    }
    viable
}

#[inline(always)]
fn next_box<L: Lanes, const ACROSS: bool>(lanes: L) -> L {
    if ACROSS { lanes.across() } else { lanes.down() }
}

/// Settles each cell that is a digit's only place in its box. Fails if a digit has no place.
///
/// Lines need no such step: after [`intersections`], a digit's only place in a line is its only place in a box.
#[inline(always)]
fn hidden_singles<L: Lanes>(cells: &mut Cells<L>) -> bool {
    let (mut once, mut twice) = (L::splat(0), L::splat(0));
    for row in 0..3 {
        let (a, b, c) = (cells[3 * row], cells[3 * row + 1], cells[3 * row + 2]);
        twice = twice | (a & b | c & (a | b)) | once & (a | b | c);
        once = once | (a | b | c);
    }
    for cell in cells {
        let hidden = cell.without(twice);
        *cell = hidden | *cell & hidden.where_empty();
    }
    L::splat(ALL_DIGITS).without(once).is_zero()
}
