//! `cargo xtask play GAME [ARGS]` and `cargo xtask serve [ARGS]`

use std::process::Command;

use crate::cargo;

pub(crate) fn run(command: &str, args: &[String]) -> anyhow::Result<()> {
    cargo::hand_over(Command::new(cargo::boardgames()?).arg(command).args(args))
}
