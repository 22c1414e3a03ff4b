//! A file for each modal dialog.

mod bookmarks;
mod daily;
mod go_to;
mod instructions;
mod menu;
mod my_games;
mod new_game;
mod settings;
mod statistics;

pub use self::bookmarks::Bookmarks;
pub use self::daily::Daily;
pub use self::go_to::GoTo;
pub use self::instructions::Instructions;
pub use self::menu::Menu;
pub use self::my_games::MyGames;
pub use self::new_game::NewGame;
pub use self::settings::SettingsDialog;
pub use self::statistics::Statistics;
