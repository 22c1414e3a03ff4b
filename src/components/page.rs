//! The one screen: the board, and what stands beside it.

use leptos::prelude::*;
use web_sys::HtmlInputElement;

use super::masthead::{Facts, Masthead};
use super::navigator::Navigator;
use super::storage_notice::StorageNotice;
use super::toolbar::{ExpertTools, NewGameButton, Toolbar};
use super::{Board, PossibilityPad, StatusBar};
use crate::on_demand::Request;
use crate::state::{Theme, use_app};

#[component]
pub fn Page() -> impl IntoView {
    let app = use_app();
    Effect::new(move || {
        let theme = match app.settings.get().theme {
            Some(Theme::Light) => "light",
            Some(Theme::Dark) => "dark",
            None => "system",
        };
        _ = document().document_element().map(|root| root.set_attribute("data-theme", theme));
    });
    let upload = move |event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            app.request(Request::file(file));
        }
        // So that choosing the same file again is a change.
        input.set_value("");
    };
    let has_expert_tools = Memo::new(move |_| app.settings.get().expert_tools);
    let is_large = Memo::new(move |_| app.is_large());
    view! {
        <main class="page" class:large=is_large class:waiting=app.is_waiting>
            <Masthead />
            <Facts />
            <Board />
            <StatusBar />
            {slot(app.panel)}
            <Toolbar />
            {move || has_expert_tools.get().then(ExpertTools)}
            {move || is_large.get().then(Navigator)}
            <PossibilityPad />
            <NewGameButton />
            <StorageNotice />
            <input id="upload" type="file" hidden aria-label="Upload a puzzle, a game or a backup" on:change=upload />
        </main>
        {slot(app.dialog)}
    }
}

/// Shows whatever view is in the signal.
pub(super) fn slot(content: RwSignal<Option<ViewFn>>) -> AnyView {
    // A new key each time builds the new view afresh, where Leptos would patch the old one's elements into it.
    let mut builds = 0_u32;
    let keyed = move || {
        builds += 1;
        leptos::tachys::view::keyed::keyed(
            content.get(),
            move |_| builds,
            |_, content| (|_| {}, untrack(|| content.run())),
        )
    };
    keyed.into_any()
}
