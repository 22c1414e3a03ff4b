//! A file for each modal dialog.

mod bookmarks;
mod go_to;
mod instructions;
mod menu;
mod new_game;
mod settings;

pub use self::bookmarks::Bookmarks;
pub use self::go_to::GoTo;
pub use self::instructions::Instructions;
pub use self::menu::Menu;
pub use self::new_game::NewGame;
pub use self::settings::SettingsDialog;
