//! The page's one split point. In `dist/`, code that is reached only through [`handle`] is a separate WebAssembly
//! module, fetched on first use, so it costs the first move nothing.

use leptos::prelude::*;

use crate::panel::Panel;
use crate::{App, Request};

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
        Request::OpenPanel => app.panel.set(Some(ViewFn::from(Panel))),
    });
}
