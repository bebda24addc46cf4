//! `cargo xtask site`

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, thread};

use anyhow::{Context, Result, ensure};

use crate::cargo::{self, succeed};
use crate::licences;

const TARGET: &str = "wasm32-unknown-unknown";
/// Each is a feature of the package, and has a profile.
const MODULES: [(&str, &str); 3] =
    [("engine", "site-engine"), ("host", "site"), ("unpacker", "site")];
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
    let root = cargo::root();
    let library = ["--print", "target-libdir", "--target", TARGET];
    let library = cargo::output(Command::new("rustc").args(library))?;
    ensure!(fs::exists(library.trim())?, "the site needs: rustup target add {TARGET}");
    let modules = root.join("target/site-modules");
    fs::create_dir_all(&modules)?;
    // Link-time optimisation has one thread, so the two profiles are built side by side.
    let [engine, others @ ..] = MODULES;
    let built = |module| build_module(module, &modules);
    thread::scope(|scope| {
        let engine = scope.spawn(|| built(engine));
        others.into_iter().try_for_each(built)?;
        engine.join().ok().context("can't build the site")?
    })?;
    let packer = cargo::build(
        root,
        "dev",
        &["--locked", "-p", "site", "--bin", "pack", "--features", "pack"],
    )?;

    let site = root.join("target/site");
    if site.exists() {
        fs::remove_dir_all(&site)?;
    }
    succeed(Command::new(packer).arg(modules).arg(&site))?;
    let own = ["LICENSE-MIT", "LICENSE-APACHE"].map(|name| fs::read_to_string(root.join(name)));
    let own = own.into_iter().collect::<Result<Vec<_>, _>>()?.join("\n");
    fs::write(
        site.join("licences.txt"),
        format!("{own}\n{}", licences::notices(&PACKAGE, TARGET)?),
    )?;
    Ok(site)
}

fn build_module((name, profile): (&str, &str), folder: &Path) -> Result<()> {
    let mut command = cargo::cargo();
    command.current_dir(cargo::root()).args(["build", "--lib"]).args(PACKAGE);
    command.args(["--features", name, "--profile", profile]);
    // The messages of panics would otherwise publish the folders of whoever built it.
    let home = std::env::home_dir().unwrap_or_default();
    let flags = format!("{FLAGS}\x1f--remap-path-prefix={}=~", home.display());
    command.env("CARGO_ENCODED_RUSTFLAGS", flags);
    let module =
        cargo::product(&mut command, r#""filenames":[""#).context("can't build the site")?;
    fs::copy(module, folder.join(format!("{name}.wasm")))?;
    Ok(())
}
