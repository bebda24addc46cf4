//! `cargo xtask semver REVISION`

use std::env::consts::EXE_SUFFIX;
use std::process::Command;

use anyhow::{Result, bail};

use crate::cargo::{self, cargo, succeed};

/// Each stable crate, with the features that are part of its promise.
const STABLE: [(&str, &str); 7] = [
    ("board-core", "std"),
    ("checkers", "std,engine"),
    ("chess", "std,engine"),
    ("gomoku", "std,engine"),
    ("othello", "std,engine"),
    ("ttt", "std,engine"),
    ("ai", ""),
];

pub(crate) fn run(args: &[String]) -> Result<()> {
    let [revision] = args else { bail!("usage: cargo xtask semver REVISION") };
    let mut broken = Vec::new();
    for (package, features) in STABLE {
        let mut command = checker()?;
        command.current_dir(cargo::root()).args(["semver-checks", "--package", package]);
        // Whatever the version numbers say, a release may only add.
        command.args(["--baseline-rev", revision, "--release-type", "minor"]);
        command.arg("--only-explicit-features");
        if !features.is_empty() {
            command.args(["--features", features]);
        }
        if !command.status()?.success() {
            broken.push(package);
        }
    }
    if !broken.is_empty() {
        bail!("the check against {revision} failed for {}", broken.join(", "));
    }
    Ok(())
}

/// The user's own cargo-semver-checks, or else one that is installed under `target`.
fn checker() -> Result<Command> {
    const NAME: &str = "cargo-semver-checks";
    if Command::new(NAME).arg("--version").output().is_ok() {
        return Ok(Command::new(NAME));
    }
    let tools = cargo::root().join("target/tools");
    let program = tools.join(format!("bin/{NAME}{EXE_SUFFIX}"));
    if !program.exists() {
        // Optimising it would take far longer than the checks do.
        succeed(cargo().args(["install", "--locked", "--debug", NAME, "--root"]).arg(tools))?;
    }
    Ok(Command::new(program))
}
