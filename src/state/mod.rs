//! What the page remembers, as signals. The game itself is a plain value of `sudoku-core`.

mod cell_view;
mod clock;
mod message;
mod selection;
mod settings;
mod table;
mod tool;
mod viewport;

use leptos::prelude::*;
use sudoku_core::{CellId, Naming, SavedGame};

pub use self::cell_view::{CellView, NoteRoom, cell_views};
pub use self::clock::Clock;
pub use self::message::{Busy, Message, Tone};
pub use self::selection::{Motion, Selection};
pub use self::settings::{Settings, Theme};
pub use self::table::{Stage, Table};
pub use self::tool::{Hand, Tool};
pub use self::viewport::Viewport;
use crate::store::{Store, Trouble};

/// The handles that every part of the page shares, through context.
#[derive(Clone, Copy)]
pub struct App {
    /// Code that runs after an `await` has no reactive owner, and borrows this one.
    pub owner: StoredValue<Owner>,
    pub store: StoredValue<Store, LocalStorage>,
    /// Why games are not being saved.
    pub trouble: RwSignal<Option<Trouble>>,
    pub table: Table,
    pub clock: Clock,
    pub selection: RwSignal<Selection>,
    pub hand: RwSignal<Hand>,
    pub settings: RwSignal<Settings>,
    pub naming: Memo<Naming>,
    pub viewport: RwSignal<Viewport>,
    /// The cells that a drawing is about, to keep in view when its panel resizes the board.
    pub watched: StoredValue<Vec<CellId>>,
    pub message: RwSignal<Message>,
    pub busy: RwSignal<Option<Busy>>,
    /// A link is being opened, so no board is shown yet.
    pub is_waiting: RwSignal<bool>,
    /// The modal dialog.
    pub dialog: RwSignal<Option<ViewFn>>,
    /// The panel beside the board.
    pub panel: RwSignal<Option<ViewFn>>,
    /// What the panel draws over the board, in a square of one unit a cell.
    pub overlay: RwSignal<Option<ViewFn>>,
}

impl App {
    pub fn new(store: Store, saved: SavedGame, settings: Settings) -> Self {
        let (clock, table, settings) = (Clock::new(saved.elapsed), Table::new(saved), RwSignal::new(settings));
        Self {
            owner: StoredValue::new(Owner::current().unwrap_or_default()),
            store: StoredValue::new_local(store),
            trouble: RwSignal::new(None),
            table,
            clock,
            selection: RwSignal::default(),
            hand: RwSignal::default(),
            settings,
            naming: Memo::new(move |_| settings.get().naming(table.with(|game| game.shape()))),
            viewport: RwSignal::default(),
            watched: StoredValue::default(),
            message: RwSignal::default(),
            busy: RwSignal::new(None),
            is_waiting: RwSignal::new(false),
            dialog: RwSignal::new(None),
            panel: RwSignal::new(None),
            overlay: RwSignal::new(None),
        }
    }

    /// The settings as the mode lets them apply.
    pub fn aids(self) -> Settings {
        self.settings.get().under(self.table.with(|game| game.rules()))
    }
}

/// The [`App`] of the component being built.
pub fn use_app() -> App {
    expect_context()
}
