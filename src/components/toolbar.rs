//! The buttons for commands.

use leptos::prelude::*;
use sudoku_core::{Game, NoteKind};

use super::{Icon, aria};
use crate::input::Command;
use crate::on_demand::Request;
use crate::state::{App, Tool, use_app};

/// How a button stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Standing {
    /// Whether it has anything to do. It can still be pressed, and then says why not.
    Available(bool),
    Pressed(bool),
}

/// A button with an icon above its label. A mouse press leaves the focus on the board.
pub(super) fn tool(
    icon: Icon,
    label: &'static str,
    tip: &'static str,
    standing: fn(App) -> Standing,
    act: fn(App),
) -> AnyView {
    let app = use_app();
    let standing = Memo::new(move |_| standing(app));
    let pressed = move || match standing.get() {
        Standing::Pressed(pressed) => Some(aria(pressed)),
        Standing::Available(_) => None,
    };
    view! {
        <button
            class="tool"
            class:idle=move || standing.get() == Standing::Available(false)
            title=tip
            aria-pressed=pressed
            on:mousedown=|event| event.prevent_default()
            on:click=move |_| act(app)
        >
            {icon.view()}
            <span>{label}</span>
        </button>
    }
    .into_any()
}

pub(super) fn always(_: App) -> Standing {
    Standing::Available(true)
}

fn when(app: App, test: fn(&Game) -> bool) -> Standing {
    Standing::Available(app.table.with(test))
}

fn holding(app: App, tool: Tool) -> Standing {
    Standing::Pressed(app.hand.get().tool == tool)
}

fn toggle(app: App, tool: Tool) {
    app.run(Command::UseTool(if app.hand.get_untracked().tool == tool { Tool::Digit } else { tool }));
}

const CENTRE: Tool = Tool::Note(NoteKind::Centre);
const CORNER: Tool = Tool::Note(NoteKind::Corner);

#[component]
pub fn Toolbar() -> impl IntoView {
    let tools = vec![
        tool(Icon::UNDO, "Undo", "Ctrl+Z", |app| when(app, Game::can_undo), |app| app.run(Command::Undo(1))),
        tool(Icon::REDO, "Redo", "Ctrl+Y", |app| when(app, Game::can_redo), |app| app.run(Command::Redo)),
        tool(Icon::ERASE, "Erase", "Backspace", always, |app| app.run(Command::Erase)),
        tool(Icon::NOTES, "Notes", "N", |app| holding(app, CENTRE), |app| toggle(app, CENTRE)),
        tool(Icon::HINT, "Hint", "T", |app| when(app, Game::allows_help), |app| app.run(Command::Open(Request::Teach))),
        tool(
            Icon::TOOLS,
            "Tools",
            "Corner marks, colours and bookmarks",
            |app| Standing::Pressed(app.settings.get().expert_tools),
            |app| app.settings.update(|settings| settings.expert_tools ^= true),
        ),
    ];
    view! { <div class="toolbar" role="group" aria-label="Commands">{tools}</div> }
}

#[component]
pub fn ExpertTools() -> impl IntoView {
    let tools = vec![
        tool(Icon::CORNER, "Corner", "X, or Shift with a digit", |app| holding(app, CORNER), |app| toggle(app, CORNER)),
        tool(
            Icon::COLOUR,
            "Colour",
            "V, or Ctrl and Shift with a digit",
            |app| holding(app, Tool::Colour),
            |app| toggle(app, Tool::Colour),
        ),
        tool(
            Icon::NOTE_COLOUR,
            "Tint",
            "Colour a note: Shift+V",
            |app| holding(app, Tool::NoteColour),
            |app| toggle(app, Tool::NoteColour),
        ),
        tool(
            Icon::SELECT,
            "Multi",
            "Select several cells: drag, Ctrl+click or Shift+arrows",
            |app| Standing::Pressed(app.hand.get().selects_several),
            |app| app.hand.update(|hand| hand.selects_several ^= true),
        ),
        tool(
            Icon::FILL,
            "Fill notes",
            "A",
            |app| when(app, |game| game.rules().help),
            |app| app.run(Command::FillNotes),
        ),
        tool(Icon::BOOKMARK, "Bookmark", "M", always, |app| app.run(Command::Open(Request::Bookmarks))),
    ];
    view! { <div class="toolbar expert" role="group" aria-label="Expert tools">{tools}</div> }
}

#[component]
pub fn NewGameButton() -> impl IntoView {
    let app = use_app();
    view! {
        <button class="new-game" aria-haspopup="dialog" on:click=move |_| app.run(Command::Open(Request::NewGame))>
            {Icon::PLUS.view()}
            <span>"New"<span class="wide">" game"</span></span>
        </button>
    }
}
