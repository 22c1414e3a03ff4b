//! Selecting a cell by its name.

use leptos::prelude::*;
use sudoku_core::CellNameError;

use crate::components::widgets::Dialog;
use crate::input::Command;
use crate::state::{Message, use_app};

#[component]
pub fn GoTo() -> impl IntoView {
    let app = use_app();
    let (name, problem) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let go = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let name = name.get_untracked();
        let complaint = match app.naming.get_untracked().parse_cell(&name) {
            Ok(cell) => {
                app.close_dialog();
                app.say(Message::default());
                return app.run(Command::Select(cell));
            }
            Err(CellNameError::OffGrid) => "Out of bound. Input Again.".to_owned(),
            Err(_) => format!("Square '{}' is invalid", name.trim()),
        };
        app.say(Message::warning(&complaint));
        problem.set(complaint);
        _ = crate::browser::find("#cell-name")
            .map(|input| wasm_bindgen::JsCast::unchecked_into::<web_sys::HtmlInputElement>(input).select());
    };
    view! {
        <Dialog title="Go to a cell">
            <form on:submit=go>
                <label class="field">
                    "Cell"
                    <input id="cell-name" autofocus autocomplete="off" autocapitalize="off" maxlength="40" bind:value=name />
                    <small>"As B2, r2c2, or (1,1) counted from zero."</small>
                </label>
                <p class="problem" role="alert">{problem}</p>
                <footer><button class="button primary">"Go"</button></footer>
            </form>
        </Dialog>
    }
}
