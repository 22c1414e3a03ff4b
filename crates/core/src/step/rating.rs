//! The difficulty of a step.

use std::fmt;

use serde::{Deserialize, Serialize};

/// An estimate on Sudoku Explainer's scale, which runs from 1.0 to about 12. It is serialised as that number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, Serialize, Deserialize)]
#[serde(from = "f64", into = "f64")]
pub struct Rating(u8);

impl Rating {
    /// The rating `tenths / 10`.
    pub const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    /// Ten times the rating.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    /// This rating plus 0.1 for each of 4, 6, 8, 12, 16, 24... that a chain's length passes.
    #[must_use]
    pub fn for_length(self, length: usize) -> Self {
        let bars = (1..24).flat_map(|power| [2usize << power, 3 << power]);
        Self(self.0.saturating_add(bars.take_while(|&bar| length > bar).count() as u8))
    }
}

impl From<Rating> for f64 {
    fn from(rating: Rating) -> Self {
        Self::from(rating.0) / 10.0
    }
}

impl From<f64> for Rating {
    fn from(rating: f64) -> Self {
        Self((rating * 10.0).round() as u8)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn length_adds_a_tenth_for_each_bar_passed() {
        let rated = [4, 5, 6, 7, 12, 13, 48, 49].map(|length| Rating(70).for_length(length).to_string());
        assert_eq!(rated, ["7.0", "7.1", "7.1", "7.2", "7.3", "7.4", "7.7", "7.8"]);
    }

    #[test]
    fn json_holds_the_plain_number() {
        assert_eq!(serde_json::to_string(&Rating(32)).unwrap(), "3.2");
        assert_eq!(serde_json::from_str::<Rating>("3.2").unwrap(), Rating(32));
    }
}
