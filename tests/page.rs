//! The page mounted in a browser, with no worker to help it.
#![cfg(target_arch = "wasm32")]

use gloo_storage::{LocalStorage, Storage};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::document;
use sudoku_core::SavedGame;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::HtmlElement;

wasm_bindgen_test_configure!(run_in_browser);

async fn find(selector: &str) -> HtmlElement {
    for _ in 0..1_000 {
        if let Some(element) = document().query_selector(selector).unwrap() {
            return element.unchecked_into();
        }
        TimeoutFuture::new(10).await;
    }
    panic!("nothing matches {selector}");
}

fn stored() -> SavedGame {
    let get = |key: &str| LocalStorage::raw().get_item(&format!("sudoku:{key}")).unwrap().unwrap();
    SavedGame::from_json(&get(&format!("game:{}", get("current")))).unwrap()
}

#[wasm_bindgen_test]
async fn the_first_board_takes_a_move_and_saves_it() {
    sudoku_web::start();
    find("[role=grid][aria-rowcount='9']").await;
    let game = stored().game;
    let cell = game.board().blanks().next().unwrap();
    let answer = game.answer(cell).unwrap();
    let place =
        format!("[data-row='{}'][data-col='{}']", game.shape().row_of(cell) + 1, game.shape().column_of(cell) + 1);

    find(&format!("{place}[data-value='0']")).await.click();
    find(&format!("{place}[aria-selected=true]")).await;
    find(&format!("[data-digit='{answer}']:not([data-blocked])")).await.click();

    find(&format!("{place}[data-value='{answer}']")).await;
    assert_eq!(stored().game.entry(cell), Some(answer));
}
