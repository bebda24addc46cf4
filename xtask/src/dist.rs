//! `cargo xtask dist`

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::cargo::{self, succeed};
use crate::licences;

const PACKAGE: [&str; 5] = ["--locked", "--package", "cli", "--features", "manuals"];
/// Under these names the binary is an engine, for GUIs that pass no arguments.
const ENGINE_NAMES: [&str; 7] = [
    "boardgames-uci",
    "boardgames-gomocup",
    "pbrain-boardgames",
    "boardgames-gtp",
    "boardgames-nboard",
    "boardgames-hub",
    "boardgames-hub-pydraughts",
];

pub(crate) fn run(args: &[String]) -> Result<()> {
    ensure!(args.is_empty(), "usage: cargo xtask dist");
    let root = cargo::root();
    let built = cargo::build(root, "dist", &PACKAGE)?;
    let name = format!("boardgames-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let dist = root.join("target/dist");
    let (folder, archive) = (dist.join(&name), format!("{name}.tar.gz"));
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    let [bin, docs] = ["bin", "docs"].map(|part| folder.join(part));
    [&bin, &docs].into_iter().try_for_each(fs::create_dir_all)?;

    let binary = bin.join(format!("boardgames{EXE_SUFFIX}"));
    copy(Path::new(&built), &binary)?;
    // Hard links work wherever one of them is moved to, and tar keeps a single copy.
    for name in ENGINE_NAMES {
        fs::hard_link(&binary, bin.join(format!("{name}{EXE_SUFFIX}")))?;
    }
    succeed(Command::new(&binary).arg("manuals").arg(folder.join("share")))?;
    for file in ["README.md", "CHANGELOG.md", "LICENSE-MIT", "LICENSE-APACHE"] {
        copy(&root.join(file), &folder.join(file))?;
    }
    for page in fs::read_dir(root.join("docs"))? {
        let page = page?;
        copy(&page.path(), &docs.join(page.file_name()))?;
    }
    fs::write(folder.join("LICENSE-THIRD-PARTY"), licences::notices(&PACKAGE, "host-tuple")?)?;

    succeed(Command::new("tar").current_dir(&dist).args(["-czf", &archive, &name]))?;
    fs::remove_dir_all(&folder)?;
    println!("{}", dist.join(archive).display());
    Ok(())
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    fs::copy(from, to).map(drop).with_context(|| format!("can't copy {}", from.display()))
}
