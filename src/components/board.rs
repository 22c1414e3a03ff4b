//! The board: an ARIA grid in a window that scrolls, with edge labels that stay in view.

use leptos::html::Div;
use leptos::prelude::*;
use sudoku_core::{Shape, Status};
use wasm_bindgen::prelude::*;
use web_sys::ResizeObserver;

use super::page::slot;
use super::{Cell, Icon};
use crate::input::{Command, pointer, zoom};
use crate::state::{App, Viewport, cell_views, use_app};

#[component]
pub fn Board() -> impl IntoView {
    let app = use_app();
    let (frame, window) = (NodeRef::<Div>::new(), NodeRef::<Div>::new());
    frame.on_load(move |frame| follow_size(app, frame));
    window.on_load(move |window| zoom::listen(app, &window));

    // A board waits for its first measurement, so that it is laid out once.
    let shape = Memo::new(move |_| {
        Some(app.naming.get().shape()).filter(|_| !app.is_waiting.get() && app.viewport.get().room[0] > 0)
    });
    let cell_size = Memo::new(move |_| shape.get().map_or(0, |shape| app.viewport.get().cell(shape.size())));
    let scrolls = Memo::new(move |_| shape.get().is_some_and(|shape| app.viewport.get().scrolls(shape.size())));
    let is_won = Memo::new(move |_| app.table.with(|game| game.status() == Status::Won) && !app.table.is_staged());

    let scroll = Memo::new(move |_| app.viewport.get().scroll);
    Effect::new(move || {
        let (cell_size, [left, top]) = (cell_size.get(), scroll.get().map(|offset| offset as i32));
        let Some(window) = window.get() else { return };
        // The new size has to be in place first, or the browser would clamp the new offset to the old board.
        _ = web_sys::HtmlElement::style(&window).set_property("--cell", &format!("{cell_size}px"));
        if (window.scroll_left(), window.scroll_top()) != (left, top) {
            window.scroll_to_with_x_and_y(left.into(), top.into());
        }
    });

    let resume = move || {
        app.clock.is_paused.get().then(|| {
            view! {
                <button class="resume" on:click=move |_| app.run(Command::TogglePause)>
                    {Icon::PLAY.view()}
                    "Paused. Resume"
                </button>
            }
        })
    };
    view! {
        <div class="board" class:scrolls=scrolls class:won=is_won class:paused=app.clock.is_paused node_ref=frame>
            <div class="window" node_ref=window>{move || shape.get().map(|shape| untrack(|| sheet(app, shape)))}</div>
            {resume}
        </div>
    }
}

fn follow_size(app: App, frame: web_sys::HtmlDivElement) {
    let measured = frame.clone();
    let measure = Closure::<dyn Fn()>::new(move || {
        let room = [measured.client_width(), measured.client_height()].map(|length| length.max(1) as usize);
        app.viewport.update(|viewport| viewport.room = room);
        app.reveal_cursor();
        app.reveal(&app.watched.read_value());
    });
    if let Ok(observer) = ResizeObserver::new(measure.into_js_value().unchecked_ref()) {
        observer.observe(&frame);
    }
}

fn sheet(app: App, shape: Shape) -> AnyView {
    let size = shape.size();
    let mut views = cell_views(app, shape).into_iter();
    let row = |row: usize| {
        let cells =
            (0..size).zip(views.by_ref()).map(|(column, view)| view! { <Cell id=shape.cell(row, column) view /> });
        view! { <div role="row">{cells.collect_view()}</div> }
    };
    let rows = (0..size).map(row).collect_view();
    let labels = move |class: &'static str, label: fn(sudoku_core::Naming, usize) -> String| {
        let labels =
            move || (0..size).map(|line| view! { <span>{label(app.naming.get(), line)}</span> }).collect_view();
        view! { <div class=class aria-hidden="true">{labels}</div> }
    };
    let boxes = (0..if shape.has_boxes() { size } else { 1 }).map(|_| view! { <i></i> }).collect_view();
    let grid = NodeRef::<Div>::new();
    grid.on_load(move |grid| pointer::listen(app, &grid));
    let (box_height, box_width) =
        if shape.has_boxes() { (shape.box_height(), shape.box_width()) } else { (size, size) };
    let is_crowded = Memo::new(move |_| app.viewport.get().cell(size) < Viewport::LABEL - 4);
    let has_wide_symbols = move || shape.digits().iter().any(|digit| app.naming.get().digit(digit).len() > 1);
    view! {
        <div
            class="sheet"
            class:crowded=is_crowded
            class:numbers=has_wide_symbols
            style=("--size", size.to_string())
            style=("--box-height", box_height.to_string())
            style=("--box-width", box_width.to_string())
        >
            {labels("column-labels", sudoku_core::Naming::column_label)}
            {labels("row-labels", sudoku_core::Naming::row_label)}
            <div class="paper">
                {peer_bands(app, shape)}
                <div
                    role="grid"
                    aria-label=format!("Sudoku board, {size} by {size}")
                    aria-rowcount=size.to_string()
                    aria-colcount=size.to_string()
                    aria-multiselectable="true"
                    node_ref=grid
                >
                    {rows}
                </div>
                <div class="boxes">{boxes}</div>
                {slot(app.overlay)}
            </div>
        </div>
    }
    .into_any()
}

/// Three strips under the cells shade the cursor's peers, so that moving it restyles no other cell.
fn peer_bands(app: App, shape: Shape) -> impl IntoView {
    let cursor = Memo::new(move |_| {
        app.selection.read().single().filter(|_| app.aids().highlight_peers && app.overlay.read().is_none())
    });
    move || {
        let cell = cursor.get()?;
        let (row, column) = (shape.row_of(cell), shape.column_of(cell));
        Some(view! {
            <div
                class="peers"
                style=("--row", row.to_string())
                style=("--column", column.to_string())
                style=("--top", (row - row % shape.box_height()).to_string())
                style=("--left", (column - column % shape.box_width()).to_string())
            >
                {shape.has_boxes().then(|| view! { <i></i> })}
            </div>
        })
    }
}
