//! One cell of the board.

use leptos::prelude::*;
use sudoku_core::{CellId, Naming};

use super::aria;
use super::notes::notes;
use crate::state::{CellView, use_app};
use crate::text;

/// A board may have 4,096 of these, so each is one element with one effect, and has no listener.
#[component]
pub fn Cell(id: CellId, view: ArcRwSignal<CellView>) -> impl IntoView {
    let naming = use_app().naming;
    let shape = naming.get_untracked().shape();
    move || {
        let (view, naming) = (view.get(), naming.get());
        view! {
            <div
                role="gridcell"
                id=format!("cell-{}", id.index())
                class=classes(&view)
                tabindex=if view.is_cursor { "0" } else { "-1" }
                data-row=(shape.row_of(id) + 1).to_string()
                data-col=(shape.column_of(id) + 1).to_string()
                data-value=view.state.value.map_or(0, |digit| digit.get()).to_string()
                data-colour=view.state.marks.colour().map(|colour| colour.number().to_string())
                aria-selected=aria(view.is_selected)
                aria-readonly=view.state.is_clue.then_some("true")
                aria-invalid=(view.state.clashes || view.state.locked).then_some("true")
                aria-label=text::cell_label(id, &view.state, naming)
            >
                {content(&view, naming)}
            </div>
        }
    }
}

fn classes(view: &CellView) -> String {
    let classes = [
        ("cell", true),
        ("clue", view.state.is_clue),
        ("clash", view.state.clashes),
        ("locked", view.state.locked),
        ("blocker", view.is_blocker),
        ("equal", view.lit.is_some() && view.state.value.is_some()),
        ("single", view.state.only_value.is_some()),
        ("typing", view.typed.is_some()),
    ];
    classes.iter().filter(|(_, applies)| *applies).map(|&(class, _)| class).collect::<Vec<_>>().join(" ")
}

fn content(view: &CellView, naming: Naming) -> AnyView {
    match (view.typed, view.state.value.or(view.state.only_value), view.notes) {
        (Some(figure), ..) => figure.to_string().into_any(),
        (None, Some(digit), _) => naming.digit(digit).into_any(),
        (None, None, Some(room)) => notes(&view.state.marks, view.lit, room, naming),
        (None, None, None) => ().into_any(),
    }
}
