//! `cargo xtask test`: every check, cheapest first.

use std::time::Instant;

use anyhow::{Context, Result};

use crate::dist::{self, Flavour};
use crate::shell::{Run, command, root, take_flag};
use crate::tools::{self, CHROMEDRIVER, CHROMIUM, FIREFOX, WASM_TARGET};

type Step = fn(&[String]) -> Result<()>;

const STEPS: [(&str, Step); 6] =
    [("fmt", fmt), ("js", js), ("clippy", clippy), ("native", native), ("wasm", wasm), ("e2e", e2e)];

/// Packages outside the workspace. They are formatted with it, but too slow to build on every run.
const OTHER_MANIFESTS: [&str; 2] = ["bench/Cargo.toml", "fuzz/Cargo.toml"];

pub fn run(args: &[String]) -> Result<()> {
    if let Some((name, args)) = args.split_first() {
        let known = || format!("no step is called `{name}`; there are {}", STEPS.map(|(name, _)| name).join(", "));
        let (_, step) = STEPS.iter().find(|(step, _)| step == name).with_context(known)?;
        return step(args);
    }
    // A browser that must be installed by hand is reported now, not after the builds.
    for browser in [CHROMIUM, CHROMEDRIVER, FIREFOX] {
        browser.locate()?;
    }
    for (name, step) in STEPS {
        let started = Instant::now();
        step(&[]).with_context(|| format!("to repeat this step alone, run `cargo xtask test {name}`"))?;
        eprintln!("{name} passed in {} s\n", started.elapsed().as_secs());
    }
    Ok(())
}

fn fmt(args: &[String]) -> Result<()> {
    tools::component("fmt", "rustfmt")?;
    for manifest in ["Cargo.toml"].into_iter().chain(OTHER_MANIFESTS).filter(|path| root().join(path).exists()) {
        command("cargo fmt --all --check --manifest-path").arg(manifest).args(args).run()?;
    }
    Ok(())
}

fn js(args: &[String]) -> Result<()> {
    tools::node_modules()?;
    command("npx eslint --max-warnings 0").args(args).run()?;
    command("npx tsc --project loader/tsconfig.json").run()?;
    command("npx tsc --project loader/tsconfig.workers.json").run()
}

fn clippy(args: &[String]) -> Result<()> {
    tools::component("clippy", "clippy")?;
    tools::wasm()?;
    let deny = ["--", "-D", "warnings"];
    command("cargo clippy --locked --all-targets --workspace --exclude sudoku-web").args(args).args(deny).run()?;
    let mut browser = command("cargo clippy --locked --all-targets -p sudoku-web -p sudoku-worker --target");
    browser.arg(WASM_TARGET).args(args).args(deny).run()
}

fn native(args: &[String]) -> Result<()> {
    command("cargo test --locked --workspace").args(args).run()
}

fn wasm(args: &[String]) -> Result<()> {
    tools::wasm()?;
    let mut test = command("cargo test --locked -p sudoku-web -p sudoku-worker --test * --target");
    test.arg(WASM_TARGET).args(args).env(CHROMEDRIVER.variable, CHROMEDRIVER.locate()?);
    test.env("WASM_BINDGEN_USE_BROWSER", "1").env("WASM_BINDGEN_TEST_TIMEOUT", "120").run()
}

fn e2e(args: &[String]) -> Result<()> {
    let (dev, playwright_args) = take_flag(args, "--dev");
    tools::node_modules()?;
    let mut playwright = command("npx playwright test");
    for browser in [CHROMIUM, FIREFOX] {
        playwright.env(browser.variable, browser.locate()?);
    }
    let site = dist::build(if dev { Flavour::Dev } else { Flavour::Release })?;
    playwright.env("SUDOKU_SITE", site).args(playwright_args).run()
}
