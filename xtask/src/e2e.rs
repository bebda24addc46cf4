//! `cargo xtask e2e [TEST...]`

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::cargo;

/// Each opponent's variable, its program and its Debian package.
const OPPONENTS: [(&str, &str, &str); 2] =
    [("STOCKFISH", "stockfish", "stockfish"), ("GTP_RHINO", "gtp-rhino", "grhino")];

pub(crate) fn run(tests: &[String]) -> Result<()> {
    let (folder, interpreter) = (cargo::root().join("e2e"), python_with_requirements()?);
    let python = |args: &[&str]| {
        let mut command = Command::new(&interpreter);
        command.current_dir(&folder).arg("-m").args(args);
        command
    };
    for lint in [&["ruff", "format", "--check"][..], &["ruff", "check"], &["mypy", "."]] {
        succeed(&mut python(lint))?;
    }
    let mut command = python(&["unittest", "--verbose"]);
    for (variable, program, package) in OPPONENTS {
        command.env(variable, opponent(program, package)?);
    }
    succeed(command.env("BOARDGAMES", cargo::boardgames()?).args(tests))
}

/// The interpreter of a virtual environment, which is made anew when the requirements change.
fn python_with_requirements() -> Result<PathBuf> {
    let (venv, list) =
        (cargo::root().join("target/venv"), cargo::root().join("e2e/requirements.txt"));
    let python = venv.join(if cfg!(windows) { "Scripts/python" } else { "bin/python" });
    let (wanted, installed) = (fs::read(&list)?, venv.join("requirements.txt"));
    if !fs::read(&installed).is_ok_and(|installed| installed == wanted) || !python.exists() {
        succeed(Command::new("python3").args(["-m", "venv", "--clear"]).arg(&venv))?;
        succeed(Command::new(&python).args(["-m", "pip", "install", "--quiet", "-r"]).arg(&list))?;
        fs::write(installed, wanted)?;
    }
    Ok(python)
}

/// Where the program is, after installing its package if it is missing.
fn opponent(program: &str, package: &str) -> Result<PathBuf> {
    let find = || {
        let path = env::var_os("PATH").unwrap_or_default();
        let folders = env::split_paths(&path).chain([Path::new("/usr/games").to_owned()]);
        folders.map(|folder| folder.join(program)).find(|file| file.is_file())
    };
    let advice = || format!("{program} is missing; put it on the PATH, or install {package}");
    if find().is_none() {
        let is_root = cargo::output(Command::new("id").arg("-u"))?.trim() == "0";
        for args in [&["update"][..], &["install", "--yes", "--no-install-recommends", package]] {
            let mut command = Command::new(if is_root { "apt-get" } else { "sudo" });
            succeed(command.args((!is_root).then_some("apt-get")).args(args))
                .with_context(advice)?;
        }
    }
    find().with_context(advice)
}

fn succeed(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("can't run {command:?}"))?;
    ensure!(status.success(), "{command:?} failed ({status})");
    Ok(())
}
