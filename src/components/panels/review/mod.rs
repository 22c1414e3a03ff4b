//! The review of a finished game, on the real board: a summary, a replay and the turning points.

mod heat_map;
mod moment;
mod summary;
mod timeline;

use leptos::prelude::*;
use leptos::task::spawn_local;
use sudoku_core::{Game, Naming, SavedGame};
use sudoku_engine::coach::{Class, Review};
use sudoku_worker::ReviewGame;

use self::timeline::Timeline;
use crate::components::widgets::Panel;
use crate::state::{App, Message, Stage, use_app};
use crate::store::Tally;
use crate::text;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Focus {
    Summary,
    /// The board after this many placements.
    Replay(usize),
    /// A turning point, by its place in the review.
    TurningPoint(usize),
}

/// The handles that the parts of the panel share.
#[derive(Clone, Copy)]
struct Study {
    app: App,
    game: StoredValue<Game>,
    review: StoredValue<Review>,
    focus: RwSignal<Focus>,
}

impl Study {
    fn naming(self) -> Naming {
        self.app.settings.get().naming(self.game.read_value().shape())
    }

    /// Puts the game on the board as it stood after some events.
    fn show(self, events: usize, caption: String) {
        let game = self.game.read_value().after(events);
        self.app.set_stage(Some(Stage::exhibit(game, caption)));
        self.app.overlay.set(None);
    }

    /// Starts a new game from the position after some events.
    fn play_on(self, events: usize) {
        let from = self.game.read_value().after(events);
        let game = Game::from_position(from.setup().clone(), from.mode(), &from.position());
        let mut words = "A new game starts from this position. The earlier one is kept.".to_owned();
        if game.mode() != from.mode() {
            words += " It is in Guided mode, so that you can change the wrong entry.";
        }
        self.app.open(game);
        self.app.spoil();
        self.app.say(Message::plain(words));
    }
}

/// Reviews the game that is on the board.
pub fn review_own_game(app: App) {
    review(app, app.table.saved.get_untracked());
}

/// Reviews a game that has ended. The player's own returns when the panel closes.
pub fn review(app: App, saved: SavedGame) {
    app.close_dialog();
    if !saved.game.status().is_over() {
        return app.say(Message::plain("A review shows the answers, so it waits until the game has ended."));
    }
    spawn_local(async move {
        match app.work("Reviewing the game", ReviewGame::of(&saved)).await {
            Some(Ok(review)) if review.placements.is_empty() => {
                app.say(Message::plain("This game has no move to review."))
            }
            Some(Ok(review)) => {
                let found = review.placements.iter().filter_map(|placement| match placement.class {
                    Class::Found(technique) => Some((technique, Tally { found: 1, ..Tally::default() })),
                    _ => None,
                });
                app.change_store(|store| store.add_progress(&format!("game-{}", saved.id), found));
                app.show_panel(move || view! { <ReviewPanel game=saved.game.clone() review=review.clone() /> });
            }
            Some(Err(cause)) => app.say(text::job_failed(&cause)),
            None => {}
        }
    });
}

#[component]
fn ReviewPanel(game: Game, review: Review) -> impl IntoView {
    let (app, focus) = (use_app(), RwSignal::new(Focus::Summary));
    let study = Study { app, game: StoredValue::new(game), review: StoredValue::new(review), focus };
    app.reselect(|selection| selection.clear());
    let body = move || {
        let (focus, naming) = (focus.get(), study.naming());
        untrack(|| match focus {
            Focus::Summary => summary::summary(study, naming),
            Focus::Replay(count) => moment::replay(study, count, naming),
            Focus::TurningPoint(index) => moment::turning_point(study, index, naming),
        })
    };
    let title = Memo::new(move |_| {
        let Focus::TurningPoint(index) = focus.get() else { return "Review".to_owned() };
        let review = study.review.read_value();
        let point = &review.turning_points[index];
        text::coach::turning_point(&point.turn, review.placements[point.placement], study.naming()).0
    });
    view! {
        <Panel title tall=true>
            <Timeline study />
            {body}
        </Panel>
    }
}
