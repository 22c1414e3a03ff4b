//! Compiles the page and the worker into WebAssembly modules with their glue scripts.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};

use super::files::{Files, recreate};
use crate::shell::{Run, command, target_dir};
use crate::tools::{self, WASM_TARGET};

const PAGE: Program = Program { name: "sudoku-web", glue: "web" };
const WORKER: Program = Program { name: "sudoku-worker", glue: "no-modules" };

/// What Rust's target uses, named because a stripped module no longer says. Safari has had them all since 16.4.
const FEATURES: [&str; 7] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
    "--enable-simd",
];

struct Program {
    name: &'static str,
    /// The kind of script that wasm-bindgen writes for it.
    glue: &'static str,
}

/// Both programs, unoptimised. One build covers both, so that they share their dependencies.
pub fn dev() -> Result<Files> {
    tools::wasm()?;
    command("cargo build --bins").args(["-p", PAGE.name, "-p", WORKER.name, "--target", WASM_TARGET]).run()?;
    Ok(PAGE
        .process("debug", |module, out| PAGE.bind(module, out, &["--debug"]))?
        .merge(WORKER.process("debug", |module, out| WORKER.bind(module, out, &["--debug"]))?))
}

/// The page, split and built for size, and the worker, built for speed.
pub fn release() -> Result<Files> {
    tools::wasm()?;
    tools::wasm_opt()?;
    // The splitter finds out what each function uses from the linker's relocations.
    let mut build = command("cargo rustc --locked --profile page --features split");
    build.args(["--bin", PAGE.name, "--target", WASM_TARGET, "--", "-Clink-arg=--emit-relocs"]).run()?;
    let page = PAGE.process("page", |module, out| {
        let main = split(module, out)?;
        // Nothing in the main module uses the table slots and exports that are there for the other one.
        PAGE.bind(&main, out, &["--keep-lld-exports", "--no-demangle"])?;
        optimise(out, "-Oz")
    })?;

    command("cargo build --locked --release").args(["-p", WORKER.name, "--target", WASM_TARGET]).run()?;
    let worker = WORKER.process("release", |module, out| {
        WORKER.bind(module, out, &[])?;
        optimise(out, "-O3")
    })?;
    Ok(page.merge(worker))
}

impl Program {
    /// The files that `work` makes from the module that Cargo built in `profile`. They are kept until it, or xtask
    /// itself, is rebuilt.
    fn process(&self, profile: &str, work: impl FnOnce(&Path, &Path) -> Result<()>) -> Result<Files> {
        let built = target_dir().join(WASM_TARGET).join(profile);
        let module = built.join(self.name).with_extension("wasm");
        let out = built.join("processed").join(self.name);
        let stamp = out.join(".inputs");
        let modified = |path: &Path| fs::metadata(path)?.modified();
        let inputs = format!("{:?} {:?}", modified(&module)?, modified(&std::env::current_exe()?)?);
        if fs::read_to_string(&stamp).ok().as_ref() != Some(&inputs) {
            recreate(&out)?;
            work(&module, &out)?;
            fs::write(stamp, inputs)?;
        }
        Files::read(&out)
    }

    fn bind(&self, module: &Path, out: &Path, options: &[&str]) -> Result<()> {
        let mut bindgen = command("wasm-bindgen --no-typescript");
        bindgen.args(["--target", self.glue, "--out-name", self.name]).args(options);
        bindgen.arg("--out-dir").arg(out).arg(module).run()
    }
}

/// Writes the on-demand module and the script that links it in, and returns the main module that is left. That
/// keeps its function names, for finding out what takes up room.
fn split(module: &Path, out: &Path) -> Result<PathBuf> {
    let (bytes, main, glue) = (fs::read(module)?, module.with_extension("main.wasm"), format!("./{}.js", PAGE.name));
    let mut options = wasm_split_cli_support::Options::new(&bytes);
    options.output_dir = out;
    options.main_out_path = &main;
    options.main_module = &glue;
    // GitHub Pages hides the default name, which starts with an underscore.
    options.link_name = "./split.js";
    wasm_split_cli_support::transform(options).map_err(|error| anyhow!("could not split the page: {error:?}"))?;

    // Streaming fails on hosts that do not label modules as application/wasm.
    let script = fs::read_to_string(out.join("split.js"))?;
    let streaming = "WebAssembly.instantiateStreaming(src, imports)";
    ensure!(script.contains(streaming), "the splitter's script no longer contains `{streaming}`");
    let buffered = "WebAssembly.instantiate(await (await src).arrayBuffer(), imports)";
    fs::write(out.join("split.js"), script.replace(streaming, buffered))?;
    Ok(main)
}

fn optimise(folder: &Path, level: &str) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "wasm") {
            let mut wasm_opt = command("wasm-opt --strip-debug --strip-producers");
            wasm_opt.arg(level).args(FEATURES).arg(&path).arg("--output").arg(&path).run()?;
        }
    }
    Ok(())
}
