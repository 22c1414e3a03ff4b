//! Tables that let a set of cells in one house be a `u64`, whatever the size of the grid.

use sudoku_core::{CellId, Geometry, House, Shape};

/// The indices of the set bits, in rising order.
#[inline]
pub(super) fn bits(mut mask: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let index = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        index
    })
}

/// How many bits are set.
#[inline]
pub(super) fn len(mask: u64) -> usize {
    mask.count_ones() as usize
}

/// Some cells of one house, a bit for each.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) struct Spots {
    pub house: House,
    pub mask: u64,
}

/// Where a house meets a box or, if it is a box, a line.
#[derive(Clone, Copy, Debug)]
pub(super) struct Crossing {
    pub other: House,
    /// The shared cells as bits of this house.
    pub here: u64,
    /// The same cells as bits of the other.
    pub there: u64,
}

/// A cell's place in one of its houses.
#[derive(Clone, Copy, Debug)]
pub(super) struct Seat {
    pub house: House,
    pub slot: u8,
    pub index: u8,
}

#[derive(Debug)]
pub(super) struct Layout {
    geometry: Geometry,
    pub size: usize,
    kinds: usize,
    /// Without boxes the row is listed twice, so that hot loops always run three times.
    seats: Vec<[Seat; 3]>,
    crossings: Vec<Vec<Crossing>>,
}

impl Layout {
    pub fn new(shape: Shape) -> Self {
        let geometry = Geometry::new(shape);
        let kinds = geometry.houses().len() / shape.size();
        let seat = |cell, house| {
            let index = geometry.cells(house).partition_point(|&other| other < cell);
            Seat { house, slot: geometry.slot(house) as u8, index: index as u8 }
        };
        let seats: Vec<[Seat; 3]> = shape
            .cells()
            .map(|cell| [0, 1, 2].map(|kind| seat(cell, geometry.houses_of(cell)[kind % kinds])))
            .collect();

        let mut crossings = vec![Vec::<Crossing>::new(); geometry.houses().len()];
        for &[row, column, block] in seats.iter().filter(|_| shape.has_boxes()) {
            for (ours, theirs) in [(row, block), (column, block), (block, row), (block, column)] {
                let known = &mut crossings[usize::from(ours.slot)];
                let at = known.iter().position(|crossing| crossing.other == theirs.house).unwrap_or(known.len());
                if at == known.len() {
                    known.push(Crossing { other: theirs.house, here: 0, there: 0 });
                }
                known[at].here |= 1 << ours.index;
                known[at].there |= 1 << theirs.index;
            }
        }
        Self { size: shape.size(), geometry, kinds, seats, crossings }
    }

    /// Rows, then columns, then boxes.
    #[inline]
    pub fn houses(&self) -> &[House] {
        self.geometry.houses()
    }

    /// The rows, then the columns.
    pub fn lines(&self) -> [&[House]; 2] {
        [&self.houses()[..self.size], &self.houses()[self.size..2 * self.size]]
    }

    pub fn boxes(&self) -> &[House] {
        &self.houses()[2 * self.size..]
    }

    #[inline]
    pub fn slot(&self, house: House) -> usize {
        self.geometry.slot(house)
    }

    #[inline]
    pub fn cells(&self, house: House) -> &[CellId] {
        self.geometry.cells(house)
    }

    #[inline]
    pub fn cells_at(&self, house: House, mask: u64) -> impl Iterator<Item = CellId> + Clone + '_ {
        let cells = self.cells(house);
        bits(mask).map(|index| cells[index])
    }

    /// The cell's row, column and box.
    #[inline]
    pub fn seats(&self, cell: CellId) -> &[Seat] {
        &self.seats[cell.index()][..self.kinds]
    }

    /// The same, for loops in which a repeat does no harm.
    #[inline]
    pub fn three_seats(&self, cell: CellId) -> [Seat; 3] {
        self.seats[cell.index()]
    }

    #[inline]
    pub fn crossings(&self, house: House) -> &[Crossing] {
        &self.crossings[self.slot(house)]
    }

    #[inline]
    pub fn sees(&self, cell: CellId, other: CellId) -> bool {
        let (ours, theirs) = (&self.seats[cell.index()], &self.seats[other.index()]);
        cell != other && (0..3).any(|kind| ours[kind].slot == theirs[kind].slot)
    }

    /// The cells as bits of each house that holds them all.
    pub fn spots(&self, cells: impl Iterator<Item = CellId> + Clone) -> impl Iterator<Item = Spots> {
        let houses = cells.clone().next().map_or(&[][..], |first| self.seats(first));
        houses.iter().enumerate().filter_map(move |(kind, &Seat { house, .. })| {
            let mut seats = cells.clone().map(|cell| self.seats[cell.index()][kind]);
            let mask = seats.try_fold(0, |mask, seat| (seat.house == house).then_some(mask | 1 << seat.index))?;
            Some(Spots { house, mask })
        })
    }
}
