//! `replay` and `convert`.

use serde_json::{Value, json};

use crate::support::binary::{output, run};

fn lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn replay_prints_a_line_a_game_and_reads_on_after_a_bad_one() {
    let file =
        "[White \"A\"]\n1. f3 e5 2. g4 Qh4# 1-0\n\n[White \"B\"]\n1. e5 *\n\n1. d4 1/2-1/2\n";
    let done = run(&["replay", "chess", "-", "--json"], file);
    let games = lines(&done.out);
    let mate = json!({
        "index": 1,
        "tags": {"White": "A"},
        "moves": ["f3", "e5", "g4", "Qh4#"],
        "position": "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3",
        "result": "second",
    });
    assert_eq!((done.status, games.len(), &games[0]), (Some(1), 3, &mate));
    assert!(games[1]["error"].as_str().unwrap().starts_with("game 2, line 5, move 1 (e5): "));
    assert!(done.err.starts_with("error: standard input: game 2, line 5, move 1 (e5): "));
    assert_eq!((&games[2]["index"], &games[2]["result"]), (&json!(3), &json!("draw")));
}

#[test]
fn a_large_file_keeps_its_order_and_the_places_of_its_errors() {
    let moves = |game| match game % 100 {
        0 => "1. e5",
        50 => "1. e4 (1. e5)",
        _ => "1. e4",
    };
    let comment = "{\r\n[Round \"0\"]\r\n}";
    let game = |game| format!("[Round \"{game}\"]\r\n{} {comment} *\r\n", moves(game));
    let done = run(&["replay", "chess", "-", "--json"], String::from_iter((1..=2000).map(game)));
    let games = lines(&done.out);
    assert!(games.iter().map(|game| game["index"].as_u64().unwrap()).eq(1..=2000));
    assert_eq!(
        (&games[1949]["tags"]["Round"], &games[1949]["moves"]),
        (&json!("1950"), &json!(["e4"]))
    );
    assert_eq!(games[1949]["lost_variations"].as_array().map(Vec::len), Some(1));
    let errors = Vec::from_iter(done.err.lines());
    for (error, game) in errors.iter().zip((50..=2000).step_by(50)) {
        assert!(
            error.contains(&format!(": game {game}, line {}, move 1 (e5)", 4 * game - 2)),
            "{error}"
        );
    }
    assert_eq!(errors[40..], ["error: standard input: games left out: 20 of 2000; variations: 20"]);
    assert_eq!(done.status, Some(1));
}

#[test]
fn control_characters_in_tags_are_not_printed() {
    let name = "a\u{1b}[2J\u{9b}\u{202e}b";
    let file = format!("[White \"{name}\"] 1. e4 *");
    let (plain, json) = (
        output(&["replay", "chess", "-"], &*file),
        output(&["replay", "chess", "-", "--json"], file),
    );
    assert!(plain.contains("  White: a?[2J??b\n"), "{plain}");
    assert!(json.is_ascii() && lines(&json)[0]["tags"]["White"] == name, "{json}");
}

#[test]
fn a_list_takes_its_rules_from_the_options() {
    assert_eq!(run(&["replay", "gomoku", "-"], "t20a1").status, Some(1));
    let sgf = output(&["convert", "gomoku", "-", "--to", "SGF", "--size", "20"], "t20a1");
    assert_eq!(sgf, "(;FF[4]GM[4]CA[UTF-8]SZ[20]RU[Freestyle];B[ta];W[at])\n");
}

#[test]
fn conversion_keeps_the_players_date_event_and_result() {
    let pgn = "[Event \"Cup\"]\n[Date \"2024.05.06\"]\n[Black \"A\"]\n[White \"B\"]\n\
               [Result \"0-1\"]\n\n1. f5 d6 0-1\n\n";
    let ggf = output(&["convert", "othello", "-", "--to", "ggf"], pgn);
    assert!(ggf.starts_with("(;GM[Othello]EV[Cup]DT[2024.05.06]PB[A]PW[B]RE[-64.000]"), "{ggf}");
    assert_eq!(output(&["convert", "othello", "-", "--to", "pgn"], ggf), pgn);
}

#[test]
fn convert_leaves_out_a_game_that_the_format_cannot_hold() {
    let file = "[FEN \"k7/8/8/8/8/8/8/K6R w - -\"] 1. Rh8+ *\n[Event \"?\"] 1. e4 e5 2. f4 *";
    let done = run(&["convert", "chess", "-", "--to", "moves"], file);
    assert_eq!((done.status, done.out.as_str()), (Some(1), "e4 e5 f4\n"));
    assert!(done.err.contains("game 1: a list of moves can't hold a set-up position; pgn can"));
}

#[test]
fn a_file_or_format_that_cannot_be_used_is_named() {
    let cases: [(&[&str], &[u8], &str); 5] = [
        (&["replay", "chess", "no-such.pgn"], b"", "no-such.pgn: "),
        (&["replay", "chess", "-"], b" \n", "there is no game in it"),
        (&["replay", "checkers", "-"], b"Dear Ann,\n", "the formats of this game are pdn, moves"),
        (&["replay", "chess", "-"], b"\x1f\x8b\x08\x00", "compressed"),
        (
            &["convert", "othello", "-", "--to", "wthor"],
            b"f5",
            "choose pgn, ggf, sgf, obf, transcript",
        ),
    ];
    for (args, input, message) in cases {
        let done = run(args, input);
        assert!(done.status == Some(1) && done.err.contains(message), "{args:?}: {done:?}");
    }
}
