//! What the worker says. Plain text, so that listening to it adds no parser to the page's first download.

use std::fmt;

/// A message from the worker.
#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Reply {
    /// The worker has loaded. Anything sent to it earlier is lost.
    Ready,
    /// The job is running, with this percentage done where it can tell.
    Working(Option<u8>),
    /// The job's output, as JSON.
    Done(String),
    /// Why the job could not run.
    Failed(String),
}

impl Reply {
    /// Reads what `Display` wrote.
    pub fn parse(text: &str) -> Option<Self> {
        match text.split_once(' ').unwrap_or((text, "")) {
            ("ready", _) => Some(Self::Ready),
            ("working", percent) => Some(Self::Working(percent.parse().ok())),
            ("done", json) => Some(Self::Done(json.to_owned())),
            ("failed", cause) => Some(Self::Failed(cause.to_owned())),
            _ => None,
        }
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ready => write!(formatter, "ready"),
            Self::Working(None) => write!(formatter, "working"),
            Self::Working(Some(percent)) => write!(formatter, "working {percent}"),
            Self::Done(json) => write!(formatter, "done {json}"),
            Self::Failed(cause) => write!(formatter, "failed {cause}"),
        }
    }
}
