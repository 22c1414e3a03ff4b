//! A file for each panel beside the board.

mod ending;
mod entry;
mod hint;
mod path;
mod practice;
mod review;
mod solver;
mod steps;
mod trouble;

pub use self::ending::Ending;
pub use self::entry::enter_puzzle;
pub use self::hint::teach;
pub use self::path::show_path;
pub use self::practice::practise;
pub use self::review::{review, review_own_game};
pub use self::solver::show_solver;
pub use self::steps::list_steps;
