//! A file for each modal dialog.

mod bookmarks;
mod daily;
mod download;
mod go_to;
mod instructions;
mod learn;
mod menu;
mod my_games;
mod new_game;
mod print;
mod puzzle_list;
mod settings;
mod share;
mod statistics;

pub use self::bookmarks::Bookmarks;
pub use self::daily::Daily;
pub use self::download::Download;
pub use self::go_to::GoTo;
pub use self::instructions::Instructions;
pub use self::learn::{KnownTechniques, LessonLink, Lessons, Practice, Rules, TechniqueProgress};
pub use self::menu::Menu;
pub use self::my_games::MyGames;
pub use self::new_game::NewGame;
pub use self::print::Print;
pub use self::puzzle_list::PuzzleList;
pub use self::settings::SettingsDialog;
pub use self::share::Share;
pub use self::statistics::Statistics;
