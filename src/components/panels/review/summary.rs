//! The game at a glance: the counts, the turning points, and what to practise.

use leptos::prelude::*;
use sudoku_core::{Naming, Technique};
use sudoku_engine::coach::{Class, Fault, TurningPoint};

use super::heat_map::heat_map;
use super::{Focus, Study};
use crate::components::Icon;
use crate::components::dialogs::LessonLink;
use crate::components::panels::practise;
use crate::text;

const CLASSES: [Class; 4] =
    [Class::Found(Technique::FullHouse), Class::Hinted, Class::Unexplained, Class::Mistake(Fault::Entered)];

pub(super) fn summary(study: Study, naming: Naming) -> AnyView {
    let (app, review) = (study.app, study.review.read_value());
    study.show(usize::MAX, "Review: the deeper a cell's shade, the longer it took".to_owned());
    let placements = review.placements.clone();
    app.overlay.set(Some(ViewFn::from(move || heat_map(naming.shape(), &placements))));

    let counts = CLASSES.map(text::coach::class).map(|class| {
        (class, review.placements.iter().filter(|placement| text::coach::class(placement.class) == class).count())
    });
    app.announce(format!("Review. {}.", counts.map(|((_, name, _), count)| format!("{name}: {count}")).join(". ")));
    let figures = counts.map(|((style, name, sign), count)| {
        view! { <div class=style><dt>{name}<b class="sign" aria-hidden="true">{sign}</b></dt><dd>{count}</dd></div> }
    });
    let row = |(index, point): (usize, &TurningPoint)| {
        let (name, detail) = text::coach::turning_point(&point.turn, review.placements[point.placement], naming);
        view! {
            <li>
                <button on:click=move |_| study.focus.set(Focus::TurningPoint(index))>
                    <span>{name}" "<small>{detail}", move "{point.placement + 1}</small></span>
                    {Icon::FORWARD.view()}
                </button>
            </li>
        }
    };
    let rows: Vec<_> = review.turning_points.iter().enumerate().map(row).collect();
    let technique = review.advice.technique;
    view! {
        <dl class="figures small">{figures}</dl>
        {(!rows.is_empty()).then(|| view! { <ul class="techniques" aria-label="Turning points">{rows}</ul> })}
        <h3>"Practise next"</h3>
        <p><b>{technique.name()}". "</b>{text::coach::advice(review.advice)}</p>
        <p class="tasks">
            <button class="button primary" on:click=move |_| practise(app, technique)>"Practise"</button>
            <LessonLink technique />
        </p>
    }
    .into_any()
}
