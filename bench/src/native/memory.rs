//! The peak resident memory of the `sudoku` command.
//!
//! Linux counts a child as at least as large as its parent was when it started, so small figures are upper bounds.

use std::iter;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use measure::{recipe, table};

use super::process;
use super::sets::batch;

pub fn rows(sudoku: &Path) -> Result<()> {
    let row = |work: &str, args: &str, input: &str, repeats: usize| -> Result<()> {
        let mut command = Command::new(sudoku);
        command.args(args.split(' ')).stdout(Stdio::null()).stderr(Stdio::null());
        let finished = process::run(&mut command, iter::repeat_n(input, repeats))?;
        // An undecided puzzle gives status 1.
        ensure!(matches!(finished.status.code(), Some(0 | 1)), "`sudoku {args}` failed");
        let peak = format!("{:.0} MiB at peak", finished.peak_bytes as f64 / f64::from(1 << 20));
        table::row(work, &table::time(finished.cpu_seconds), "", &peak);
        Ok(())
    };
    row("Command: generate a casual 64×64", "--generate=64 --level=casual", "", 0)?;

    let lines: String = batch(recipe(9).unique(), 1000).iter().map(|puzzle| format!("{}\n", puzzle.clues())).collect();
    row("Command: check a million 9×9 lines", "--check", &lines, 1000)?;

    for fill in [0, 54] {
        let numbers = batch(recipe(64).fill(fill), 1)[0].clues().to_numbers();
        let line = |numbers: &[u8]| numbers.iter().map(u8::to_string).collect::<Vec<_>>().join(" ") + "\n";
        let grid: String = numbers.chunks(64).map(line).collect();
        row(&format!("Command: search a 64×64 at {fill}% for up to 20 s"), "--check --time-limit=20", &grid, 1)?;
    }
    Ok(())
}
