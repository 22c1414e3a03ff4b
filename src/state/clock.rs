//! The time played.

use leptos::prelude::*;

use crate::browser::time;

#[derive(Clone, Copy)]
struct Stopwatch {
    banked: u64,
    running_since: Option<u64>,
}

/// Counts milliseconds of play on the steady clock.
#[derive(Clone, Copy)]
pub struct Clock {
    watch: StoredValue<Stopwatch>,
    /// Apart from all other signals, so that a tick redraws only the timer.
    pub seconds: RwSignal<u64>,
    /// The player asked for a pause, which hides the board.
    pub is_paused: RwSignal<bool>,
}

impl Clock {
    pub fn new(elapsed: u64) -> Self {
        Self {
            watch: StoredValue::new(Stopwatch { banked: elapsed, running_since: None }),
            seconds: RwSignal::new(elapsed / 1000),
            is_paused: RwSignal::new(false),
        }
    }

    pub fn elapsed(self) -> u64 {
        let Stopwatch { banked, running_since } = self.watch.get_value();
        banked.saturating_add(running_since.map_or(0, |since| time::steady().saturating_sub(since)))
    }

    pub fn is_running(self) -> bool {
        self.watch.get_value().running_since.is_some()
    }

    pub fn set_running(self, running: bool) {
        self.wind(self.elapsed(), running);
    }

    pub fn set(self, elapsed: u64) {
        self.wind(elapsed, self.is_running());
    }

    /// Brings [`seconds`](Self::seconds) up to date, and tells whether it changed.
    pub fn tick(self) -> bool {
        let seconds = self.elapsed() / 1000;
        let changed = self.seconds.get_untracked() != seconds;
        if changed {
            self.seconds.set(seconds);
        }
        changed
    }

    fn wind(self, banked: u64, running: bool) {
        self.watch.set_value(Stopwatch { banked, running_since: running.then(time::steady) });
        self.tick();
    }
}
