//! Digits and sets of digits.

use std::fmt;
use std::num::NonZeroU8;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use serde::{Deserialize, Serialize};

/// The side of the largest grid, and so the highest digit.
pub const MAX_SIZE: usize = 64;

const CHARACTERS: &[u8; MAX_SIZE] = b"123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ@abcdefghijklmnopqrstuvwxyz&*";

/// A value from 1 to 64.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit with this value, if it is from 1 to 64.
    #[inline]
    pub fn new(value: usize) -> Option<Self> {
        u8::try_from(value).ok().filter(|_| value <= MAX_SIZE).and_then(NonZeroU8::new).map(Self)
    }

    /// The digit `index + 1`. The index must be below 64.
    #[inline]
    pub fn from_index(index: usize) -> Self {
        debug_assert!(index < MAX_SIZE);
        Self(NonZeroU8::MIN.saturating_add((index % MAX_SIZE) as u8))
    }

    /// The digit whose [`character`](Self::character) this is. Case matters.
    pub fn from_character(character: char) -> Option<Self> {
        CHARACTERS.iter().position(|&known| char::from(known) == character).map(Self::from_index)
    }

    /// The value, from 1.
    #[inline]
    pub fn get(self) -> usize {
        usize::from(self.0.get())
    }

    /// The value less one, for indexing.
    #[inline]
    pub fn index(self) -> usize {
        self.get() - 1
    }

    /// The digit as one of `1-9`, `A-Z`, `@`, `a-z`, `&`, `*`.
    pub fn character(self) -> char {
        char::from(CHARACTERS[self.index()])
    }
}

impl TryFrom<u8> for Digit {
    type Error = &'static str;

    fn try_from(value: u8) -> Result<Self, Self::Error> {
        Self::new(value.into()).ok_or("a digit is from 1 to 64")
    }
}

impl From<Digit> for u8 {
    #[inline]
    fn from(digit: Digit) -> Self {
        digit.0.get()
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// A set of digits, one bit each.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default, Serialize, Deserialize)]
pub struct DigitSet(u64);

impl DigitSet {
    /// No digits.
    pub const EMPTY: Self = Self(0);

    /// The digits 1 to `size`.
    #[inline]
    pub const fn up_to(size: usize) -> Self {
        if size >= MAX_SIZE { Self(u64::MAX) } else { Self((1 << size) - 1) }
    }

    /// The set of one digit.
    #[inline]
    pub fn only(digit: Digit) -> Self {
        Self(1 << digit.index())
    }

    /// The set in which bit 0 stands for the digit 1.
    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// The inverse of [`from_bits`](Self::from_bits).
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// How many digits there are.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the digit is in the set.
    #[inline]
    pub fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.index() & 1 == 1
    }

    /// Whether every digit here is also in `other`.
    #[inline]
    pub const fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// Adds a digit.
    #[inline]
    pub fn insert(&mut self, digit: Digit) {
        *self |= Self::only(digit);
    }

    /// Takes a digit out.
    #[inline]
    pub fn remove(&mut self, digit: Digit) {
        *self -= Self::only(digit);
    }

    /// Adds a digit or takes it out.
    #[inline]
    pub fn set(&mut self, digit: Digit, present: bool) {
        if present { self.insert(digit) } else { self.remove(digit) }
    }

    /// The lowest digit.
    #[inline]
    pub fn first(self) -> Option<Digit> {
        (!self.is_empty()).then(|| Digit::from_index(self.0.trailing_zeros() as usize))
    }

    /// The digit, if there is exactly one.
    #[inline]
    pub fn single(self) -> Option<Digit> {
        if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
    }

    /// The digits in rising order.
    #[inline]
    pub fn iter(self) -> Digits {
        Digits(self)
    }
}

/// The digits of a [`DigitSet`], in rising order.
#[derive(Clone, Debug)]
pub struct Digits(DigitSet);

impl Iterator for Digits {
    type Item = Digit;

    #[inline]
    fn next(&mut self) -> Option<Digit> {
        let digit = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(digit)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for Digits {}

impl IntoIterator for DigitSet {
    type Item = Digit;
    type IntoIter = Digits;

    #[inline]
    fn into_iter(self) -> Digits {
        self.iter()
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::EMPTY, |set, digit| set | Self::only(digit))
    }
}

macro_rules! set_operator {
    ($operator:ident::$method:ident, $assigning:ident::$assign:ident, |$left:ident, $right:ident| $bits:expr) => {
        impl $operator for DigitSet {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($left, $right) = (self.0, other.0);
                Self($bits)
            }
        }

        impl $assigning for DigitSet {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

set_operator!(BitOr::bitor, BitOrAssign::bitor_assign, |left, right| left | right);
set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |left, right| left & right);
set_operator!(Sub::sub, SubAssign::sub_assign, |left, right| left & !right);

impl fmt::Debug for DigitSet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_set().entries(self.iter().map(Digit::get)).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sets_reach_both_ends_of_the_range() {
        assert_eq!(DigitSet::up_to(1).single(), Digit::new(1));
        assert_eq!(DigitSet::up_to(64).iter().last(), Digit::new(64));
        assert_eq!((DigitSet::up_to(64) - DigitSet::up_to(63)).single(), Digit::new(64));
        assert_eq!(DigitSet::up_to(2).single(), None);
        assert_eq!([0, 65, 257].map(Digit::new), [None; 3]);
    }

    #[test]
    fn every_digit_has_its_own_character() {
        for digit in DigitSet::up_to(64) {
            assert_eq!(Digit::from_character(digit.character()), Some(digit));
        }
    }
}
