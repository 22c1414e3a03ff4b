//! The Sudoku page.

mod on_demand;
mod panel;
pub mod store;

/// The code that reaches outside the page.
pub mod browser {
    pub mod storage;
}

use leptos::prelude::*;

/// The handles that every part of the page shares.
#[derive(Clone, Copy)]
struct App {
    owner: StoredValue<Owner>,
    message: RwSignal<String>,
    panel: RwSignal<Option<ViewFn>>,
}

/// Something for the on-demand part to do.
enum Request {
    OpenPanel,
}

/// Mounts the page.
pub fn start() {
    mount_to_body(|| {
        let owner = StoredValue::new(Owner::current().unwrap_or_default());
        let app = App { owner, message: RwSignal::default(), panel: RwSignal::new(None) };
        provide_context(app);
        let open = move |_| {
            leptos::task::spawn_local(async move {
                if let Err(error) = on_demand::load_and_handle(app, Request::OpenPanel).await {
                    app.message.set(error.to_string());
                }
            });
        };
        view! {
            <main>
                <h1>"Sudoku"</h1>
                <button on:click=open>"Open"</button>
                <p role="status">{app.message}</p>
                {move || app.panel.get().map(|panel| panel.run())}
            </main>
        }
    });
}
