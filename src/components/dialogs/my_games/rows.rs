//! One save in the list.

use leptos::prelude::*;
use sudoku_core::{SaveError, SavedGame, Status};

use super::Shelf;
use super::picture::Picture;
use crate::actions::library::Listing;
use crate::browser::{files, time};
use crate::components::{Icon, panels};
use crate::state::{App, Message};
use crate::store::Unreadable;
use crate::text::{self, capitalised};

const BIN: Icon = Icon("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5");

#[component]
pub(super) fn GameRow(shelf: Shelf, game: Listing) -> impl IntoView {
    let (app, id, name) = (shelf.app, StoredValue::new(game.id.clone()), name(&game));
    let is_on_board = Memo::new(move |_| app.table.saved.read().id == *id.read_value());
    let action = |label: &'static str, act: fn(App, SavedGame)| {
        let act = move |_| match app.stored_game(&id.get_value()) {
            Some(saved) => act(app, saved),
            None => {
                app.close_dialog();
                app.say(Message::warning("That game has been deleted in another tab."));
            }
        };
        view! { <button class="button" aria-label=format!("{label} {name}") on:click=act>{label}</button> }
    };
    let actions =
        [action(if game.status.is_over() { "Open" } else { "Resume" }, App::resume), action("Replay", App::replay)];
    let review = game.status.is_over().then(|| action("Review", panels::review));
    let day = time::local_date(game.updated).map(|day| text::day(day, time::today()));
    view! {
        <li class:deleted=move || shelf.is_deleted(&id.read_value())>
            <Picture clues=game.clues.clone() board=game.board.clone() />
            <p>
                <b>{name.clone()}</b>
                <span>{standing(&game)}</span>
                <small>{move || if is_on_board.get() { Some("On the board".to_owned()) } else { day.clone() }}</small>
            </p>
            <div class="actions">{actions}{review}<DeleteButton shelf id name /></div>
        </li>
    }
}

#[component]
pub(super) fn UnreadableRow(shelf: Shelf, save: Unreadable) -> impl IntoView {
    let Unreadable { id, text, error } = save;
    let id = StoredValue::new(id);
    let name = if matches!(error, SaveError::Newer(_)) { "Save from a newer version" } else { "Damaged save" };
    let download = move |_| files::download("sudoku-unreadable-save.json", "application/json", &text);
    view! {
        <li class:deleted=move || shelf.is_deleted(&id.read_value())>
            <span class="picture unreadable">{Icon::WARNING.view()}</span>
            <p><b>{name}</b><small>{capitalised(&error.to_string())}". It is kept as it was found."</small></p>
            <div class="actions">
                <button class="button" aria-label=format!("Download {name}") on:click=download>"Download"</button>
                <DeleteButton shelf id name=name.to_owned() />
            </div>
        </li>
    }
}

/// One button deletes and undoes, so that the focus stays on it.
#[component]
fn DeleteButton(shelf: Shelf, id: StoredValue<String>, name: String) -> impl IntoView {
    let is_deleted = Memo::new(move |_| shelf.is_deleted(&id.read_value()));
    view! {
        <span class="quiet" aria-live="polite">{move || is_deleted.get().then_some("Deleted.")}</span>
        <button
            class="button delete"
            aria-label=move || format!("{} {name}", if is_deleted.get() { "Undo deleting" } else { "Delete" })
            on:click=move |_| shelf.set_deleted(&id.get_value(), !is_deleted.get())
        >
            {move || if is_deleted.get() { Icon::UNDO } else { BIN }.view()}
            <span>{move || if is_deleted.get() { "Undo" } else { "Delete" }}</span>
        </button>
    }
}

/// `Casual 9×9 · Daily 2026-12-25`.
fn name(game: &Listing) -> String {
    let level = game.level.map(|level| capitalised(level.name()) + " ").unwrap_or_default();
    let source = game.title.clone().or_else(|| game.daily.as_ref().map(|date| format!("Daily {date}")));
    format!("{level}{}{}", game.board.shape(), source.map(|source| format!(" · {source}")).unwrap_or_default())
}

/// `Easy · Won in 4:07 with 2 hints`.
fn standing(game: &Listing) -> String {
    let time = text::duration(game.elapsed / 1000);
    let progress = match game.status {
        Status::Won if game.hints > 0 => format!("Won in {time} with {}", text::count(game.hints, "hint")),
        Status::Won => format!("Won in {time}"),
        status if status.is_lost() => format!("Lost after {time}"),
        _ => format!("{} to go · {time}", text::count(game.board.blanks().count(), "cell")),
    };
    format!("{} · {progress}", capitalised(game.mode.name()))
}
