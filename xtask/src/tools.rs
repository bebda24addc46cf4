//! Programs that tests and benchmarks need, installed when they are missing.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};

use crate::cargo::{self, succeed};

/// Where a program is: as its variable says, or on the PATH, after installing its Debian package if need be.
pub(crate) fn program(variable: &str, name: &str, package: &str) -> Result<PathBuf> {
    let find = || {
        let path = env::var_os("PATH").unwrap_or_default();
        let folders = env::split_paths(&path).chain([Path::new("/usr/games").to_owned()]);
        let on_path = folders.map(|folder| folder.join(name)).find(|file| file.is_file());
        env::var_os(variable).map(PathBuf::from).or(on_path)
    };
    let advice = || format!("{name} is missing; install {package}, or name it in {variable}");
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

/// The interpreter of a virtual environment with the requirements of `e2e`.
pub(crate) fn python() -> Result<PathBuf> {
    let (venv, list) =
        (cargo::root().join("target/venv"), cargo::root().join("tests/e2e/requirements.txt"));
    let python = venv.join(if cfg!(windows) { "Scripts/python" } else { "bin/python" });
    install_from(&list, &venv, &python, || {
        succeed(Command::new("python3").args(["-m", "venv", "--clear"]).arg(&venv))?;
        succeed(Command::new(&python).args(["-m", "pip", "install", "--quiet", "-r"]).arg(&list))
    })?;
    Ok(python)
}

/// What runs a script of `tests/e2e/browser/package.json`, with Chromium and the optimised binary.
pub(crate) fn browser_script(script: &str) -> Result<Command> {
    let (folder, npm) = (cargo::root().join("tests/e2e/browser"), program("NPM", "npm", "npm")?);
    let modules = folder.join("node_modules");
    install_from(&folder.join("package-lock.json"), &modules, &modules.join(".bin"), || {
        succeed(Command::new(&npm).current_dir(&folder).args(["ci", "--no-audit", "--no-fund"]))
    })?;
    let mut command = Command::new(&npm);
    command.env("CHROMIUM", program("CHROMIUM", "chromium", "chromium")?);
    command.env("BOARDGAMES", cargo::boardgames()?);
    command.current_dir(&folder).args(["run", script]);
    Ok(command)
}

/// Installs into a folder, unless `product` is there and comes from this very list of packages.
fn install_from(
    list: &Path,
    folder: &Path,
    product: &Path,
    install: impl FnOnce() -> Result<()>,
) -> Result<()> {
    let (wanted, receipt) = (fs::read(list)?, folder.join(".installed"));
    if !fs::read(&receipt).is_ok_and(|installed| installed == wanted) || !product.exists() {
        install()?;
        fs::write(receipt, wanted)?;
    }
    Ok(())
}
