//! `cargo xtask e2e [engines|browser]`

use std::fs;
use std::process::Command;

use anyhow::{Result, bail};

use crate::cargo::{self, succeed};
use crate::{site, tools};

/// Each opponent's variable, its program and its Debian package.
const OPPONENTS: [(&str, &str, &str); 2] =
    [("STOCKFISH", "stockfish", "stockfish"), ("GTP_RHINO", "gtp-rhino", "grhino")];

pub(crate) fn run(args: &[String]) -> Result<()> {
    match args {
        [] => engines().and_then(|()| browser()),
        [part] if part == "engines" => engines(),
        [part] if part == "browser" => browser(),
        _ => bail!("usage: cargo xtask e2e [engines|browser]"),
    }
}

fn engines() -> Result<()> {
    let (folder, interpreter) = (cargo::root().join("tests/e2e"), tools::python()?);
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
        command.env(variable, tools::program(variable, program, package)?);
    }
    succeed(command.env("BOARDGAMES", cargo::boardgames()?))
}

fn browser() -> Result<()> {
    let mut generator = cargo::cargo();
    generator.current_dir(cargo::root()).args(["run", "--package", "web", "--example", "types"]);
    let types = cargo::output(generator.args(["--features", "typescript"]))?;
    fs::write(cargo::root().join("crates/app/web/page/types.d.ts"), types)?;
    let (site, firefox) = (site::find()?, tools::program("FIREFOX", "firefox-esr", "firefox-esr")?);
    succeed(&mut tools::browser_script("lint")?)?;
    for browser in ["chromium", "firefox"] {
        for back_end in ["serve", "site"] {
            let mut tests = tools::browser_script("test")?;
            tests.env("BROWSER", browser).env("BACK_END", back_end);
            succeed(tests.env("SITE", &site).env("FIREFOX", &firefox))?;
        }
    }
    Ok(())
}
