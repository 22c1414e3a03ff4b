//! The frames of dialogs and panels.

use leptos::html;
use leptos::prelude::*;

use crate::browser;
use crate::components::Icon;
use crate::state::use_app;

/// A modal dialog. The browser traps the focus in it, starting at any child marked `autofocus`, and hands it back.
#[component]
pub fn Dialog(
    #[prop(into)] title: String,
    /// For lists and previews.
    #[prop(optional)]
    wide: bool,
    children: Children,
) -> impl IntoView {
    let app = use_app();
    let element = NodeRef::<html::Dialog>::new();
    element.on_load(|dialog| _ = dialog.show_modal());
    // The backdrop belongs to the element, while its content is all inside children.
    let dismiss = move |event: web_sys::MouseEvent| {
        if event.target() == event.current_target() {
            app.close_dialog();
        }
    };
    view! {
        <dialog
            class="dialog"
            class:wide=wide
            aria-labelledby="dialog-title"
            node_ref=element
            on:cancel=move |_: web_sys::Event| app.close_dialog()
            on:mousedown=dismiss
        >
            <header>
                <h2 id="dialog-title">{title}</h2>
                <button class="close" aria-label="Close" on:click=move |_| app.close_dialog()>{Icon::CLOSE.view()}</button>
            </header>
            <div class="content" tabindex="0" role="group" aria-labelledby="dialog-title">{children()}</div>
        </dialog>
    }
}

/// A panel beside the board, which stays in view and in play. A child `<footer>` stays put while the rest scrolls.
#[component]
pub fn Panel(
    #[prop(into)] title: Signal<String>,
    /// Takes the place of the tools and the pad, where the screen has no room for both.
    #[prop(optional, into)]
    tall: Signal<bool>,
    children: Children,
) -> impl IntoView {
    let app = use_app();
    // The focus goes to the child marked `data-lead`, unless the player is at work on the board.
    let content = NodeRef::<html::Div>::new();
    let refocus = move || {
        if browser::find(":focus").is_none_or(|focused| focused.matches(".cell") != Ok(true)) {
            _ = browser::find(".panel [data-lead]")
                .or_else(|| browser::find(".panel .content"))
                .map(|lead| lead.focus());
        }
    };
    Effect::new(move || {
        if content.get().is_some() {
            title.track();
            tall.track();
            request_animation_frame(refocus);
        }
    });
    on_cleanup(move || {
        request_animation_frame(move || {
            // A panel that follows takes the focus itself, unless the player is at work on the board.
            let is_for_board =
                app.panel.read_untracked().is_none() || app.selection.read_untracked().current().is_some();
            if browser::find(":focus").is_none() && is_for_board {
                app.focus_cursor();
            }
        });
    });
    view! {
        <section class="panel" class:tall=tall aria-labelledby="panel-title">
            <header>
                <h2 id="panel-title">{title}</h2>
                <button class="close" aria-label="Close" on:click=move |_| app.close_panel()>{Icon::CLOSE.view()}</button>
            </header>
            <div class="content" tabindex="0" role="group" aria-labelledby="panel-title" data-scrolls node_ref=content>{children()}</div>
        </section>
    }
}
