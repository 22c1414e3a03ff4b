//! Prints results as a Markdown table.

use crate::timing::percentile;
#[cfg(target_arch = "wasm32")]
use crate::wasm::print_line;

#[cfg(not(target_arch = "wasm32"))]
fn print_line(line: &str) {
    println!("{line}");
}

pub fn heading(title: &str) {
    print_line(&format!("\n{title}\n"));
    row("Work", "Ours", "Peer", "Result");
    row(&"-".repeat(76), &"-".repeat(9), &"-".repeat(9), &"-".repeat(20));
}

pub fn row(work: &str, ours: &str, peer: &str, result: &str) {
    print_line(&format!("| {work:<76} | {ours:>9} | {peer:>9} | {result:<20} |"));
}

/// A row for work that a peer did too.
pub fn race(work: &str, ours: f64, peer: f64) {
    row(work, &time(ours), &time(peer), &format!("{:.2}× as fast", peer / ours));
}

/// A row for work that a player waits for.
pub fn waits(work: &str, times: &[f64]) {
    let [typical, slowest] = [95, 100].map(|percent| time(percentile(times, percent)));
    row(&format!("{work}, 95th percentile of {}", times.len()), &typical, "", &format!("{slowest} at most"));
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
