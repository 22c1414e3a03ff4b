//! `cargo xtask serve`: the game on a local port, rebuilt when a file changes.

use anyhow::Result;

use crate::shell::{Run, command, take_flag, target_dir};
use crate::tools;

pub fn run(args: &[String]) -> Result<()> {
    let (dev, trunk_args) = take_flag(args, "--dev");
    tools::wasm()?;
    tools::wasm_opt()?;
    tools::trunk()?;
    // Offline, Trunk uses the tools found above instead of downloading its own, but then cannot fetch crates either.
    command("cargo fetch").run()?;
    let mut trunk = command("trunk serve --offline --dist");
    trunk.arg(target_dir().join("served")).args((!dev).then_some("--release")).args(trunk_args).run()
}
