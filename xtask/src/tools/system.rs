//! Programs that come from the system's package manager.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::shell::{Run, command, find};

/// A program, and its package in each package manager.
pub struct SystemProgram {
    /// The environment variable that can hold its path.
    pub variable: &'static str,
    /// The names that it goes by on `PATH`, or its usual full paths.
    names: &'static [&'static str],
    apt: &'static str,
    dnf: &'static str,
    pacman: &'static str,
    brew: &'static str,
}

pub const CHROMIUM: SystemProgram = SystemProgram {
    variable: "CHROMIUM",
    names: &[
        "chromium",
        "chromium-browser",
        "google-chrome",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        "C:/Program Files/Google/Chrome/Application/chrome",
    ],
    apt: "chromium",
    dnf: "chromium",
    pacman: "chromium",
    brew: "--cask google-chrome",
};

pub const CHROMEDRIVER: SystemProgram = SystemProgram {
    variable: "CHROMEDRIVER",
    names: &["chromedriver"],
    apt: "chromium-driver",
    dnf: "chromedriver",
    pacman: "chromium",
    brew: "--cask chromedriver",
};

pub const FIREFOX: SystemProgram = SystemProgram {
    variable: "FIREFOX",
    names: &[
        "firefox-esr",
        "firefox",
        "/Applications/Firefox.app/Contents/MacOS/firefox",
        "C:/Program Files/Mozilla Firefox/firefox",
    ],
    apt: "firefox-esr",
    dnf: "firefox",
    pacman: "firefox",
    brew: "--cask firefox",
};

pub const CADICAL: SystemProgram = SystemProgram {
    variable: "CADICAL",
    names: &["cadical"],
    apt: "cadical",
    dnf: "cadical",
    pacman: "cadical",
    brew: "cadical",
};

pub const NPM: SystemProgram =
    SystemProgram { variable: "NPM", names: &["npm"], apt: "npm", dnf: "npm", pacman: "npm", brew: "node" };

impl SystemProgram {
    /// The program's path. If it is missing it is installed where that needs no password; elsewhere the error gives
    /// the command to run.
    pub fn locate(&self) -> Result<PathBuf> {
        if let Some(path) = self.installed() {
            return Ok(path);
        }
        let (name, variable) = (self.names[0], self.variable);
        let steps =
            self.install_steps().with_context(|| format!("install {name}, or set {variable} to its full path"))?;
        let advice = || format!("{name} is missing. Install it with:\n\n    {}\n", steps.join(" && "));
        for step in &steps {
            let unattended = step.replacen("sudo ", "sudo --non-interactive ", 1);
            command(&unattended).env("DEBIAN_FRONTEND", "noninteractive").run().with_context(advice)?;
        }
        self.installed().with_context(advice)
    }

    fn installed(&self) -> Option<PathBuf> {
        env::var_os(self.variable).map(PathBuf::from).or_else(|| self.names.iter().find_map(|name| find(name)))
    }

    fn install_steps(&self) -> Option<Vec<String>> {
        let is_root = command("id -u").read().is_ok_and(|id| id == "0");
        let sudo = if is_root { "" } else { "sudo " };
        let apt = format!("{sudo}apt-get install -y --no-install-recommends {}", self.apt);
        let managers = [
            ("apt-get", vec![format!("{sudo}apt-get update"), apt]),
            ("dnf", vec![format!("{sudo}dnf install -y {}", self.dnf)]),
            ("pacman", vec![format!("{sudo}pacman -S --needed --noconfirm {}", self.pacman)]),
            ("brew", vec![format!("brew install {}", self.brew)]),
        ];
        managers.into_iter().find(|(manager, _)| find(manager).is_some()).map(|(_, steps)| steps)
    }
}
