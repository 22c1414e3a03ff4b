//! A grid of any shape as an exact cover, and the singles that follow from it.
//!
//! A *group* is a set of candidates of which exactly one is true: the digits of a cell, or the places of a digit in a
//! house. Every candidate is in four groups, and a group's open candidates are the bits of one word.

use sudoku_core::{Candidate, CellId, Digit, DigitSet, Grid, HouseKind, Shape};

use crate::matching::bits;

/// Some group has lost its last candidate.
#[derive(Debug)]
pub(super) struct Contradiction;

/// A house, by its number among all houses, and a cell's place in it.
#[derive(Clone, Copy, Default)]
struct Seat {
    house: u8,
    place: u8,
}

/// The open candidates of a grid.
pub(super) struct Cover {
    shape: Shape,
    /// A group of a house is numbered `house << shift | digit`. The groups of the cells come after those.
    shift: u32,
    first_cell_group: usize,
    seats: Vec<[Seat; 3]>,
    /// Indexed by `house << shift | place`.
    members: Vec<CellId>,
    /// Nothing is open in a group whose candidate has been placed.
    open: Vec<u64>,
    removals: usize,
    /// The groups that have come down to one candidate.
    singles: Vec<u16>,
    grid: Grid,
}

impl Cover {
    /// The empty grid. Without boxes, the third house of a cell repeats its row or its column.
    pub(super) fn new(shape: Shape) -> Self {
        let (size, height, width) = (shape.size(), shape.box_height(), shape.box_width());
        let shift = size.next_power_of_two().trailing_zeros();
        let first_cell_group = (3 * size) << shift;
        let mut cover = Self {
            shape,
            shift,
            first_cell_group,
            seats: vec![Default::default(); shape.cell_count()],
            members: vec![CellId::default(); first_cell_group],
            open: vec![0; first_cell_group + shape.cell_count()],
            removals: 0,
            singles: Vec::new(),
            grid: Grid::empty(shape),
        };
        for cell in shape.cells() {
            let (row, column) = (shape.row_of(cell), shape.column_of(cell));
            let in_box = row % height * width + column % width;
            let seats = [(row, column), (size + column, row), (2 * size + shape.box_of(cell), in_box)];
            for (seat, (house, place)) in cover.seats[cell.index()].iter_mut().zip(seats) {
                *seat = Seat { house: house as u8, place: place as u8 };
                cover.members[house << shift | place] = cell;
                cover.open[house << shift | place] = shape.digits().bits();
            }
            cover.open[first_cell_group + cell.index()] = shape.digits().bits();
        }
        if size == 1 {
            cover.singles.push(0);
        }
        cover
    }

    #[inline]
    pub(super) fn shape(&self) -> Shape {
        self.shape
    }

    /// The group of a digit's places in a house, both counted from 0.
    #[inline]
    pub(super) fn group(&self, kind: HouseKind, house: usize, digit: usize) -> usize {
        (kind as usize * self.shape.size() + house) << self.shift | digit
    }

    /// The open candidates of a cell.
    #[inline]
    pub(super) fn digits(&self, cell: CellId) -> DigitSet {
        DigitSet::from_bits(self.open[self.first_cell_group + cell.index()])
    }

    /// The open candidates of every group.
    #[inline]
    pub(super) fn groups(&self) -> &[u64] {
        &self.open
    }

    /// The candidate that a bit of a group stands for.
    #[inline]
    pub(super) fn candidate(&self, group: usize, bit: usize) -> Candidate {
        match group.checked_sub(self.first_cell_group) {
            Some(cell) => Candidate::new(CellId::new(cell), Digit::from_index(bit)),
            None => {
                let digit = group & ((1 << self.shift) - 1);
                Candidate::new(self.members[group - digit + bit], Digit::from_index(digit))
            }
        }
    }

    /// The groups of a candidate, each with the candidate's bit in it.
    #[inline]
    pub(super) fn groups_of(&self, Candidate { cell, digit }: Candidate) -> [(usize, u64); 4] {
        let in_house = |seat: Seat| (usize::from(seat.house) << self.shift | digit.index(), 1 << seat.place);
        let [row, column, block] = self.seats[cell.index()];
        [(self.first_cell_group + cell.index(), 1 << digit.index()), in_house(row), in_house(column), in_house(block)]
    }

    /// Makes an open candidate true, and removes its rivals.
    pub(super) fn place(&mut self, candidate: Candidate) -> Result<(), Contradiction> {
        let groups = self.groups_of(candidate);
        for (group, bit) in groups {
            for rival in bits(self.open[group] & !bit) {
                self.remove(self.candidate(group, rival))?;
            }
        }
        for (group, _) in groups {
            self.open[group] = 0;
        }
        self.grid.set(candidate.cell, Some(candidate.digit));
        Ok(())
    }

    /// Makes an open candidate false.
    #[inline]
    pub(super) fn remove(&mut self, candidate: Candidate) -> Result<(), Contradiction> {
        self.removals += 1;
        let mut result = Ok(());
        for (group, bit) in self.groups_of(candidate) {
            let left = self.open[group] & !bit;
            self.open[group] = left;
            if left == 0 {
                result = Err(Contradiction);
            } else if left & (left - 1) == 0 {
                self.singles.push(group as u16);
            }
        }
        result
    }

    /// Places singles until there are none.
    pub(super) fn propagate(&mut self) -> Result<(), Contradiction> {
        while let Some(group) = self.singles.pop().map(usize::from) {
            if let Some(bit) = bits(self.open[group]).next() {
                self.place(self.candidate(group, bit))?;
            }
        }
        Ok(())
    }

    /// How many candidates have been removed.
    pub(super) fn removals(&self) -> usize {
        self.removals
    }

    /// The cells that are filled.
    pub(super) fn grid(&self) -> &Grid {
        &self.grid
    }
}
