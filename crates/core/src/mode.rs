//! The four modes, as values of one set of rules.

use serde::{Deserialize, Serialize};

/// A way to play. Any mode goes with any [`Level`](crate::Level).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Mode {
    /// Only right digits go in.
    #[default]
    Easy,
    /// Three chances, no help and no way back.
    Hard,
    /// Clashing digits are refused; the solution is not consulted.
    Guided,
    /// Any digit goes in.
    Paper,
}

/// What a digit is judged against.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Judge {
    Solution,
    Houses,
    Nothing,
}

/// What a mode allows.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct Rules {
    pub(crate) judge: Judge,
    /// How many refused digits lose the game, if it can be lost.
    pub chances: Option<u8>,
    /// Whether an entry can be overwritten or erased.
    pub entries_change: bool,
    /// Whether undo takes entries back.
    pub entries_undo: bool,
    /// Whether hints, the solver and aids such as highlights are open during play.
    pub help: bool,
    /// Whether the pad always crosses out and disables blocked digits, rather than on request or never.
    pub crosses: bool,
    /// Whether a blank cell in which every digit clashes is reported.
    pub reports_locks: bool,
    /// Whether the puzzle must have exactly one solution.
    pub needs_unique: bool,
}

impl Mode {
    /// Every mode.
    pub const ALL: &[Self] = &[Self::Easy, Self::Hard, Self::Guided, Self::Paper];

    /// What the mode allows.
    pub const fn rules(self) -> Rules {
        let guided = Rules {
            judge: Judge::Houses,
            chances: None,
            entries_change: true,
            entries_undo: true,
            help: true,
            crosses: true,
            reports_locks: true,
            needs_unique: false,
        };
        let easy = Rules { judge: Judge::Solution, entries_change: false, needs_unique: true, ..guided };
        match self {
            Self::Easy => easy,
            Self::Hard => Rules {
                judge: Judge::Houses,
                chances: Some(3),
                entries_undo: false,
                help: false,
                crosses: false,
                ..easy
            },
            Self::Guided => guided,
            Self::Paper => Rules { judge: Judge::Nothing, crosses: false, reports_locks: false, ..guided },
        }
    }

    /// The name in lower case, as links and saves spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Hard => "hard",
            Self::Guided => "guided",
            Self::Paper => "paper",
        }
    }

    /// The mode with this name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|mode| mode.name().eq_ignore_ascii_case(name))
    }
}
