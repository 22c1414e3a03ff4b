//! A month of days to choose from, with the solved ones marked.

use leptos::prelude::*;
use time::{Date, Duration};

use crate::browser;
use crate::components::{Icon, aria};
use crate::daily::{self, SolvedDays};
use crate::text;

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/// Shows the month of the chosen day, which is never later than today.
#[component]
pub fn Calendar(chosen: RwSignal<Date>, today: Date, solved: SolvedDays) -> impl IntoView {
    let choose = move |date: Option<Date>| date.into_iter().for_each(|date| chosen.set(date.min(today)));
    let weeks = Memo::new(move |_| daily::weeks(chosen.get()));
    let is_this_month = move || weeks.read().iter().flatten().any(|&date| date == Some(today));

    // The days are one tab stop, and the arrow keys move among them.
    let step = move |event: web_sys::KeyboardEvent| {
        let days = match event.key().as_str() {
            "ArrowLeft" => -1,
            "ArrowRight" => 1,
            "ArrowUp" => -7,
            "ArrowDown" => 7,
            _ => return,
        };
        event.prevent_default();
        choose(chosen.get().checked_add(Duration::days(days)));
        request_animation_frame(|| _ = browser::find(".calendar [aria-pressed=true]").map(|day| day.focus()));
    };
    let day = move |date: Date| {
        let is_solved = solved.contains(date);
        view! {
            <button
                class:solved=is_solved
                aria-label=text::date(date) + if is_solved { ", solved" } else { "" }
                aria-current=(date == today).then_some("date")
                aria-pressed=move || aria(chosen.get() == date)
                tabindex=move || if chosen.get() == date { "0" } else { "-1" }
                disabled={date > today}
                on:click=move |_| chosen.set(date)
            >
                {date.day().to_string()}
            </button>
        }
    };
    let rows = move || {
        let cells =
            |week: Vec<Option<Date>>| week.into_iter().map(|date| view! { <td>{date.map(&day)}</td> }).collect_view();
        weeks.get().into_iter().map(|week| view! { <tr>{cells(week)}</tr> }).collect_view()
    };
    let turn = move |forwards| choose(daily::neighbouring_month(chosen.get(), forwards));
    view! {
        <div class="calendar">
            <div class="month">
                <button class="close" aria-label="Previous month" on:click=move |_| turn(false)>{Icon::BACK.view()}</button>
                <b id="month">{move || format!("{} {}", chosen.get().month(), chosen.get().year())}</b>
                <button class="close" aria-label="Next month" aria-disabled=move || aria(is_this_month()) on:click=move |_| turn(true)>
                    {Icon::FORWARD.view()}
                </button>
            </div>
            <table aria-labelledby="month" on:keydown=step>
                <thead><tr>{WEEKDAYS.map(|name| view! { <th scope="col">{name}</th> })}</tr></thead>
                <tbody>{rows}</tbody>
            </table>
        </div>
    }
}
