//! `show`, `perft` and `analyze`, and what all commands do with bad input.

use serde_json::json;

use crate::support::binary::{json, output, run};

#[test]
fn show_gives_the_shared_fields_and_each_games_own() {
    let mate = json(&["show", "chess", "--moves", "1. f3 e5 2. g4 Qh4#"]);
    assert_eq!((&mate["result"], &mate["check"]), (&json!("second"), &json!(true)));
    assert_eq!((&mate["legal"], &mate["reason"]), (&json!([]), &json!("checkmate")));

    let start = json(&["show", "othello"]);
    assert_eq!(start["legal"], json!(["d3", "c4", "f5", "e6"]));
    assert_eq!((&start["turn"], &start["score"]), (&json!("first"), &json!(null)));
    let position = start["position"].as_str().unwrap();
    let wipeout =
        json(&["show", "othello", "--position", position, "--moves", "d3c3b3d2e1d6d7e3f4"]);
    assert_eq!(wipeout["score"], "64-0");

    let fork =
        json(&["show", "gomoku", "--variant", "renju", "--moves", "g8 a1 i8 a3 h7 a5 h9 a7"]);
    assert!(fork["forbidden"].as_array().unwrap().contains(&json!("h8")));
}

#[test]
fn a_seed_repeats_a_shuffle() {
    let shuffle =
        |seed| json(&["show", "othello", "--shuffle", "10", "--seed", seed])["position"].clone();
    assert_eq!(shuffle("1"), shuffle("1"));
    assert_ne!(shuffle("1"), shuffle("2"));
    assert_eq!(shuffle("1").as_str().unwrap().matches('-').count(), 50);
}

#[test]
fn perft_gives_published_counts_on_any_number_of_threads() {
    let counts = [
        ("chess", "4", 197_281),
        ("othello", "8", 390_216),
        ("checkers", "8", 845_931),
        ("ttt", "9", 127_872),
        ("gomoku", "2", 225 * 224),
        ("chess", "0", 1),
    ];
    for ((game, depth, nodes), threads) in
        counts.into_iter().flat_map(|row| [(row, "1"), (row, "3")])
    {
        assert_eq!(json(&["perft", game, depth, "--threads", threads])["nodes"], nodes, "{game}");
    }
    assert!(output(&["perft", "chess", "3", "--divide"], "").contains("e4: 600\n"));
}

#[test]
fn perft_ignores_draws_by_rule() {
    let thrice = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8";
    assert_eq!(json(&["perft", "chess", "2", "--moves", thrice])["nodes"], 400);
    assert_eq!(json(&["show", "chess", "--moves", thrice])["result"], "draw");
}

#[test]
fn analyze_reports_the_best_lines() {
    let found = json(&["analyze", "chess", "--moves", "f3 e5 g4", "--depth", "4", "--lines", "2"]);
    assert_eq!((&found["best"], &found["pv"]), (&json!("Qh4#"), &json!(["Qh4#"])));
    assert_eq!((&found["win_in"], &found["lines"][1]["win_in"]), (&json!(1), &json!(null)));
    assert_eq!(found["depth"], 4);
    let progress = output(&["analyze", "checkers", "--depth", "3"], "");
    assert!(progress.contains("depth  2") && progress.contains("Best move: "), "{progress}");
    assert_eq!(json(&["analyze", "chess", "--moves", "f3 e5 g4 Qh4"])["best"], json!(null));
}

#[test]
fn bad_input_exits_with_one_and_names_its_cause() {
    let cases: [(&[&str], &str); 7] = [
        (&["show", "othello", "--moves", "f5 c5"], "move 2 (c5): c5 flips nothing"),
        (&["show", "ttt", "--moves", "a1 b1 a2 b2 a3 c3"], "move 6 (c3): the game is over"),
        (&["show", "chess", "--position", "8/8/8/8/8/8/8/R3K3 w"], "king"),
        (&["perft", "gomoku", "1", "--size", "23"], "22"),
        (&["analyze", "checkers", "--variant", "polish"], "english, damisah"),
        (&["show", "ttt", "--size", "4", "--position", ".../.../... X"], "3x3"),
        (&["play", "othello", "--in-a-row", "4"], "in-a-row"),
    ];
    for (args, cause) in cases {
        let done = run(args, "");
        assert!(done.status == Some(1) && done.err.contains(cause), "{args:?}: {done:?}");
    }
}

#[test]
fn wrong_usage_exits_with_two_and_names_its_cause() {
    let cases: [(&[&str], &str); 8] = [
        (&["play", "go"], "othello"),
        (&["play", "chess", "--level", "11"], "1 to 10"),
        (&["play", "chess", "--first", "alien"], "greedy"),
        (&["play", "chess", "--clock", "soon"], "--clock"),
        (&["analyze", "chess", "--time", "5"], "unit"),
        (&["analyze", "chess", "--threads", "0"], "--threads"),
        (&["analyze", "chess", "--hash", "99999999"], "--hash"),
        (&["perft", "chess", "1000"], "DEPTH"),
    ];
    for (args, cause) in cases {
        let done = run(args, "");
        assert!(done.status == Some(2) && done.err.contains(cause), "{args:?}: {done:?}");
    }
}

#[test]
fn control_characters_in_arguments_never_reach_the_terminal() {
    for flag in ["--moves", "--position", "--variant", "--size", "--seed"] {
        let done = run(&["show", "chess", flag, "\u{1b}]0;title\u{7}\u{9b}"], "");
        assert!(done.err.contains("error"), "{done:?}");
        assert!(!done.err.contains(|c: char| c.is_control() && c != '\n'), "{done:?}");
    }
}
