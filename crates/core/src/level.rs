//! How hard a puzzle is.

use serde::{Deserialize, Serialize};

/// The first group of techniques that, with the easier groups, solves a puzzle.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Full houses and hidden singles in boxes.
    Beginner,
    /// Any singles.
    Casual,
    /// Intersections, pairs or triples.
    Skilled,
    /// Quads, fish, single-digit patterns, wings or uniqueness.
    Expert,
    /// Colouring, chains or almost locked sets.
    Master,
    /// Forcing chains.
    Extreme,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Self; 6] = [Self::Beginner, Self::Casual, Self::Skilled, Self::Expert, Self::Master, Self::Extreme];

    /// The name in lower case, as links and the command line spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Casual => "casual",
            Self::Skilled => "skilled",
            Self::Expert => "expert",
            Self::Master => "master",
            Self::Extreme => "extreme",
        }
    }

    /// The level with this name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(name))
    }
}
