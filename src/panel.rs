//! A panel that starts the worker.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};

use crate::App;

#[component]
pub fn Panel() -> impl IntoView {
    let app: App = expect_context();
    let start = move |_| {
        let meta = document().query_selector("meta[name=worker]").ok().flatten();
        let url = meta.and_then(|meta| meta.get_attribute("content")).unwrap_or_default();
        let Ok(worker) = Worker::new(&url) else { return };
        let listen = move |event: MessageEvent| app.message.set(event.data().as_string().unwrap_or_default());
        worker.set_onmessage(Some(Closure::<dyn Fn(MessageEvent)>::new(listen).into_js_value().unchecked_ref()));
    };
    view! { <button on:click=start>"Start the worker"</button> }
}
