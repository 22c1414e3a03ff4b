//! Prints the bank of puzzles for rare techniques, from as many random puzzles as the argument says.

use std::error::Error;

use sudoku_engine::Budget;
use sudoku_engine::generate::stock_bank;

fn main() -> Result<(), Box<dyn Error>> {
    let puzzles = std::env::args().nth(1).ok_or("give the number of puzzles to try")?.parse()?;
    print!("{}", stock_bank(puzzles, &mut Budget::unlimited())?);
    Ok(())
}
