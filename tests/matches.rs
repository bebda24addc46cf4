//! `boardgames match`

mod mock;
mod openings;
mod out;
mod outsiders;
mod resume;

use serde_json::{Value, json};
use tempfile::NamedTempFile;

use crate::support::binary::{BINARY, json, output, run};

fn games(standing: &Value) -> u64 {
    ["wins", "draws", "losses"].iter().map(|key| standing[key].as_u64().unwrap()).sum()
}

fn file_of(content: impl AsRef<[u8]>) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, content).unwrap();
    file
}

fn path(file: &NamedTempFile) -> &str {
    file.path().to_str().unwrap()
}

/// The standing of a match that no clock decides, and its games as `replay` reads them.
fn play(game: &str, args: &[&str]) -> (Value, Vec<Value>) {
    let out = file_of("");
    let standing = json(&[&["match", game, "--margin=1m", "--out", path(&out)], args].concat());
    let replayed = output(&["replay", game, path(&out), "--json"], "");
    (standing, replayed.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
}

fn opening(game: &Value, plies: usize) -> String {
    let moves = game["moves"].as_array().unwrap()[..plies].iter();
    Vec::from_iter(moves.map(|mv| mv.as_str().unwrap())).join(" ")
}

#[test]
fn each_opening_is_played_with_both_colours_and_the_records_bear_out_the_score() {
    for game in ["checkers", "chess", "gomoku", "othello", "ttt"] {
        let (standing, records) = play(game, &["greedy", "random", "--games=6", "--seed=1"]);
        assert!(records.chunks(2).all(|pair| opening(&pair[0], 1) == opening(&pair[1], 1)));
        let won = |(record, side): &(&Value, &&str)| record["result"] == **side;
        let wins = records.iter().zip(["first", "second"].iter().cycle()).filter(won).count();
        assert_eq!((games(&standing), records.len(), &standing["wins"]), (6, 6, &json!(wins)));
        assert!(standing["elo"].is_f64() && standing["elo_error"].is_f64(), "{standing}");
    }
}

#[test]
fn a_seed_repeats_a_match_at_any_concurrency() {
    let args = ["match", "othello", "level:2", "greedy", "--games=12", "--seed=7", "--depth=2"];
    assert_eq!(json(&args), json(&[&args[..], &["--concurrency=3"]].concat()));
}

#[test]
fn each_player_keeps_its_own_limits_and_a_test_ends_when_it_is_decided() {
    let args = ["computer", "computer", "--depth=4", "--second-limit=nodes=1", "--hash=1"];
    let (standing, records) =
        play("othello", &[&args[..], &["--sprt=-50,200", "--seed=1"]].concat());
    assert!(standing["sprt"] == "H1" && records.len() < 100, "{standing}");
}

#[test]
fn a_test_between_players_who_repeat_their_games_is_given_up() {
    let args = [
        "match",
        "othello",
        "computer",
        "computer",
        "--depth=2",
        "--second-limit=nodes=1",
        "--hash=1",
    ];
    let done =
        run(&[&args[..], &["--shuffle=0", "--moves=f5d6", "--sprt=0,50", "--json"]].concat(), "");
    let standing: Value = serde_json::from_str(&done.out).unwrap();
    assert_eq!(
        (&standing["sprt"], &standing["repeats"]),
        (&json!(null), &json!(games(&standing) - 2))
    );
    assert!(done.err.contains("only repeat their games") && games(&standing) < 50, "{done:?}");
}

#[test]
fn a_match_may_start_after_a_draw_that_nobody_claimed_and_ends_at_the_next() {
    let moves = "--moves=Nc3 Nc6 Nb1 Nb8 Nc3 Nc6 Nb1 Nb8";
    let (_, records) = play("chess", &["random", "random", "--games=1", &format!("{moves} d4")]);
    assert!(opening(&records[0], 9).ends_with("Nb8 d4"));
    assert_eq!(records[0]["tags"]["Termination"], "normal");
    assert!(run(&["match", "chess", "random", "random", moves], "").err.contains("repetition"));
}

#[test]
fn openings_come_as_lines_or_records_in_any_encoding() {
    let lines = "# two of them\r\n1. e4 e5\r\n\r\nd2d4 d7d5\r\n";
    let utf16 =
        Vec::from_iter(format!("\u{feff}{lines}").encode_utf16().flat_map(u16::to_le_bytes));
    let records = "[Event \"a\"]\n\n1. e4\ne5 *\n\n[Event \"b\"]\n\n1. d4 d5 *\n";
    for content in [lines.as_bytes(), &utf16, records.as_bytes()] {
        let file = file_of(content);
        let (_, games) = play("chess", &["random", "random", "--openings", path(&file)]);
        let openings = Vec::from_iter(games.iter().map(|game| opening(game, 2)));
        assert_eq!(openings, ["e4 e5", "e4 e5", "d4 d5", "d4 d5"]);
    }
}

#[test]
fn the_encoding_of_the_openings_can_be_named() {
    // No guess tells this from UTF-8: its first character is not ASCII, and it has no mark.
    let file = file_of(Vec::from_iter("\u{2658}f3 d5\n".encode_utf16().flat_map(u16::to_le_bytes)));
    let args = ["random", "random", "--openings", path(&file), "--encoding=utf-16le"];
    assert_eq!(opening(&play("chess", &args).1[0], 2), "Nf3 d5");
}

#[test]
fn an_opening_may_be_a_position() {
    for (game, line, winning_move) in [
        ("chess", "6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8; id \"x\";", "Ra8#"),
        ("checkers", "B:W14:B9", "9x18"),
        ("ttt", "XX./OO./... X", "c3"),
    ] {
        let file = file_of(line);
        let (standing, games) = play(game, &["level:9", "level:9", "--openings", path(&file)]);
        assert_eq!((&games[1]["moves"], &standing["wins"]), (&json!([winning_move]), &json!(1)));
    }
}

#[test]
fn our_engine_meets_itself_through_each_protocol() {
    for (game, protocol, setup) in [
        ("chess", "uci", "--variant=standard"),
        ("chess", "uci", "--variant=chess960"),
        ("gomoku", "gomocup", "--variant=renju"),
        ("gomoku", "gomocup", "--position=X....../......./......./...X.../...O.../......./......."),
        ("othello", "gtp", "--moves=d3c3b3b2f5a3a1c1"),
        ("othello", "nboard", "--moves=d3c3b3b2f5a3a1c1"),
        ("checkers", "hub", "--variant=damisah"),
        ("checkers", "hub-pydraughts", "--position=B:W6,7,14,15,30,31:BK2,4"),
    ] {
        let seat = format!("{protocol}:\"{BINARY}\" engine {game} --protocol {protocol} --hash 1");
        let limits = ["--first-limit=nodes=300", "--second-limit=clock=1m+1s,depth=2"];
        let args = [&[&seat, &seat, setup, "--games=2", "--seed=1"], &limits[..]].concat();
        let (standing, records) = play(game, &args);
        assert_eq!((&standing["forfeits"], records.len()), (&json!([0, 0]), 2), "{records:?}");
    }
}

#[test]
fn what_cant_be_played_is_refused_before_play() {
    let (bad_line, empty) = (file_of("f5d6\nf5a1\n"), file_of("\n"));
    let set_up = format!("--position=XO{} X", "-".repeat(62));
    let unbalanced = "--position=XX.../...../...../...../..... O";
    let cases: [(&[&str], i32, &str); 11] = [
        (&["ttt", "human"], 2, "a person can't"),
        (&["ttt", "random", "--sprt=5,0"], 2, "the smaller first"),
        (&["ttt", "uci:x"], 1, "ttt has no engine protocol"),
        (&["ttt", "random", "--shuffle=9"], 1, "already over"),
        (&["ttt", "random", "--first-option=Style=x"], 1, "threads and hash"),
        (&["ttt", "random", "--out=."], 1, "can't write ."),
        (&["chess", "uci:./no-such-engine"], 1, "can't start ./no-such-engine"),
        (&["othello", "gtp:x", &set_up], 1, "can't set up a position"),
        (&["gomoku", "gomocup:x", unbalanced], 1, "not played in turn"),
        (&["othello", "random", "--openings", path(&bad_line)], 1, "line 2: as moves, move 2 (a1)"),
        (&["othello", "random", "--openings", path(&empty)], 1, "no opening"),
    ];
    for (args, status, message) in cases {
        let done = run(&[&["match"], args, &["random"]].concat(), "");
        assert!(done.status == Some(status) && done.err.contains(message), "{args:?}: {done:?}");
        assert_eq!(done.out, "");
    }
}
