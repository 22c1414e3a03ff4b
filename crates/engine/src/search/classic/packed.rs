//! Lanes for any processor: 128-bit vectors on wasm, ARM and x86, and plain words elsewhere.

use std::array;
use std::ops::{BitAnd, BitOr};

use wide::u32x4;

use super::lanes::Lanes;

/// A word for each stack, with ten bits for each of its boxes. Nine 16-bit lanes would be one too many.
#[derive(Clone, Copy)]
pub(super) struct Packed(u32x4);

const WIDTH: u32 = 10;

impl Lanes for Packed {
    #[inline(always)]
    fn new(lanes: [u16; 9]) -> Self {
        let stack = |top: usize| {
            u32::from(lanes[top]) | u32::from(lanes[top + 3]) << WIDTH | u32::from(lanes[top + 6]) << (2 * WIDTH)
        };
        Self(u32x4::from_array([stack(0), stack(1), stack(2), 0]))
    }

    #[inline(always)]
    fn to_array(self) -> [u16; 9] {
        let stacks = self.0.to_array();
        array::from_fn(|lane| (stacks[lane % 3] >> (lane as u32 / 3 * WIDTH)) as u16 & 0x1ff)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }

    #[inline(always)]
    fn where_empty(self) -> Self {
        let tenth_bits = Self::splat(0x200).0;
        let unborrowed = (tenth_bits - self.0) & tenth_bits;
        Self(unborrowed - (unborrowed >> 9))
    }

    #[inline(always)]
    fn across(self) -> Self {
        let [left, middle, right, spare] = self.0.to_array();
        Self(u32x4::from_array([middle, right, left, spare]))
    }

    #[inline(always)]
    fn down(self) -> Self {
        Self(self.0 >> WIDTH | self.0 << (2 * WIDTH))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0 == u32x4::splat(0)
    }
}

impl BitAnd for Packed {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Packed {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
