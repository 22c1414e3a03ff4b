//! The page's one split point. In `dist/`, code that is reached only through [`handle`] is a separate WebAssembly
//! module, fetched on first use, so it costs the first move nothing.

use leptos::prelude::*;
use leptos::task::spawn_local;
use sudoku_core::CellId;

use crate::components::{dialogs, panels};
use crate::state::App;

/// Something that the first download cannot do by itself.
#[derive(Clone, PartialEq, Debug)]
pub enum Request {
    Menu,
    NewGame,
    Instructions,
    GoTo,
    Bookmarks,
    MyGames,
    /// Download the game at once, since it cannot be saved.
    DownloadGame,
    /// Show a hint, or its next stage.
    Teach,
    /// Fill a cell of a puzzle that has no single solution.
    SearchAnswer(CellId),
    /// Undo until no cell is locked.
    Unlock,
    /// The game is won or lost.
    Ending,
    /// The address's fragment, with its `#`.
    Link(String),
    /// Pasted or dropped text.
    Text(String),
    /// An uploaded, dropped or pasted file.
    File(StoredValue<web_sys::File, LocalStorage>),
}

impl Request {
    pub fn file(file: web_sys::File) -> Self {
        Self::File(StoredValue::new_local(file))
    }

    /// Whether it makes no sense while the board is hidden.
    pub fn needs_board(&self) -> bool {
        matches!(self, Self::GoTo | Self::Bookmarks | Self::Teach | Self::Unlock)
    }
}

/// The on-demand module could not be fetched. Asking again tries again.
#[derive(Debug, thiserror::Error)]
#[error("That part of the game could not be loaded. Check your connection and try again.")]
pub struct LoadError;

#[cfg(feature = "split")]
impl From<wasm_split_helpers::SplitLoaderError> for LoadError {
    fn from(_: wasm_split_helpers::SplitLoaderError) -> Self {
        Self
    }
}

/// Carries out `request`, after fetching the on-demand module if this is its first use.
pub async fn load_and_handle(app: App, request: Request) -> Result<(), LoadError> {
    #[cfg(feature = "split")]
    #[wasm_split_helpers::wasm_split(on_demand, fallible)]
    fn enter(app: App, request: Request) -> Result<(), LoadError> {
        handle(app, request);
        Ok(())
    }

    #[cfg(feature = "split")]
    enter(app, request).await?;
    #[cfg(not(feature = "split"))]
    handle(app, request);
    Ok(())
}

fn handle(app: App, request: Request) {
    app.owner.get_value().with(|| match request {
        Request::Menu => app.show_dialog(dialogs::Menu),
        Request::NewGame => app.show_dialog(dialogs::NewGame),
        Request::Instructions => app.show_dialog(dialogs::Instructions),
        Request::GoTo => app.show_dialog(dialogs::GoTo),
        Request::Bookmarks => app.show_dialog(dialogs::Bookmarks),
        Request::MyGames => app.show_dialog(dialogs::MyGames),
        Request::DownloadGame => app.download_game(),
        Request::Teach => panels::teach(app),
        Request::SearchAnswer(cell) => spawn_local(app.search_answer(cell)),
        Request::Unlock => app.unlock(),
        Request::Ending => app.show_panel(panels::Ending),
        Request::Link(link) => spawn_local(async move {
            app.open_link(&link).await;
            app.stop_waiting();
        }),
        Request::Text(text) => spawn_local(app.open_text(text)),
        Request::File(file) => file.into_inner().into_iter().for_each(|file| spawn_local(app.open_file(file))),
    });
}
