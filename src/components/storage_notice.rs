//! Says, for as long as it is so, that games are not being saved.

use leptos::prelude::*;

use crate::on_demand::Request;
use crate::state::use_app;
use crate::text;

#[component]
pub fn StorageNotice() -> impl IntoView {
    let app = use_app();
    move || {
        let trouble = app.trouble.get()?;
        Some(view! {
            <div class="storage-notice">
                <span role="alert">{text::not_being_saved(trouble)}</span>
                <button class="link" on:click=move |_| app.request(Request::DownloadGame)>"Download this game"</button>
                <button class="link" on:click=move |_| app.request(Request::MyGames)>"My games"</button>
            </div>
        })
    }
}
