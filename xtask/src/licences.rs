//! The licences of what goes into the binary or the site.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::cargo::{self, cargo};

/// Each asks for no more than that its notice goes with the binary.
const PERMISSIVE: [&str; 6] =
    ["MIT", "Apache-2.0", "BSD-3-Clause", "Unicode-3.0", "Zlib", "BSL-1.0"];

/// Every dependency of the package with its licence, and then their texts.
/// It fails if one of them is at odds with ours, or has no text.
pub(crate) fn notices(package: &[&str], target: &str) -> Result<String> {
    let query =
        |args: &[&[&str]]| cargo::output(cargo().current_dir(cargo::root()).args(args.concat()));
    let format = ["--edges", "normal,no-proc-macro", "--prefix", "none", "--format", "{p}|{l}|"];
    let tree = query(&[&["tree"], package, &format])?;
    let metadata = query(&[&[
        "metadata",
        "--locked",
        "--format-version=1",
        "--all-features",
        "--filter-platform",
        target,
    ]])?;
    // Our own packages show their folder in brackets.
    let rows = tree.lines().filter_map(|line| line.rsplit_once('|')?.0.split_once('|'));
    let rows = BTreeSet::from_iter(rows.filter(|(name, _)| !name.contains('(')));

    let mut notices = "boardgames contains these libraries.\n\n".to_owned();
    let mut users_by_text = BTreeMap::<String, Vec<&str>>::new();
    for (name, licence) in rows {
        ensure!(is_permissive(licence), "{name} has the licence {licence:?}, which we can't ship");
        notices += &format!("{name}: {licence}\n");
        let folder = folder_of(name, &metadata).with_context(|| format!("can't find {name}"))?;
        let texts = texts_in(&folder)?;
        ensure!(!texts.is_empty(), "{name} comes with no text of its licence");
        texts.into_iter().for_each(|text| users_by_text.entry(text).or_default().push(name));
    }
    for (text, users) in users_by_text {
        notices += &format!("\n{}\n{}\n\n{text}\n", "=".repeat(80), users.join(", "));
    }
    Ok(notices)
}

/// Whether each of the licences that apply together offers a permissive choice.
fn is_permissive(expression: &str) -> bool {
    expression.split(" AND ").all(|choices| {
        choices.split([' ', '/', '(', ')']).any(|choice| PERMISSIVE.contains(&choice))
    })
}

/// The source of a package that is named as in `anyhow v1.0.0`.
fn folder_of(package: &str, metadata: &str) -> Option<PathBuf> {
    let paths = metadata.split(r#""manifest_path":""#).skip(1);
    let manifests = paths.filter_map(|rest| Some(rest.split_once('"')?.0.replace(r"\\", r"\")));
    let mut folders = manifests.filter_map(|path| Some(Path::new(&path).parent()?.to_owned()));
    folders.find(|folder| folder.ends_with(package.replace(" v", "-")))
}

fn texts_in(folder: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        if path.is_file() && ["LICEN", "COPY", "NOTICE"].iter().any(|it| name.starts_with(it)) {
            texts.push(String::from_utf8_lossy(&fs::read(path)?).trim().to_owned());
        }
    }
    Ok(texts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_choice_needs_one_permissive_licence_and_a_combination_needs_all() {
        let good =
            ["MIT", "GPL-3.0 OR MIT", "Apache-2.0/MIT", "(MIT OR Apache-2.0) AND Unicode-3.0"];
        assert!(good.into_iter().all(is_permissive));
        assert!(!["", "GPL-3.0", "MIT AND MPL-2.0"].into_iter().any(is_permissive));
    }
}
