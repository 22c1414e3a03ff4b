//! A file for each panel beside the board.

mod ending;
mod entry;
mod hint;
mod path;
mod solver;
mod steps;
mod trouble;

pub use self::ending::Ending;
pub use self::entry::enter_puzzle;
pub use self::hint::teach;
pub use self::path::show_path;
pub use self::solver::show_solver;
pub use self::steps::list_steps;
