//! Prints the bank of puzzles for rare techniques, topped up. The arguments are how many puzzles to try, and a seed.

use std::error::Error;

use sudoku_engine::Budget;
use sudoku_engine::generate::stock_bank;

fn main() -> Result<(), Box<dyn Error>> {
    let numbers: Vec<u64> = std::env::args().skip(1).map(|word| word.parse()).collect::<Result<_, _>>()?;
    let [puzzles, seed] = numbers[..] else { return Err("give the number of puzzles to try, and a seed".into()) };
    print!("{}", stock_bank(puzzles, seed, &mut Budget::unlimited())?);
    Ok(())
}
