//! The page's Web Worker.

/// The worker's first message. Anything sent to it earlier is lost.
pub const READY: &str = "ready";
