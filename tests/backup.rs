//! `export` and `import`: all that is stored, as one file.

use std::collections::BTreeMap;
use std::fs;

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::binary::Run;
use crate::support::home::Home;
use crate::support::runner;

const VERSION_1: &str = include_str!("fixtures/v1/backup.json");
const SAVE: &str = "[BoardgamesSave \"1\"]\n[BoardgamesGame \"chess\"]\n[FirstSeat \"human\"]\n\
    [SecondSeat \"human\"]\n\n1. e4 *\n";

fn import(home: &Home, backup: impl AsRef<[u8]>) -> Run {
    let folder = Home::new();
    home.run(&format!("import '{}'", folder.put("in", backup).display()), "")
}

fn export(home: &Home) -> String {
    let folder = Home::new();
    home.output(&format!("export '{}/out'", folder.path().display()), "");
    fs::read_to_string(folder.path().join("out")).unwrap()
}

/// The text of each file in a backup.
fn files(backup: &str) -> BTreeMap<String, String> {
    let backup: Value = backup.parse().unwrap();
    let text = |file: &Value, field: &str| file[field].as_str().unwrap().to_owned();
    backup["files"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| (text(it, "name"), text(it, "text")))
        .collect()
}

fn backup_of(files: &[(&str, &str)]) -> String {
    let files = files.iter().map(|(name, text)| json!({"name": name, "modified": 0, "text": text}));
    json!({"boardgames_backup": 1, "files": Vec::from_iter(files)}).to_string()
}

#[test]
fn version_1_comes_in_whole_however_it_was_saved_and_only_once() {
    let utf16 = format!("\u{feff}{VERSION_1}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [
        VERSION_1.into(),
        format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n")).into_bytes(),
        utf16,
    ] {
        let home = Home::new();
        assert!(import(&home, &bytes).out.starts_with("Added 9 saves"));
        let (mut found, mut expected) = (files(&export(&home)), files(VERSION_1));
        // The deck has taken in the starter puzzles too.
        let [deck, own] = [&mut found, &mut expected].map(|it| it.remove("deck.json").unwrap());
        let card = |line: &str| line.trim_end_matches(',').to_owned();
        assert!(own.lines().all(|line| deck.lines().any(|it| card(it) == card(line))));
        assert_eq!(found, expected);
        assert_eq!(import(&home, &bytes).out, "Added 0 saves, 0 puzzles and 0 results.\n");
    }
}

#[test]
fn nothing_that_is_here_is_replaced() {
    let (home, longer) = (Home::new(), SAVE.replace("e4", "e4 e5"));
    home.put("saves/chess-1.pgn", &longer);
    home.put("settings.toml", "theme = 'ocean'");
    let backup = backup_of(&[("saves/chess-1.pgn", SAVE), ("settings.toml", "theme = 'wood'")]);
    assert!(import(&home, backup).out.ends_with("The settings here stay as they are.\n"));
    assert_eq!(home.saved_moves(), ["e4 e5", "e4"]);
    assert_eq!(files(&export(&home))["settings.toml"], "theme = 'ocean'");
    let refused = home.run(&format!("export '{}'", home.put("mine", "mine").display()), "");
    assert!(refused.err.contains("exists already"), "{refused:?}");
}

#[test]
fn what_is_unfit_is_named_and_costs_no_other_file() {
    let beside_a_save = |name, text| backup_of(&[(name, text), ("saves/chess-1.pgn", SAVE)]);
    for (backup, cause, saves) in [
        (SAVE.to_owned(), "no backup", 0),
        (VERSION_1[..VERSION_1.len() / 2].to_owned(), "damaged", 0),
        (VERSION_1.replacen(":1,", ":2,", 1), "version 2", 0),
        (beside_a_save("deck.json", "{}"), "'deck.json' is left out: it is damaged", 1),
        (beside_a_save("trusted-engines", ""), "keeps no such file", 1),
        (beside_a_save("saves/go-1.sgf", ""), "no save of a game", 1),
    ] {
        let home = Home::new();
        let done = import(&home, backup);
        assert!(done.status == Some(1) && done.err.contains(cause), "{done:?}");
        assert_eq!([home.games().len(), fs::read_dir(home.path()).unwrap().count()], [saves; 2]);
    }
}

#[test]
fn whatever_a_save_is_named_it_lands_among_the_saves() {
    let names = "(\\.\\./|/|[a-z\\\\:é ]{0,3}){0,3}chess[-/\\\\:é .]{1,3}\\.pgn";
    let names = proptest::string::string_regex(names).unwrap();
    let checked = runner(24).run(&names, |name| {
        let home = Home::new();
        let done = import(&home, backup_of(&[(&format!("saves/{name}"), SAVE)]));
        prop_assert_eq!(home.games().len(), usize::from(done.status == Some(0)), "{:?}", done);
        Ok(())
    });
    checked.unwrap();
}
