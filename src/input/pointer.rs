//! Selecting by click, tap and drag, through one set of listeners on the grid.

use std::cell::Cell;
use std::rc::Rc;

use leptos::prelude::*;
use sudoku_core::CellId;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

use super::Command;
use crate::browser::on;
use crate::state::{App, Tool};

/// A drag takes in a cell only this near its middle, as a share of its width, so that a diagonal picks up no neighbours.
const DRAG_REACH: f64 = 0.42;

#[derive(Clone, Copy)]
struct Press {
    cell: CellId,
    adds: bool,
    was_the_selection: bool,
    /// A finger may be about to scroll, so it chooses nothing until it lifts or drags.
    has_chosen: bool,
    has_dragged: bool,
}

pub fn listen(app: App, grid: &Element) {
    let press = Rc::new(Cell::new(None::<Press>));
    let begin = move |event: &MouseEvent| {
        let cell = cell_of(app, event)?;
        let adds =
            event.ctrl_key() || event.meta_key() || event.shift_key() || app.hand.get_untracked().selects_several;
        let was_the_selection = app.selection.read_untracked().single() == Some(cell);
        Some(Press { cell, adds, was_the_selection, has_chosen: false, has_dragged: false })
    };

    let pressed = Rc::clone(&press);
    on(grid, "pointerdown", move |event: PointerEvent| {
        let press = begin(&event).filter(|_| event.is_primary() && event.button() == 0);
        pressed.set(press.map(|press| if event.pointer_type() == "mouse" { choose(app, press) } else { press }));
    });

    let (dragged, area) = (Rc::clone(&press), grid.clone());
    on(grid, "pointermove", move |event: PointerEvent| {
        let Some(press) = dragged.get().filter(|_| event.buttons() == 1) else { return };
        let pans = event.pointer_type() != "mouse" && app.viewport.get_untracked().scrolls(app.shape().size());
        let reached = cell_near(app, &area, &event).filter(|&cell| !pans && (press.has_dragged || cell != press.cell));
        if let Some(cell) = reached {
            dragged.set(Some(Press { has_dragged: true, ..choose(app, press) }));
            if app.selection.read_untracked().current() != Some(cell) {
                app.reselect(|selection| selection.add(cell));
            }
        }
    });

    let cancelled = Rc::clone(&press);
    on(grid, "pointercancel", move |_: Event| cancelled.set(None));

    // A screen reader sends a click with no press before it.
    on(grid, "click", move |event: MouseEvent| {
        let current = press.take().filter(|_| event.detail() > 0);
        let Some(press) = current.or_else(|| begin(&event)).filter(|press| !press.has_dragged) else { return };
        choose(app, press);
        match app.hand.get_untracked().armed {
            _ if press.adds => {}
            Some(digit) => app.run(Command::Digit(digit, None::<Tool>)),
            None if press.was_the_selection => app.run(Command::Unselect),
            None => {}
        }
    });

    on(grid, "dblclick", move |event: MouseEvent| {
        if let Some(cell) = cell_of(app, &event).filter(|_| app.hand.get_untracked().armed.is_none()) {
            app.select_equal(cell);
        }
    });

    on(grid, "focusin", move |event: Event| {
        let by_keyboard = |element: Element| element.matches(":focus-visible") == Ok(true);
        let tabbed_in = event.target().is_some_and(|target| by_keyboard(target.unchecked_into()));
        if tabbed_in && app.selection.read_untracked().current().is_none() {
            cell_of(app, &event).into_iter().for_each(|cell| app.run(Command::Select(cell)));
        }
    });
}

fn choose(app: App, press: Press) -> Press {
    if !press.has_chosen {
        app.reselect(|selection| if press.adds { selection.toggle(press.cell) } else { selection.select(press.cell) });
    }
    Press { has_chosen: true, ..press }
}

fn cell_of(app: App, event: &Event) -> Option<CellId> {
    let cell = event.target()?.dyn_into::<Element>().ok()?.closest("[role=gridcell]").ok()??;
    let shape = app.shape();
    let line = |name| cell.get_attribute(name)?.parse::<usize>().ok()?.checked_sub(1).filter(|&it| it < shape.size());
    Some(shape.cell(line("data-row")?, line("data-col")?))
}

// A finger's events all go to the cell where it came down, so a drag goes by position.
fn cell_near(app: App, grid: &Element, event: &MouseEvent) -> Option<CellId> {
    let (shape, area) = (app.shape(), grid.get_bounding_client_rect());
    let size = shape.size() as f64;
    let line = |offset: f64| {
        let place = offset / area.width() * size;
        ((0.0..size).contains(&place) && (place.fract() - 0.5).abs() < DRAG_REACH).then_some(place as usize)
    };
    Some(shape.cell(line(f64::from(event.client_y()) - area.top())?, line(f64::from(event.client_x()) - area.left())?))
}
