//! The vector operations that the 9×9 solver is written in.

use std::ops::{BitAnd, BitOr};

/// Nine lanes, one for each box of the grid. A lane holds a set of digits in its low nine bits.
///
/// Whatever else the vector has room for stays zero.
pub(super) trait Lanes: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {
    /// The lanes of the boxes, in reading order.
    fn new(lanes: [u16; 9]) -> Self;

    fn to_array(self) -> [u16; 9];

    /// The bits that are not in `other`.
    fn without(self, other: Self) -> Self;

    /// Lane by lane, except that a carry may run into the next lane.
    fn plus(self, other: Self) -> Self;

    /// Lane by lane, except that a lane that falls below zero gets its tenth bit set and may spoil the next.
    fn minus(self, other: Self) -> Self;

    /// A mask that keeps the digits of the lanes that are empty here, and clears the others.
    fn where_empty(self) -> Self;

    /// Each lane takes the value of the box to its right, wrapping round.
    fn across(self) -> Self;

    /// Each lane takes the value of the box below it, wrapping round. Bits outside the digits may be left over.
    fn down(self) -> Self;

    fn is_zero(self) -> bool;

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self::new([value; 9])
    }
}
