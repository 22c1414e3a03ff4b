//! Starts the page.

fn main() {
    sudoku_web::start();
}
