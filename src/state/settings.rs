//! The player's preferences.

use serde::{Deserialize, Serialize};
use sudoku_core::{Naming, Notation, Rules, Shape, Symbols};

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Light,
    Dark,
}

/// Stored as JSON under these field names, which therefore stay. `None` leaves a choice to the system or the size.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: Option<Theme>,
    pub notation: Option<Notation>,
    pub symbols: Option<Symbols>,
    pub show_timer: bool,
    pub expert_tools: bool,
    pub digit_first: bool,
    pub keypad_notes: bool,
    pub highlight_peers: bool,
    pub highlight_equal: bool,
    pub show_remaining: bool,
    pub fill_notes: bool,
    pub tidy_notes: bool,
    pub mark_singles: bool,
    pub possible_only: bool,
    pub paper_clashes: bool,
    pub paper_crosses: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: None,
            notation: None,
            symbols: None,
            show_timer: true,
            expert_tools: false,
            digit_first: false,
            keypad_notes: true,
            highlight_peers: true,
            highlight_equal: true,
            show_remaining: true,
            fill_notes: false,
            tidy_notes: true,
            mark_singles: false,
            possible_only: false,
            paper_clashes: true,
            paper_crosses: false,
        }
    }
}

impl Settings {
    pub fn naming(self, shape: Shape) -> Naming {
        let naming = Naming::new(shape);
        let naming = self.notation.map_or(naming, |notation| naming.with_notation(notation));
        self.symbols.map_or(naming, |symbols| naming.with_symbols(symbols))
    }

    /// The same with every aid off, if the rules allow no help.
    pub fn under(self, rules: Rules) -> Self {
        if rules.help {
            return self;
        }
        Self {
            highlight_peers: false,
            highlight_equal: false,
            show_remaining: false,
            fill_notes: false,
            tidy_notes: false,
            mark_singles: false,
            possible_only: false,
            paper_crosses: false,
            ..self
        }
    }
}
