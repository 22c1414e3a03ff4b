//! One cell of the board.

use leptos::prelude::*;
use sudoku_core::{CellId, Digit, Naming};
use web_sys::Element;

use super::aria;
use super::notes::notes;
use crate::state::{CellView, use_app};
use crate::text;

/// A board may have 4,096 of these, so each is one element with no listener, and its attributes share one effect.
#[component]
pub fn Cell(id: CellId, view: ArcRwSignal<CellView>) -> impl IntoView {
    let naming = use_app().naming;
    let shape = naming.get_untracked().shape();
    let followed = view.clone();
    let follow = move |element: Element| {
        let view = followed.clone();
        let effect = RenderEffect::new(move |old: Option<Attributes>| {
            let new = attributes(id, &view.get(), naming.get());
            for (index, (name, value)) in new.iter().enumerate() {
                match value {
                    _ if old.as_ref().map_or(&None, |old| &old[index].1) == value => {}
                    Some(value) => _ = element.set_attribute(name, value),
                    None => _ = element.remove_attribute(name),
                }
            }
            new
        });
        // The effect lives as long as the board does.
        StoredValue::new_local(effect);
    };
    view! {
        <div
            role="gridcell"
            data-row=(shape.row_of(id) + 1).to_string()
            data-col=(shape.column_of(id) + 1).to_string()
            use:follow
        >
            {move || content(&view.get(), naming.get())}
        </div>
    }
}

type Attributes = [(&'static str, Option<String>); 8];

fn attributes(id: CellId, view: &CellView, naming: Naming) -> Attributes {
    let (state, flag) = (&view.state, |applies: bool| applies.then(|| "true".to_owned()));
    [
        ("class", Some(classes(view))),
        ("tabindex", Some(if view.is_cursor { "0" } else { "-1" }.to_owned())),
        ("data-value", Some(state.value.map_or(0, Digit::get).to_string())),
        ("data-colour", state.marks.colour().map(|colour| colour.number().to_string())),
        ("aria-selected", Some(aria(view.is_selected).to_owned())),
        ("aria-readonly", flag(state.is_clue)),
        ("aria-invalid", flag(state.clashes || state.locked)),
        ("aria-label", Some(text::cell_label(id, state, naming))),
    ]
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
