//! The player's results, which outlast their saves.

use std::fs;
use std::io::Write;

use serde_json::{Value, json};

use crate::support::home::Home;

const VERSION_1: &str = include_str!("fixtures/v1/progress.json");
const AGAINST_LEVEL_3: &str = "play ttt --level 3 --seed 1";

/// The games of ttt that were played, won, drawn and lost, and the level to try next.
fn counts(home: &Home) -> Value {
    let ttt: Value = home.output("progress ttt --json", "").parse().unwrap();
    ["played", "won", "drawn", "lost", "suggested_level"].map(|field| ttt[field].clone()).into()
}

/// A game that X won, as the first release saved it.
fn old_save([first, second]: [&str; 2]) -> String {
    format!(
        "(;FF[4]GM[4]SZ[3]RU[3 in a row]PB[{first}]PW[{second}]XT[BoardgamesSave:1][BoardgamesGame:ttt]\
         [FirstSeat:human][SecondSeat:level:2]RE[B+];B[bb];W[ba];B[aa];W[ab];B[cc])"
    )
}

#[test]
fn a_new_player_has_a_line_for_each_game_and_no_file() {
    let home = Home::new();
    assert_eq!(home.output("progress --json", "").lines().count(), 5);
    assert_eq!(counts(&home), json!([0, 0, 0, 0, 5]));
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn a_game_counts_once_however_it_is_finished_again_and_outlasts_its_save() {
    let home = Home::new();
    let out = home.output(AGAINST_LEVEL_3, "b2\nresign\nyes\nundo\nresign\nyes\n");
    assert!(out.contains("Try level 3 next."), "{out}");
    let path = home.games()[0]["path"].as_str().unwrap().to_owned();
    let copy = home.put("copy.sgf", fs::read(&path).unwrap());
    home.output("play ttt --resume", "undo\nundo\na1\nresign\nyes\n");
    home.output(&format!("play ttt --open '{}'", copy.display()), "undo\nresign\nyes\n");
    home.output("play ttt --second human", "b2\nresign\nyes\n");
    assert_eq!(counts(&home), json!([1, 0, 0, 1, 3]));
    assert!(home.output(AGAINST_LEVEL_3, "resign\nyes\n").contains("Try level 2 next."));
    fs::remove_dir_all(home.path().join("saves")).unwrap();
    assert_eq!(counts(&home), json!([2, 0, 0, 2, 2]));
}

#[test]
fn help_is_noted_and_stays_with_the_save() {
    for (before, helped) in [("b2\n", "0"), ("b2\nundo\nb2\n", "1"), ("eval\nb2\n", "1")] {
        let home = Home::new();
        home.output(AGAINST_LEVEL_3, before);
        let out = home.output("play ttt --resume", "resign\nyes\nprogress\n");
        let row = out.lines().find(|line| line.starts_with("level 3")).unwrap();
        assert_eq!(Vec::from_iter(row.split_whitespace().skip(2)), ["0", "0", "1", helped]);
    }
}

#[test]
fn saves_of_the_first_release_count_but_a_record_of_other_people_does_not() {
    let home = Home::new();
    let own = old_save(["human", "computer, level 2"]);
    let path = home.put("saves/ttt-20261225-063819-0001.sgf", &own);
    home.put("saves/bin/ttt-20261225-063819-0002.sgf", &own);
    home.put("saves/ttt-20261225-063819-0003.sgf", old_save(["Ann", "Bo"]));
    home.output(&format!("play ttt --open '{}'", path.display()), "undo\nresign\nyes\n");
    let record = home.put("export.sgf", "(;FF[4]GM[4]SZ[3]RU[3 in a row]RE[B+];B[bb])");
    home.output(&format!("play ttt --open '{}'", record.display()), "save\n");
    assert_eq!(counts(&home), json!([2, 2, 0, 0, 3]));
}

#[test]
fn each_way_to_review_a_game_gives_its_accuracy() {
    for way in 0..3 {
        let home = Home::new();
        let path = home.put("saves/ttt-1.sgf", old_save(["human", "computer, level 2"]));
        match way {
            0 => home.output("play ttt --resume", "review\n"),
            1 => home.output(&format!("review ttt '{}'", path.display()), ""),
            _ => home.output("progress --review", ""),
        };
        let ttt: Value = home.output("progress ttt --json", "").parse().unwrap();
        assert_eq!((&ttt["played"], &ttt["accuracy"]), (&json!(1), &json!([100.0])), "{way}");
    }
}

#[test]
fn programs_that_finish_together_lose_no_game() {
    let home = Home::new();
    let mut children = Vec::from_iter((0..4).map(|_| home.spawn(AGAINST_LEVEL_3)));
    for child in &mut children {
        child.stdin.take().unwrap().write_all(b"resign\nyes\n").unwrap();
    }
    for child in children {
        assert!(child.wait_with_output().unwrap().status.success());
    }
    fs::remove_dir_all(home.path().join("saves")).unwrap();
    assert_eq!(counts(&home), json!([4, 0, 0, 4, 2]));
}

#[test]
fn a_file_of_version_1_opens_whole() {
    let home = Home::new();
    // As an editor on Windows leaves it.
    home.put("progress.json", format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n")));
    assert_eq!(counts(&home), json!([1, 0, 1, 0, 5]));
    let out = home.output("progress chess --ascii", "");
    for part in ["2 games: 1 won, 0 drawn, 1 lost. Try level 4", "75% on average", "50% |########"]
    {
        assert!(out.contains(part), "{part}: {out}");
    }
    assert_eq!(coach::History::parse(VERSION_1).unwrap().to_text(), VERSION_1);
}

#[test]
fn a_damaged_or_newer_file_is_named_and_left_as_it_is() {
    let newer = VERSION_1.replace("\"version\":1", "\"version\":2");
    for (text, cause) in [(&VERSION_1[..99], "damaged"), (&newer, "version 2")] {
        let home = Home::new();
        let path = home.put("progress.json", text);
        for done in [home.run(AGAINST_LEVEL_3, "resign\nyes\n"), home.run("progress", "")] {
            assert!(done.status == Some(0) && done.err.contains(cause), "{done:?}");
        }
        assert_eq!(counts(&home), json!([1, 0, 0, 1, 3]));
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}
