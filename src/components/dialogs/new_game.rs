//! Choosing the size, level and mode of a new game.

use leptos::prelude::*;
use leptos::task::spawn_local;
use sudoku_core::{Level, MAX_SIZE, Mode, Shape};
use sudoku_engine::generate::levels;

use super::KnownTechniques;
use crate::browser::random_seed;
use crate::components::panels::enter_puzzle;
use crate::components::widgets::{Choices, Dialog};
use crate::state::use_app;
use crate::text::{self, capitalised};

const USUAL_SIZES: [usize; 9] = [4, 6, 9, 12, 16, 25, 36, 49, 64];

#[component]
pub fn NewGame() -> impl IntoView {
    let app = use_app();
    let (shape, wanted, mode) = app.table.saved.with_untracked(|saved| {
        let game = &saved.game;
        (
            RwSignal::new(game.shape()),
            RwSignal::new(game.setup().level().unwrap_or(Level::Casual)),
            RwSignal::new(game.mode()),
        )
    });
    // The wish is remembered, so that passing through a small size does not lower it.
    let level = Signal::derive(move || {
        let reachable = levels(shape.get()).iter().copied();
        reachable.filter(|&level| level <= wanted.get()).max().unwrap_or(Level::Beginner)
    });
    let level_options =
        Signal::derive(move || levels(shape.get()).iter().map(|&level| (level, capitalised(level.name()))).collect());
    let modes: Vec<_> = Mode::ALL.iter().map(|&mode| (mode, capitalised(mode.name()))).collect();
    let start = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        spawn_local(app.new_game(shape.get_untracked(), level.get_untracked(), random_seed(), mode.get_untracked()));
        app.close_dialog();
    };
    let by_technique = move |_| {
        let (shape, mode) = (shape.get_untracked(), mode.get_untracked());
        app.show_dialog(move || view! { <KnownTechniques shape mode /> });
    };
    view! {
        <Dialog title="New game">
            <form on:submit=start>
                <SizePicker shape />
                <Choices<Level> legend="Level" options=level_options value=level on_choose=move |it| wanted.set(it) />
                <p class="quiet caption">
                    {move || level_summary(level.get())}" "
                    <button type="button" class="link" on:click=by_technique>"Techniques I know"</button>
                </p>
                <Choices<Mode> legend="Mode" options=modes value=mode on_choose=move |it| mode.set(it) />
                <p class="quiet caption">{move || text::mode_summary(mode.get())}</p>
                <footer class="ways">
                    <button type="button" class="link" on:click=move |_| app.show_dialog(super::Daily)>"Daily puzzles"</button>
                    <button type="button" class="link" on:click=move |_| enter_puzzle(app, shape.get(), mode.get())>"Enter a puzzle"</button>
                    <button class="button primary" autofocus>"Start"</button>
                </footer>
            </form>
        </Dialog>
    }
}

/// The usual sizes as chips, and every size in a list.
#[component]
pub fn SizePicker(shape: RwSignal<Shape>) -> impl IntoView {
    let choose = move |size: usize| shape.set(Shape::of_size(size).unwrap_or(Shape::CLASSIC));
    let size = Signal::derive(move || shape.get().size());
    let usual = USUAL_SIZES.map(|size| (size, size.to_string())).to_vec();
    let option = move |option: Shape| {
        let boxes = match option.has_boxes() {
            true => format!("boxes of {}×{}", option.box_height(), option.box_width()),
            false => "rows and columns only".to_owned(),
        };
        let is_chosen = move || size.get() == option.size();
        view! { <option value=option.size().to_string() prop:selected=is_chosen>{format!("{option}, {boxes}")}</option> }
    };
    let others = (1..=MAX_SIZE).filter(|size| !USUAL_SIZES.contains(size));
    let all = USUAL_SIZES.into_iter().chain(others).filter_map(Shape::of_size).map(option).collect_view();
    view! {
        <Choices<usize> legend="Size" options=usual value=size on_choose=choose />
        <label class="field inline">
            "Any size"
            <select on:change=move |event| choose(event_target_value(&event).parse().unwrap_or(9))>{all}</select>
        </label>
    }
}

fn level_summary(level: Level) -> &'static str {
    match level {
        Level::Beginner => "Plenty of clues. Scanning the boxes is enough.",
        Level::Casual => "Every digit can be found without notes.",
        Level::Skilled => "Needs intersections, pairs or triples.",
        Level::Expert => "Needs fish, wings or other patterns.",
        Level::Master => "Needs colouring, chains or almost locked sets.",
        Level::Extreme => "Needs forcing chains.",
    }
}
