//! Holds the crates to their layers.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

const GAMES: [&str; 5] = ["checkers", "chess", "gomoku", "othello", "ttt"];

/// A crate uses only those of earlier layers.
const LAYERS: [&[&str]; 11] = [
    &["board-core", "xtask"],
    &["engine-kit"],
    &["formats", "ai"],
    &["stones"],
    &GAMES,
    &["gameplay"],
    &["coach", "games", "protocols", "arena"],
    &["controller", "train"],
    &["runtime"],
    &["prompt", "tui", "web"],
    &["cli", "site"],
];

/// Each package of the workspace, with its dependencies other than those of tests, and whether each
/// is optional.
fn dependencies() -> BTreeMap<String, Vec<(String, bool)>> {
    let args = ["metadata", "--format-version=1", "--no-deps", "--offline"];
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let output = Command::new(env!("CARGO")).args(args).current_dir(root).output().unwrap();
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    let name = |item: &Value| item["name"].as_str().unwrap().to_owned();
    let packages = metadata["packages"].as_array().unwrap().iter().map(|package| {
        let all = package["dependencies"].as_array().unwrap().iter();
        let used = all.filter(|dependency| dependency["kind"] != "dev");
        (name(package), used.map(|it| (name(it), it["optional"] == true)).collect())
    });
    packages.collect()
}

fn layer(name: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&name))
}

#[test]
fn each_crate_uses_only_lower_layers_and_few_know_a_game() {
    for (name, uses) in dependencies() {
        let own = layer(&name).unwrap_or_else(|| panic!("{name} has no layer"));
        let may_know_games = ["games", "protocols", "train", "cli"].contains(&name.as_str());
        for (used, _) in uses {
            assert!(layer(&used).is_none_or(|it| it < own), "{name} uses {used}");
            assert!(may_know_games || !GAMES.contains(&used.as_str()), "{name} knows {used}");
        }
    }
}

#[test]
fn without_features_a_game_pulls_in_two_small_crates() {
    let (all, mut pending) = (dependencies(), GAMES.map(str::to_owned).to_vec());
    while let Some(name) = pending.pop() {
        match all.get(&name) {
            Some(uses) => pending.extend(uses.iter().filter(|it| !it.1).map(|it| it.0.clone())),
            None => assert!(["arrayvec", "bitflags"].contains(&name.as_str()), "{name}"),
        }
    }
}
