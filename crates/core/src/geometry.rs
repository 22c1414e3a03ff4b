//! Houses as data: which cells may not repeat a digit.

use serde::{Deserialize, Serialize};

use crate::{CellId, Shape};

/// What sort of house.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub enum HouseKind {
    /// A row.
    Row,
    /// A column.
    Column,
    /// A box.
    Box,
}

impl HouseKind {
    /// `row`, `column` or `box`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
        }
    }
}

/// A group of cells that holds every digit once.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, Serialize, Deserialize)]
pub struct House {
    kind: HouseKind,
    index: u8,
}

impl House {
    /// The house with this place among its kind, from 0.
    #[inline]
    pub const fn new(kind: HouseKind, index: usize) -> Self {
        Self { kind, index: index as u8 }
    }

    /// Row, column or box.
    #[inline]
    pub const fn kind(self) -> HouseKind {
        self.kind
    }

    /// The place among its kind, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.index as usize
    }
}

/// The houses of a grid and the cells in each.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Geometry {
    shape: Shape,
    houses: Vec<House>,
    cells_by_house: Vec<CellId>,
    houses_by_cell: Vec<House>,
    houses_per_cell: usize,
}

impl Geometry {
    /// The rows, the columns and, where the shape has them, the boxes.
    pub fn new(shape: Shape) -> Self {
        let size = shape.size();
        let kinds = &[HouseKind::Row, HouseKind::Column, HouseKind::Box][..if shape.has_boxes() { 3 } else { 2 }];
        let mut geometry = Self {
            shape,
            houses: kinds.iter().flat_map(|&kind| (0..size).map(move |index| House::new(kind, index))).collect(),
            cells_by_house: vec![CellId::default(); kinds.len() * shape.cell_count()],
            houses_by_cell: Vec::with_capacity(kinds.len() * shape.cell_count()),
            houses_per_cell: kinds.len(),
        };
        let mut filled = vec![0; geometry.houses.len()];
        for cell in shape.cells() {
            for (&kind, index) in kinds.iter().zip([shape.row_of(cell), shape.column_of(cell), shape.box_of(cell)]) {
                let house = House::new(kind, index);
                let slot = geometry.slot(house);
                geometry.cells_by_house[slot * size + filled[slot]] = cell;
                geometry.houses_by_cell.push(house);
                filled[slot] += 1;
            }
        }
        geometry
    }

    /// The dimensions.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Every house: rows, then columns, then boxes.
    #[inline]
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// The place of a house in [`houses`](Self::houses), for tables with an item for each.
    #[inline]
    pub fn slot(&self, house: House) -> usize {
        house.kind as usize * self.shape.size() + house.index()
    }

    /// The cells of a house, in reading order.
    #[inline]
    pub fn cells(&self, house: House) -> &[CellId] {
        let size = self.shape.size();
        &self.cells_by_house[self.slot(house) * size..][..size]
    }

    /// The cell's row, column and box, in that order.
    #[inline]
    pub fn houses_of(&self, cell: CellId) -> &[House] {
        &self.houses_by_cell[cell.index() * self.houses_per_cell..][..self.houses_per_cell]
    }

    /// Whether two different cells share a house.
    #[inline]
    pub fn sees(&self, cell: CellId, other: CellId) -> bool {
        cell != other && self.houses_of(cell).iter().zip(self.houses_of(other)).any(|(ours, theirs)| ours == theirs)
    }

    /// The other cells that share a house with this one, each once.
    pub fn peers(&self, cell: CellId) -> impl Iterator<Item = CellId> + '_ {
        let houses = self.houses_of(cell);
        houses.iter().enumerate().flat_map(move |(rank, &house)| {
            let met_before = move |peer| houses[..rank].iter().zip(self.houses_of(peer)).any(|(a, b)| a == b);
            self.cells(house).iter().copied().filter(move |&peer| peer != cell && !met_before(peer))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn peers_are_listed_once() {
        for (size, expected) in [(1, 0), (6, 12), (7, 12), (9, 20), (64, 175)] {
            let geometry = Geometry::new(Shape::of_size(size).unwrap());
            let cell = CellId::new(size * size / 2);
            assert_eq!(geometry.peers(cell).count(), expected);
            assert_eq!(geometry.shape().cells().filter(|&other| geometry.sees(cell, other)).count(), expected);
        }
    }

    #[test]
    fn boxes_run_in_reading_order() {
        let geometry = Geometry::new(Shape::of_size(6).unwrap());
        assert_eq!(geometry.cells(House::new(HouseKind::Box, 3)), [15, 16, 17, 21, 22, 23].map(CellId::new));
    }
}
