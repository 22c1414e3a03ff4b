//! Prints results as a Markdown table.

#[cfg(target_arch = "wasm32")]
use crate::wasm::print_line;

#[cfg(not(target_arch = "wasm32"))]
fn print_line(line: &str) {
    println!("{line}");
}

pub fn heading(title: &str) {
    print_line(&format!("\n{title}\n"));
    row("Work", "Ours", "Peer", "Result");
    row(&"-".repeat(56), &"-".repeat(9), &"-".repeat(9), &"-".repeat(20));
}

pub fn row(work: &str, ours: &str, peer: &str, result: &str) {
    print_line(&format!("| {work:<56} | {ours:>9} | {peer:>9} | {result:<20} |"));
}

/// A row for work that a peer did too.
pub fn race(work: &str, ours: f64, peer: f64) {
    row(work, &time(ours), &time(peer), &format!("{:.2}× as fast", peer / ours));
}

/// Seconds, to three figures or so.
pub fn time(seconds: f64) -> String {
    let (value, unit) = match seconds {
        ..1e-3 => (seconds * 1e6, "µs"),
        ..1.0 => (seconds * 1e3, "ms"),
        _ => (seconds, "s"),
    };
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$} {unit}")
}
