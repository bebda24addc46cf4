//! `--resume`

use std::fs;

use serde_json::Value;
use tempfile::NamedTempFile;

use super::{file_of, games, path};
use crate::support::binary::{json, run};

const MATCH: [&str; 6] = ["match", "ttt", "greedy", "random", "--shuffle=2", "--margin=1m"];

fn resumed(file: &NamedTempFile, args: &[&str]) -> Value {
    json(&[&MATCH, args, &["--resume", path(file)]].concat())
}

#[test]
fn a_match_in_parts_is_the_whole_match_and_plays_no_game_twice() {
    let (file, out) = (file_of(""), file_of(""));
    let first = resumed(&file, &["--games=5", "--out", path(&out)]);
    let rest = resumed(&file, &["--games=12", "--concurrency=2", "--out", path(&out)]);
    let seed = first["seed"].to_string();
    assert_eq!(rest, json(&[&MATCH[..], &["--games=12", "--seed", &seed]].concat()));
    assert_eq!(run(&["replay", "ttt", path(&out), "--json"], "").out.lines().count(), 12);
    assert_eq!(resumed(&file, &["--games=12"]), rest);
}

#[test]
fn version_1_is_read_with_its_gaps_and_forfeits_however_it_was_saved() {
    let clean = include_str!("../fixtures/v1/match.txt");
    let saved = [
        clean.to_owned(),
        format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        format!("{clean}5 2"),
    ];
    let standings = saved.map(|text| {
        let file = file_of(text);
        let standing = resumed(&file, &["--games=6"]);
        assert_eq!(fs::read_to_string(&file).unwrap().lines().count(), 3 + 6);
        standing
    });
    assert!(standings.iter().all(|standing| *standing == standings[0]));
    assert_eq!((games(&standings[0]), &standings[0]["forfeits"]), (6, &serde_json::json!([1, 0])));
}

#[test]
fn another_matchs_file_or_a_damaged_one_is_refused_and_left_alone() {
    let clean = include_str!("../fixtures/v1/match.txt");
    for (text, arg, cause) in [
        (clean.to_owned(), "--seed=8", "another match: 'seed 7', not 'seed 8'"),
        (clean.to_owned(), "--depth=2", "another match"),
        (clean.to_owned(), "--size=4", "another match"),
        (format!("{clean}2 1 0 5\n"), "--games=6", "'2 1 0 5' is no new game"),
        (format!("{clean}9 3 0 5\n"), "--games=6", "no new game"),
        ("[Event \"Match\"]".to_owned(), "--games=6", "doesn't begin with"),
    ] {
        let file = file_of(&text);
        let done = run(&[&MATCH[..], &[arg, "--resume", path(&file)]].concat(), "");
        assert!(done.status == Some(1) && done.err.contains(cause), "{done:?}");
        assert_eq!(fs::read_to_string(&file).unwrap(), text);
    }
}
