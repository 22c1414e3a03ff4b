//! The Sudoku page: signals around the rules in `sudoku-core`.
//!
//! An event becomes a command (`input`), a command becomes a move (`actions`), and the components redraw the cells
//! that differ. Dialogs, panels and all that they need are reached only through `on_demand`.

mod actions;
mod browser;
mod components;
mod daily;
mod input;
mod on_demand;
mod state;
mod statistics;
mod store;
mod text;

use leptos::prelude::*;

use crate::components::Page;
use crate::state::App;

/// Mounts the page.
pub fn start() {
    browser::report_panics();
    mount_to_body(|| {
        let app = App::start();
        provide_context(app);
        input::listen(app);
        browser::worker::preload();
        Page()
    });
}
