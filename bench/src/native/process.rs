//! Runs another program, and learns what it used.

use std::io::{Read, Write};
use std::process::{Command, ExitStatus, Stdio};

use anyhow::{Context, Result};
use wait4::Wait4;

pub struct Finished {
    pub status: ExitStatus,
    /// Empty unless the command's output is piped.
    pub output: String,
    pub cpu_seconds: f64,
    pub peak_bytes: u64,
}

/// A command whose output is piped must read all its input before it writes much.
pub fn run(command: &mut Command, input: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Result<Finished> {
    let mut child = command.stdin(Stdio::piped()).spawn().with_context(|| format!("could not start {command:?}"))?;
    if let Some(mut stdin) = child.stdin.take() {
        input.into_iter().try_for_each(|chunk| stdin.write_all(chunk.as_ref()))?;
    }
    let mut output = String::new();
    if let Some(mut stdout) = child.stdout.take() {
        stdout.read_to_string(&mut output)?;
    }
    let used = child.wait4()?;
    let cpu_seconds = (used.rusage.utime + used.rusage.stime).as_secs_f64();
    Ok(Finished { status: used.status, output, cpu_seconds, peak_bytes: used.rusage.maxrss })
}
