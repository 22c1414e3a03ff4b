//! The dimensions of a grid, and the arithmetic of its cells.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Digit, DigitSet, MAX_SIZE};

/// A cell, by its place in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, Default, Serialize, Deserialize)]
pub struct CellId(u16);

impl CellId {
    /// The cell at this place in reading order, from 0.
    #[inline]
    pub const fn new(index: usize) -> Self {
        debug_assert!(index < MAX_SIZE * MAX_SIZE);
        Self(index as u16)
    }

    /// The place in reading order, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// One digit in one cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, Serialize, Deserialize)]
pub struct Candidate {
    /// Where.
    pub cell: CellId,
    /// What.
    pub digit: Digit,
}

impl Candidate {
    /// `digit` in `cell`.
    #[inline]
    pub const fn new(cell: CellId, digit: Digit) -> Self {
        Self { cell, digit }
    }
}

/// The height and width of a box, whose product is the size of the grid.
///
/// A box one cell high or wide would only repeat a line, so such a grid has rows and columns alone.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, Serialize, Deserialize)]
#[serde(try_from = "[usize; 2]", into = "[usize; 2]")]
pub struct Shape {
    height: u8,
    width: u8,
}

impl Shape {
    /// The 9×9 grid.
    pub const CLASSIC: Self = Self { height: 3, width: 3 };

    /// The shape with these boxes, if that makes a size from 1 to 64.
    pub fn new(box_height: usize, box_width: usize) -> Option<Self> {
        let size = box_height.checked_mul(box_width)?;
        (1..=MAX_SIZE).contains(&size).then_some(Self { height: box_height as u8, width: box_width as u8 })
    }

    /// The usual shape for a size: the most nearly square boxes, no higher than wide.
    pub fn of_size(size: usize) -> Option<Self> {
        let height = (1..=size.min(MAX_SIZE).isqrt()).rfind(|&height| size.is_multiple_of(height))?;
        Self::new(height, size / height)
    }

    /// Whether this is the usual shape for its size.
    pub fn is_default(self) -> bool {
        Self::of_size(self.size()) == Some(self)
    }

    /// How many rows a box spans.
    #[inline]
    pub const fn box_height(self) -> usize {
        self.height as usize
    }

    /// How many columns a box spans.
    #[inline]
    pub const fn box_width(self) -> usize {
        self.width as usize
    }

    /// Whether boxes are houses of their own.
    #[inline]
    pub const fn has_boxes(self) -> bool {
        self.height > 1 && self.width > 1
    }

    /// The number of rows, of columns and of digits.
    #[inline]
    pub const fn size(self) -> usize {
        self.box_height() * self.box_width()
    }

    /// The number of cells.
    #[inline]
    pub const fn cell_count(self) -> usize {
        self.size() * self.size()
    }

    /// Every digit of the grid.
    #[inline]
    pub const fn digits(self) -> DigitSet {
        DigitSet::up_to(self.size())
    }

    /// Every cell, in reading order.
    #[inline]
    pub fn cells(self) -> impl DoubleEndedIterator<Item = CellId> + ExactSizeIterator + Clone {
        (0..self.cell_count()).map(CellId::new)
    }

    /// Whether the cell is on the grid.
    #[inline]
    pub const fn contains(self, cell: CellId) -> bool {
        cell.index() < self.cell_count()
    }

    /// The cell in this row and column, both from 0.
    #[inline]
    pub const fn cell(self, row: usize, column: usize) -> CellId {
        CellId::new(row * self.size() + column)
    }

    /// The cell's row, from 0.
    #[inline]
    pub const fn row_of(self, cell: CellId) -> usize {
        cell.index() / self.size()
    }

    /// The cell's column, from 0.
    #[inline]
    pub const fn column_of(self, cell: CellId) -> usize {
        cell.index() % self.size()
    }

    /// The cell's box, from 0 in reading order.
    #[inline]
    pub const fn box_of(self, cell: CellId) -> usize {
        self.row_of(cell) / self.box_height() * self.box_height() + self.column_of(cell) / self.box_width()
    }
}

impl TryFrom<[usize; 2]> for Shape {
    type Error = &'static str;

    fn try_from([height, width]: [usize; 2]) -> Result<Self, Self::Error> {
        Self::new(height, width).ok_or("a box holds from 1 to 64 cells")
    }
}

impl From<Shape> for [usize; 2] {
    fn from(shape: Shape) -> Self {
        [shape.box_height(), shape.box_width()]
    }
}

/// The size of the grid, as in `9×9`.
impl fmt::Display for Shape {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{0}×{0}", self.size())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn default_boxes_are_the_most_nearly_square() {
        let boxes = |size| Shape::of_size(size).map(<[usize; 2]>::from);
        assert_eq!([1, 6, 7, 12, 64].map(boxes), [[1, 1], [2, 3], [1, 7], [3, 4], [8, 8]].map(Some));
        assert_eq!([0, 65, usize::MAX].map(boxes), [None; 3]);
    }
}
