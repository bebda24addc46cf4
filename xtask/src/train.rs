//! `cargo xtask train GAME [ARGS]`

use std::process::Command;

use crate::cargo;

pub(crate) fn run(args: &[String]) -> anyhow::Result<()> {
    cargo::hand_over(
        Command::new(cargo::build(cargo::root(), "release", &["--package", "train"])?).args(args),
    )
}
