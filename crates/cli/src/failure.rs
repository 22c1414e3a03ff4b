//! What ends the command early.

use std::io;
use std::process::ExitCode;

#[derive(Debug)]
pub enum Failure {
    /// Bad usage, unreadable input or unwritable output.
    Usage(String),
    /// No puzzle could be made as asked.
    Unreachable(String),
    /// Whoever was reading the output has had enough.
    ClosedPipe,
}

impl Failure {
    pub fn message(&self) -> Option<&str> {
        match self {
            Self::Usage(message) | Self::Unreachable(message) => Some(message),
            Self::ClosedPipe => None,
        }
    }

    pub fn exit_code(&self) -> ExitCode {
        ExitCode::from(match self {
            Self::ClosedPipe => 0,
            Self::Unreachable(_) => 1,
            Self::Usage(_) => 2,
        })
    }
}

/// An error in writing the output.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Usage(format!("cannot write the output: {error}")),
        }
    }
}
