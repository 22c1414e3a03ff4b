//! The page's one message, and the progress of the worker.

use leptos::either::Either;
use leptos::prelude::*;

use super::Icon;
use crate::state::{Message, Tone, use_app};

#[component]
pub fn StatusBar() -> impl IntoView {
    let app = use_app();
    // Alternating replaces the element, so that a message is announced again even if its words are the same.
    let mut is_odd = false;
    let words = move || {
        let Message { text, tone, .. } = app.message.get();
        let (class, icon) = match tone {
            Tone::Plain => ("plain", None),
            Tone::Unseen => ("unseen", None),
            Tone::Warning => ("warning", Some(Icon::WARNING.view())),
            Tone::Success => ("success", Some(Icon::TICK.view())),
        };
        let words = view! { <span class=class>{icon}{text}</span> };
        is_odd = !is_odd;
        if is_odd { Either::Left(words) } else { Either::Right(words) }
    };
    let offer = move || {
        let (label, command) = app.message.get().offer?;
        Some(view! { <button class="link" on:click=move |_| app.run(command.clone())>{label}</button> })
    };
    view! {
        <div class="status-bar">
            <div class="message" tabindex="0" role="group" aria-label="Messages">
                <span role="status">{words}</span>
                " "
                {offer}
            </div>
            <Progress />
        </div>
    }
}

/// What the worker is doing, with Cancel. A dialog that starts a job shows one of its own.
#[component]
pub fn Progress() -> impl IntoView {
    let app = use_app();
    let label = Memo::new(move |_| app.busy.get().map(|busy| busy.label));
    move || {
        let label = label.get()?;
        let percent = move || app.busy.get().and_then(|busy| busy.percent).map(|percent| percent.to_string());
        Some(view! {
            <div class="progress">
                <label>{label}"…"<progress max="100" value=percent /></label>
                <button class="button" on:click=move |_| app.cancel_job()>"Cancel"</button>
            </div>
        })
    }
}
