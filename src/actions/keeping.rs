//! Loading at the start, and saving all along.

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use sudoku_core::SavedGame;
use web_sys::Event;

use super::games::{first_game, fresh_save};
use crate::browser::{links, on, storage, time};
use crate::on_demand::Request;
use crate::state::{App, Message, Settings};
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
        let (saved, last) = match store.last_game() {
            Some(Ok(saved)) => (saved, Some(Ok(()))),
            other => (fresh_save(first_game()), other.map(|last| last.map(drop))),
        };
        let app = Self::new(store, saved, settings);
        untrack(|| match links::take() {
            Some(link) => {
                app.is_waiting.set(true);
                app.request(Request::Link(link));
            }
            None => {
                app.save();
                app.begin();
                match last {
                    Some(Ok(())) => app.say(app.table.with(|game| text::welcome_back(game, app.naming.get()))),
                    Some(Err(unreadable)) => app.say(text::last_game_unreadable(&unreadable.error)),
                    None => {}
                }
            }
        });
        app.keep_time();
        app.keep_settings();
        app.guard_against_loss();
        on(&window(), "storage", move |_: Event| {
            app.follow_settings();
            app.catch_up();
        });
        // A page that comes back from the browser's history has heard no events meanwhile.
        on(&window(), "pageshow", move |_: Event| app.catch_up());
        app
    }

    /// Takes in what another tab has done to the game, before a move is judged.
    pub(super) fn catch_up(self) {
        if self.with_store(Store::follow) {
            untrack(|| self.show_other_tabs_move());
        }
    }

    fn show_other_tabs_move(self) {
        if self.table.is_staged() {
            return;
        }
        self.say(self.table.with(|game| text::standing(game, self.naming.get())));
        if self.table.with(|game| game.status().is_over()) && self.dialog.read().is_none() {
            self.request(Request::Ending);
        }
    }

    /// Stores the player's game, and tells whether that worked.
    pub fn save(self) -> bool {
        self.with_store(|store, saved| {
            if !saved.game.status().is_over() || saved.game.ended_at() != Some(saved.elapsed) {
                saved.updated = time::wall();
            }
            saved.elapsed = saved.game.ended_at().unwrap_or(self.clock.elapsed());
            store.save(saved)
        });
        self.trouble.get_untracked().is_none()
    }

    /// Lets the store work on the player's game. `work` tells whether it merged in any moves, and so does this.
    pub(super) fn with_store(self, work: impl FnOnce(&mut Store, &mut SavedGame) -> bool) -> bool {
        if self.is_waiting.get_untracked() {
            return false;
        }
        let has_changed = self.change_store(|store| work(store, &mut self.table.saved.write_untracked()));
        let (elapsed, is_over) =
            self.table.saved.with_untracked(|saved| (saved.elapsed, saved.game.status().is_over()));
        if is_over {
            self.clock.set_running(false);
        }
        if is_over || elapsed > self.clock.elapsed() {
            self.clock.set(elapsed);
        }
        if has_changed {
            self.table.saved.notify();
        }
        has_changed
    }

    /// The way to write to the store: it keeps the storage notice true.
    pub fn change_store<T>(self, change: impl FnOnce(&mut Store) -> T) -> T {
        let result = change(&mut self.store.write_value());
        let trouble = self.store.read_value().trouble();
        if self.trouble.get_untracked() != trouble {
            self.trouble.set(trouble);
        }
        result
    }

    fn stored_settings(self) -> Option<Settings> {
        self.change_store(|store| store.read(SETTINGS))
    }

    /// Takes on the settings that another tab, or a backup, has stored.
    pub(super) fn follow_settings(self) {
        if let Some(stored) = self.stored_settings().filter(|&stored| stored != self.settings.get_untracked()) {
            self.settings.set(stored);
        }
    }

    fn keep_settings(self) {
        Effect::new(move || {
            // Writing back what was only followed would drop any setting that a newer version has added.
            let settings = self.settings.get();
            if self.stored_settings().unwrap_or_default() != settings {
                self.change_store(|store| store.write(SETTINGS, &settings));
            }
        });
    }

    /// Once there is a move to lose, asks the browser to keep what is saved, and to warn before dropping what is not.
    fn guard_against_loss(self) {
        let is_started = move || self.table.saved.read().game.is_started();
        Effect::new(move |has_asked: Option<bool>| {
            has_asked == Some(true) || is_started().then(storage::ask_to_persist).is_some()
        });
        on(&window(), "beforeunload", move |event: Event| {
            if self.trouble.get_untracked().is_some() && untrack(is_started) {
                event.prevent_default();
            }
        });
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
