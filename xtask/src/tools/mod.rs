//! Finds each tool, installing it first if it is missing or too old.

mod system;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use crate::shell::{Run, command, find, root, tool_cache};
pub use system::{CADICAL, CHROMEDRIVER, CHROMIUM, FIREFOX};

/// The target that the page and the worker are built for.
pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

const TRUNK: &str = "0.21.14";
const OLDEST_WASM_OPT: &[u32] = &[116];
const OLDEST_NODE: &[u32] = &[20, 19];

/// Makes sure that Rust can build for the browser, and that wasm-bindgen matches the library in Cargo.lock.
pub fn wasm() -> Result<()> {
    wasm_target()?;
    let lockfile = fs::read_to_string(root().join("Cargo.lock"))?;
    let wanted = locked_version(&lockfile, "wasm-bindgen").context("Cargo.lock has no wasm-bindgen")?;
    if installed_version("wasm-bindgen") == parse_version(wanted) && find("wasm-bindgen-test-runner").is_some() {
        return Ok(());
    }
    cargo_install("wasm-bindgen-cli", wanted)
}

/// Makes sure that Rust can build for wasm.
pub fn wasm_target() -> Result<()> {
    let libraries = command("rustc --print target-libdir --target").arg(WASM_TARGET).read()?;
    if Path::new(&libraries).is_dir() {
        return Ok(());
    }
    let Err(refusal) = command("rustup target add").arg(WASM_TARGET).run() else { return Ok(()) };
    // A target must come from the same build as its compiler, so this brings a whole toolchain.
    conda_install(&["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"])
        .map_err(|_| refusal.context(format!("Rust's {WASM_TARGET} target is missing and could not be installed")))
}

/// Makes sure that rustfmt or Clippy is there: minimal toolchains lack them.
pub fn component(subcommand: &str, name: &str) -> Result<()> {
    match command("cargo").args([subcommand, "--version"]).read() {
        Ok(_) => Ok(()),
        Err(_) => command("rustup component add").arg(name).run(),
    }
}

/// Makes sure that Binaryen's optimiser is there.
pub fn wasm_opt() -> Result<()> {
    if installed_version("wasm-opt").as_slice() >= OLDEST_WASM_OPT {
        return Ok(());
    }
    conda_install(&["binaryen"])
        .or_else(|_| command("npm install binaryen --prefix").arg(tool_cache().join("npm")).run())
        .or_else(|_| cargo_install("wasm-opt", "0.116"))
}

/// Makes sure that Trunk is there.
pub fn trunk() -> Result<()> {
    if installed_version("trunk") >= parse_version(TRUNK) {
        return Ok(());
    }
    conda_install(&[&format!("trunk={TRUNK}")]).or_else(|_| cargo_install("trunk", TRUNK))
}

/// Makes sure that Node.js is there.
pub fn node() -> Result<()> {
    let is_ready = || installed_version("node").as_slice() >= OLDEST_NODE && find("npm").is_some();
    if !is_ready() && conda_install(&["nodejs=22"]).is_err() {
        system::NPM.locate()?;
    }
    ensure!(is_ready(), "the tests need Node.js 20.19 or later, with npm: see https://nodejs.org/en/download");
    Ok(())
}

/// Makes sure that node_modules holds what package-lock.json says.
pub fn node_modules() -> Result<()> {
    node()?;
    let lockfile = fs::read(root().join("package-lock.json"))?;
    let installed = root().join("node_modules/.installed-lock.json");
    if fs::read(&installed).ok().as_ref() != Some(&lockfile) {
        command("npm ci --no-audit --no-fund").run()?;
        fs::write(installed, lockfile)?;
    }
    Ok(())
}

fn conda_install(packages: &[&str]) -> Result<()> {
    if find("micromamba").is_none() {
        bail!("micromamba is not installed");
    }
    let prefix: PathBuf = tool_cache().join("conda");
    let verb = if prefix.join("conda-meta").is_dir() { "install" } else { "create" };
    command("micromamba").args([verb, "--yes", "--channel", "conda-forge", "--prefix"]).arg(prefix).args(packages).run()
}

fn cargo_install(name: &str, version: &str) -> Result<()> {
    let install = || -> Command {
        let mut install = command("cargo install --force");
        install.args([name, "--version", version, "--root"]).arg(tool_cache());
        // These tools run for seconds, and take minutes longer to compile when fully optimised.
        install.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "1").env("CARGO_PROFILE_RELEASE_LTO", "off");
        install.env("CARGO_PROFILE_RELEASE_CODEGEN_UNITS", "16");
        install
    };
    // A tool's own lockfile can pin a release that is no longer served.
    install().arg("--locked").run().or_else(|_| install().run())
}

/// The numbers of a program's version: none if it is missing, which sorts before any version.
fn installed_version(program: &str) -> Vec<u32> {
    command(program).arg("--version").read().map(|text| parse_version(&text)).unwrap_or_default()
}

fn parse_version(text: &str) -> Vec<u32> {
    let mut words = text.split_whitespace().map(|word| word.trim_start_matches('v'));
    let version = words.find(|word| word.starts_with(|first: char| first.is_ascii_digit())).unwrap_or_default();
    version.split('.').map_while(|number| number.parse().ok()).collect()
}

fn locked_version<'a>(lockfile: &'a str, package: &str) -> Option<&'a str> {
    let name = format!("name = \"{package}\"");
    let version = lockfile.lines().skip_while(|line| *line != name).nth(1)?;
    version.split('"').nth(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_the_versions_that_tools_print() {
        assert_eq!(parse_version("wasm-bindgen 0.2.130"), [0, 2, 130]);
        assert_eq!(parse_version("wasm-opt version 121 (version_121)"), [121]);
        assert_eq!(parse_version("v20.20.2"), [20, 20, 2]);
        assert!(parse_version("not found").is_empty());
    }

    #[test]
    fn finds_a_locked_package_by_its_whole_name() {
        let lockfile = "name = \"a-b\"\r\nversion = \"1.0.0\"\r\n\r\nname = \"a\"\r\nversion = \"2.0.0\"\r\n";
        assert_eq!(locked_version(lockfile, "a"), Some("2.0.0"));
        assert_eq!(locked_version(lockfile, "b"), None);
    }
}
