//! The review of a whole file.

use serde_json::{Value, json};

use crate::support::binary::{output, run};
use crate::support::home::Home;

/// Jane Doe is mated in the first and the last, the second is others', and the third is bad.
const GAMES: &str = r#"
[White "Bo"]
[Black "Doe, Jane"]

1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0

[White "Bo"]
[Black "Cy"]

1. d4 *

[White "Doe, Jane"]
[Black "Cy"]

1. e4 Ke7 *

[White "jane doe"]
[Black "Cy"]

1. f3 e5 2. g4 Qh4# 0-1
"#;

fn review(flags: &[&str]) -> crate::support::binary::Run {
    run(&[&["review", "chess", "-", "--nodes", "2000", "--hash", "1"], flags].concat(), GAMES)
}

#[test]
fn a_players_games_are_reviewed_in_order_past_a_bad_one_on_any_number_of_threads() {
    let flags =
        |threads| ["--index", "all", "--player", "Jane Doe", "--json", "--threads", threads];
    let [done, again] = ["1", "3"].map(|threads| review(&flags(threads)));
    assert_eq!((done.status, &done.out), (Some(1), &again.out));
    assert!(done.err.contains("game 3") && !done.err.contains("Reviewing"), "{}", done.err);
    let games = Vec::from_iter(done.out.lines().map(|line| line.parse::<Value>().unwrap()));
    assert_eq!(Value::from_iter(games.iter().map(|it| it["index"].clone())), json!([1, 3, 4]));
    assert!(games[1]["error"].as_str().unwrap().contains("Ke7"));
    assert!(games[0]["opening"].as_str().unwrap().starts_with("Bishop's Opening"));
    assert_eq!(games[0]["players"], json!({"first": "Bo", "second": "Doe, Jane"}));
    assert_eq!(games[2], review(&["--index", "4", "--json"]).out.parse::<Value>().unwrap());
}

#[test]
fn it_ends_with_what_recurs_and_writes_every_game() {
    let home = Home::new();
    let path = home.path().join("out.pgn");
    let done = review(&["--player", "jane doe", "--out", path.to_str().unwrap()]);
    let text = Vec::from_iter(done.out.split_whitespace()).join(" ");
    for part in [
        "Game 1 Bo - Doe, Jane, 1-0",
        "Doe, Jane: 2 games, 0 won, 0 drawn, 2 lost.",
        "1 game can't be read: #3.",
        "By phase Opening:",
        "of 5 moves marked",
        "Bishop's Opening, as Black: 1 game, score 0%",
        "Game 1, Bo - Doe, Jane: 3... Nf6??",
        "Game 4, jane doe - Cy: 2. g4??",
    ] {
        assert!(text.contains(part), "{part}: {}", done.out);
    }
    let written = output(&["replay", "chess", path.to_str().unwrap(), "--json"], "");
    assert_eq!(written.lines().count(), 2);
    assert_eq!(std::fs::read_to_string(path).unwrap().matches("A blunder").count(), 2);
}

#[test]
fn a_name_that_nobody_has_is_refused_with_the_likely_ones() {
    for (name, advice) in
        [("Doe", "did you mean 'Doe, Jane'"), ("Zed", "are 'Bo', 'Cy', 'Doe, Jane'")]
    {
        let done = review(&["--index", "all", "--player", name]);
        assert!(
            done.status == Some(1) && done.out.is_empty() && done.err.contains(advice),
            "{done:?}"
        );
    }
    assert_eq!(review(&["--index", "0"]).status, Some(2));
}

#[test]
fn the_phases_of_the_small_board_are_its_thirds() {
    let out = output(&["review", "ttt", "-", "--index", "all"], "b2 b1 b3 a1 c3 a3 c1 c2 a2");
    for part in
        ["Opening: 2 of 3 moves", "Middlegame: 1 of 3", "Endgame: 1 of 2 moves", "1. b2: 1 game"]
    {
        assert!(out.contains(part), "{part}: {out}");
    }
}

#[test]
fn the_next_mistake_keeps_to_a_side() {
    let play = "play ttt --second human --moves 'b2 b1 b3 a1'";
    for (side, looked_at) in
        [("x", ["3. b3", "3. b3"]), ("O", ["2. b1"; 2]), ("both", ["2. b1", "3. b3"])]
    {
        let out = Home::new().output(play, &format!("review\nside {side}\nmistake\nmistake\n"));
        let seen = out
            .lines()
            .filter_map(|line| line.strip_prefix("Looking back: after ")?.strip_suffix('.'));
        assert_eq!(Vec::from_iter(seen), looked_at, "{out}");
    }
}

#[test]
fn a_records_evaluations_give_its_graph_back() {
    let graph = |text: &'static str| {
        let (kind, input) =
            (games::GAMES.iter().find(|it| it.is_called("chess")).unwrap(), text.as_bytes());
        let records = kind.records().read(
            gameplay::RecordInput::Stream(Box::new(input)),
            &Default::default(),
            None,
        );
        let percents = coach::chart::recorded(&*gameplay::nth_record(records.unwrap(), 1).unwrap());
        percents.map(|all| Vec::from_iter(all.into_iter().map(|it| it.round() as u8)))
    };
    let mated = "1. f3 {[%eval 0]} e5 {[%eval -2.7]} 2. g4 {[%eval #-1]} Qh4# 0-1";
    assert_eq!(graph(mated), Some(vec![50, 50, 27, 0, 0]));
    assert_eq!(graph("1. e4 {[%eval 0.3]} e5 2. Nf3 *"), None);
}
