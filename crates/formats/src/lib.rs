//! Reads and writes the Sudoku files and links that players bring.
