//! Holds the table of crates in `docs/architecture.md` true.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

const GAMES: [&str; 5] = ["checkers", "chess", "gomoku", "othello", "ttt"];

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Each package of the workspace, with its dependencies other than those of tests.
fn dependencies() -> BTreeMap<String, Vec<String>> {
    let args = ["metadata", "--format-version=1", "--no-deps", "--offline"];
    let output = Command::new(env!("CARGO")).args(args).current_dir(root()).output().unwrap();
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    let name = |item: &Value| item["name"].as_str().unwrap().to_owned();
    let packages = metadata["packages"].as_array().unwrap().iter().map(|package| {
        let all = package["dependencies"].as_array().unwrap().iter();
        (name(package), all.filter(|dependency| dependency["kind"] != "dev").map(name).collect())
    });
    packages.collect()
}

/// The "May depend on" column of the table, by crate.
fn documented() -> BTreeMap<String, String> {
    let page = fs::read_to_string(root().join("docs/architecture.md")).unwrap();
    let table = page.lines().skip_while(|line| !line.starts_with("| Crate |")).skip(2);
    let mut allowed = BTreeMap::new();
    for row in table.take_while(|line| line.starts_with('|')) {
        let cells: Vec<_> = row.split('|').collect();
        let may_use =
            cells[3].replace("the games", &GAMES.map(|game| format!("`{game}`")).concat());
        allowed.extend(
            cells[1].split('`').skip(1).step_by(2).map(|name| (name.into(), may_use.clone())),
        );
    }
    allowed
}

#[test]
fn each_crate_depends_only_on_what_the_table_allows() {
    let (actual, allowed) = (dependencies(), documented());
    assert!(actual.keys().eq(allowed.keys()), "{:?} against {:?}", actual.keys(), allowed.keys());
    for (name, uses) in &actual {
        for used in uses.iter().filter(|used| actual.contains_key(*used)) {
            let may_use = &allowed[name];
            assert!(
                may_use.trim() == "all" || may_use.contains(&format!("`{used}`")),
                "{name} uses {used}"
            );
        }
    }
}

#[test]
fn a_game_pulls_in_nothing_but_the_core_and_two_small_crates() {
    let actual = dependencies();
    for name in GAMES.into_iter().chain(["board-core"]) {
        for used in &actual[name] {
            assert!(
                ["board-core", "arrayvec", "bitflags"].contains(&used.as_str()),
                "{name} uses {used}"
            );
        }
    }
}
