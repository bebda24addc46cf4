//! Building and running programs.

use std::env;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// The top of the workspace.
pub(crate) fn root() -> &'static Path {
    let own_folder = Path::new(env!("CARGO_MANIFEST_DIR"));
    own_folder.parent().unwrap_or(own_folder)
}

pub(crate) fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
}

/// Builds the one binary that these flags select, with progress on standard error,
/// and returns its path.
pub(crate) fn build(folder: &Path, profile: &str, flags: &[&str]) -> Result<String> {
    let mut command = cargo();
    command.current_dir(folder).args(["build", "--profile", profile]).args(flags);
    product(&mut command, r#""executable":""#)
}

/// Runs a build, and returns the path after the last `key` in its messages.
pub(crate) fn product(build: &mut Command, key: &str) -> Result<String> {
    let messages = output(build.arg("--message-format=json-render-diagnostics"))?;
    let path = messages.rsplit_once(key).and_then(|(_, rest)| rest.split_once('"'));
    Ok(path.context("cargo built no program")?.0.replace(r"\\", r"\"))
}

/// The optimised `boardgames` binary.
pub(crate) fn boardgames() -> Result<String> {
    build(root(), "release", &["--package", "cli"])
}

/// The standard output of a command that has to succeed.
pub(crate) fn output(command: &mut Command) -> Result<String> {
    let name = command.get_program().to_string_lossy().into_owned();
    let done =
        command.stderr(Stdio::inherit()).output().with_context(|| format!("can't run {name}"))?;
    ensure!(done.status.success(), "{name} failed ({})", done.status);
    Ok(String::from_utf8_lossy(&done.stdout).into_owned())
}

pub(crate) fn succeed(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("can't run {command:?}"))?;
    ensure!(status.success(), "{command:?} failed ({status})");
    Ok(())
}

/// Hands the terminal and the exit status over to the command. Returns only if it can't start.
pub(crate) fn hand_over(command: &mut Command) -> Result<()> {
    #[cfg(unix)]
    let error = std::os::unix::process::CommandExt::exec(command);
    #[cfg(not(unix))]
    let error = match command.status() {
        Ok(status) => std::process::exit(status.code().unwrap_or(1)),
        Err(error) => error,
    };
    Err(error).with_context(|| format!("can't run {}", command.get_program().display()))
}
