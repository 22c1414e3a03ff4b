//! Key and pointer events to commands.

mod command;
mod keys;
mod listen;
pub mod pointer;
pub mod zoom;

pub use self::command::Command;
pub use self::keys::letters_are_symbols;
pub use self::listen::listen;
