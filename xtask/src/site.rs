//! `cargo xtask site`

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::cargo::{self, succeed};
use crate::licences;

const TARGET: &str = "wasm32-unknown-unknown";
const PACKAGE: [&str; 5] = ["--locked", "--package", "site", "--target", TARGET];
/// The stack is as large as a searching thread's.
const FLAGS: &str = "-Ctarget-feature=+simd128\x1f-Clink-arg=-zstack-size=8388608";

pub(crate) fn run(args: &[String]) -> Result<()> {
    ensure!(args.is_empty(), "usage: cargo xtask site");
    println!("{}", build()?.display());
    Ok(())
}

/// The folder that `SITE` names, or else one that is built now.
pub(crate) fn find() -> Result<PathBuf> {
    std::env::var_os("SITE").map_or_else(build, |folder| Ok(std::path::absolute(folder)?))
}

fn build() -> Result<PathBuf> {
    let (root, mut command) = (cargo::root(), cargo::cargo());
    let library = ["--print", "target-libdir", "--target", TARGET];
    let library = cargo::output(Command::new("rustc").args(library))?;
    ensure!(fs::exists(library.trim())?, "the site needs: rustup target add {TARGET}");
    command.current_dir(root).args(["build", "--lib", "--profile", "wasm"]).args(PACKAGE);
    // The messages of panics would otherwise publish the folders of whoever built it.
    let home = std::env::home_dir().unwrap_or_default();
    let flags = format!("{FLAGS}\x1f--remap-path-prefix={}=~", home.display());
    command.env("CARGO_ENCODED_RUSTFLAGS", flags);
    let module =
        cargo::product(&mut command, r#""filenames":[""#).context("can't build the site")?;
    let packer = cargo::build(
        root,
        "dev",
        &["--locked", "-p", "site", "--bin", "pack", "--features", "pack"],
    )?;

    let site = root.join("target/site");
    if site.exists() {
        fs::remove_dir_all(&site)?;
    }
    succeed(Command::new(packer).arg(module).arg(&site))?;
    let own = ["LICENSE-MIT", "LICENSE-APACHE"].map(|name| fs::read_to_string(root.join(name)));
    let own = own.into_iter().collect::<Result<Vec<_>, _>>()?.join("\n");
    fs::write(
        site.join("licences.txt"),
        format!("{own}\n{}", licences::notices(&PACKAGE, TARGET)?),
    )?;
    Ok(site)
}
