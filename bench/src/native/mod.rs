//! What needs files or other programs.

pub mod large;
pub mod memory;
pub mod process;
pub mod sets;
