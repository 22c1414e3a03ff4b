//! Loading at the start, and saving all along.

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use sudoku_core::SavedGame;
use web_sys::Event;

use super::games::{first_game, fresh_save};
use crate::browser::{links, on, storage, time};
use crate::on_demand::Request;
use crate::state::{App, Message};
use crate::store::{SETTINGS, Store};
use crate::text;

const TICK_MILLISECONDS: u32 = 250;
/// Moves are saved at once. This bounds the thinking time that a killed page can lose.
const SECONDS_BETWEEN_SAVES: u64 = 5;

impl App {
    /// Opens a link, or else the last game, or else a first one.
    pub fn start() -> Self {
        let mut store = storage::open_store();
        let settings = store.read(SETTINGS).unwrap_or_default();
        let last = store.last_game().and_then(Result::ok);
        let is_returning = last.is_some();
        let app = Self::new(store, last.unwrap_or_else(|| fresh_save(first_game())), settings);
        untrack(|| match links::take() {
            Some(link) => {
                app.is_waiting.set(true);
                app.request(Request::Link(link));
            }
            None => {
                app.save();
                app.begin();
                if is_returning {
                    app.say(app.table.with(|game| text::welcome_back(game, app.naming.get())));
                }
            }
        });
        app.keep_time();
        on(&window(), "storage", move |_: Event| app.catch_up());
        Effect::watch(
            move || app.settings.get(),
            move |settings, _, _| app.store.write_value().write(SETTINGS, settings),
            false,
        );
        app
    }

    /// Takes in what another tab has done to the game, before a move is judged.
    pub(super) fn catch_up(self) {
        self.with_store(|store, saved| _ = store.follow(saved));
    }

    /// Stores the player's game, and tells whether that worked.
    pub fn save(self) -> bool {
        self.with_store(|store, saved| {
            if !saved.game.status().is_over() || saved.game.ended_at() != Some(saved.elapsed) {
                saved.updated = time::wall();
            }
            saved.elapsed = saved.game.ended_at().unwrap_or(self.clock.elapsed());
            store.save(saved);
        });
        self.store.read_value().trouble().is_none()
    }

    /// Lets the store work on the player's game, and shows anything that it merged in from another tab.
    pub(super) fn with_store(self, work: impl FnOnce(&mut Store, &mut SavedGame)) {
        if self.is_waiting.get_untracked() {
            return;
        }
        let progress = |saved: &SavedGame| (saved.game.events().len(), saved.game.mode());
        let mut saved = self.table.saved.write_untracked();
        let before = progress(&saved);
        work(&mut self.store.write_value(), &mut saved);
        let (has_changed, elapsed) = (progress(&saved) != before, saved.elapsed);
        drop(saved);
        if elapsed > self.clock.elapsed() {
            self.clock.set(elapsed);
        }
        if has_changed {
            self.table.saved.notify();
        }
    }

    pub(super) fn save_and_confirm(self) {
        self.say(if self.save() { Message::success(text::SAVED) } else { Message::warning(text::NOT_SAVED) });
    }

    /// Runs the clock while the player can see and play their own game.
    fn keep_time(self) {
        let should_run = move || {
            let is_over = self.table.saved.read().game.status().is_over();
            !(is_over
                || self.clock.is_paused.get()
                || self.table.is_staged()
                || self.is_waiting.get()
                || document().hidden())
        };
        let adjust = move |running: bool| {
            if running != self.clock.is_running() {
                self.clock.set_running(running);
                self.save();
            }
        };
        Effect::new(move || adjust(should_run()));
        on(&document(), "visibilitychange", move |_: Event| adjust(untrack(should_run)));
        on(&window(), "pagehide", move |_: Event| _ = self.clock.is_running() && self.save());
        let tick = move || {
            if self.clock.tick() && self.clock.seconds.get_untracked().is_multiple_of(SECONDS_BETWEEN_SAVES) {
                self.save();
            }
        };
        Interval::new(TICK_MILLISECONDS, tick).forget();
    }
}
