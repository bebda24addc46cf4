//! What is stored comes back the same, and what is invalid doesn't come back.

use std::collections::HashMap;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use board_core::{Game, Position, SetupError, StableKey};
use gameplay::Playable;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, json, to_value};

use crate::support::{finished, on_random_games, rule_choices};

for_each_game!(
    rules_have_a_text,
    everything_survives_serde,
    a_damaged_game_is_refused,
    stable_keys_differ_exactly_where_rules_or_positions_do,
);

pub(super) trait Stored: Serialize + DeserializeOwned + PartialEq + Debug {}

impl<T: Serialize + DeserializeOwned + PartialEq + Debug> Stored for T {}

pub(super) fn assert_survives<T: Stored>(value: &T) {
    assert_eq!(&from_value::<T>(to_value(value).unwrap()).unwrap(), value);
}

fn refusal<T: Stored>(stored: Value) -> String {
    from_value::<T>(stored).unwrap_err().to_string()
}

fn rules_have_a_text<P: Playable<Rules: Display + FromStr<Err = SetupError>>>() {
    for choice in rule_choices::<P>() {
        let rules = P::choose_rules(&choice).unwrap();
        assert_eq!(rules.to_string().parse(), Ok(rules));
        assert_eq!(format!(" {rules}\r\n").to_uppercase().parse(), Ok(rules));
        for bad in
            ["", "go", "99x99", "7x", "x-in-a-row", "0-in-a-row", &format!("{rules} {rules}")]
        {
            assert!(bad.parse::<P::Rules>().is_err(), "{bad}");
        }
    }
}

fn everything_survives_serde<P: Playable<Rules: Stored, Move: Stored> + Stored + StableKey>() {
    on_random_games::<P>(1, |game| {
        assert_survives(&(game.position().rules(), game.outcome(), game.draw_rule()));
        for position in game.positions() {
            let read: P = from_value(to_value(position).unwrap()).unwrap();
            assert_eq!((read, read.stable_key()), (*position, position.stable_key()));
            let moves = position.optional_pass().into_iter().chain(position.legal_moves());
            moves.take(40).for_each(|mv| assert_survives(&mv));
        }
        let middle = game.moves().len() / 2;
        let mut second_half = Game::from_position(game.positions()[middle]);
        game.moves()[middle..].iter().for_each(|&mv| second_half.play(mv).unwrap());
        second_half.undo();
        second_half.undo();
        assert_survives(&second_half);
    });
}

fn a_damaged_game_is_refused<P: Playable<Rules: Stored, Move: Stored> + Stored>() {
    let game = finished::<P>(&rule_choices::<P>()[0], 1);
    let (stored, first) =
        (to_value(&game).unwrap(), game.positions()[0].move_text(game.moves()[0]));
    let with = |field: &str, value| {
        let mut damaged = stored.clone();
        damaged[field] = value;
        refusal::<Game<P>>(damaged)
    };
    assert!(with("moves", json!([first, "?"])).starts_with("move 2 (?): "));
    assert!(with("undone", json!(["?"])).starts_with(&format!("move {} ", game.moves().len() + 1)));
    assert!(with("rules", json!("go")).contains("no variant 'go'"));
    assert_eq!(
        with("start", json!("?")),
        P::parse("?", game.position().rules()).unwrap_err().to_string()
    );
    let text = game.position().to_string();
    assert_eq!(refusal::<P>(json!({"position": text})), "missing field `rules`");
    assert!(refusal::<P>(json!(text)).contains("a position with its rules"));
    assert!(refusal::<P::Move>(json!("?")).starts_with("'?' is not a"));
}

fn stable_keys_differ_exactly_where_rules_or_positions_do<P: Playable + StableKey>() {
    let (mut by_key, mut by_position) = (HashMap::new(), HashMap::new());
    let is_polyglot = P::INFO.name == "chess";
    for rules in rule_choices::<P>() {
        for position in (0..3).flat_map(|seed| finished::<P>(&rules, seed).positions().to_vec()) {
            let identity = ((!is_polyglot).then(|| position.rules()), position.key());
            let key = position.stable_key();
            assert_eq!(*by_key.entry(key).or_insert(identity), identity, "{position}");
            assert_eq!(*by_position.entry(identity).or_insert(key), key, "{position}");
        }
    }
}

#[test]
fn a_position_may_not_overrule_its_rules() {
    let small = json!({"rules": "renju 15x15", "position": ::gomoku::Board::start("9".parse().unwrap()).to_string()});
    assert!(refusal::<::gomoku::Board>(small).contains("another size or variant"));
    let shuffled =
        json!({"rules": "standard", "position": ::chess::Board::chess960(0).unwrap().to_string()});
    assert!(refusal::<::chess::Board>(shuffled).contains("another size or variant"));
}

#[test]
fn a_move_that_no_piece_can_make_is_refused() {
    let chess =
        ["Ng1g3", "e2e5", "e7e8", "e7e8k", "e6e7q", "e1e2", "e4d5 e.p.", "e1h1 O-O-O", "Kéé"];
    for text in chess {
        assert!(refusal::<::chess::Move>(json!(text)).contains("is not a move"), "{text}");
    }
    let checkers = [
        "11-17",
        "9x18x9",
        "33-28",
        "9x",
        "english 11-15",
        "international 28x19",
        "international 28x19 22",
        "international 28-28",
        "brazilian b6xd8 c7 K",
    ];
    for text in checkers {
        assert!(refusal::<::checkers::Move>(json!(text)).contains("is not a move"), "{text}");
    }
}

#[test]
fn what_the_usual_text_leaves_out_is_stored() {
    let mut renju = ::gomoku::Board::start("renju".parse().unwrap());
    for text in "f8 a1 g8 a3 h6 a5 h7 a7 h8".split(' ') {
        renju.play_allowing_foul(text.parse().unwrap()).unwrap();
    }
    assert_survives(&renju);
    let forged = json!({"rules": "renju", "position": format!("{renju} double-four")});
    assert_eq!(refusal::<::gomoku::Board>(forged), "Black can't have lost here by a double four");

    // The pawn on d4 is pinned, so only Polyglot's key knows of the double step.
    let pinned: ::chess::Board = "8/8/8/8/k2pP2R/8/8/4K3 b - e3".parse().unwrap();
    let read: ::chess::Board = from_value(to_value(pinned).unwrap()).unwrap();
    assert_eq!(read.stable_key(), pinned.stable_key());
    assert_ne!(
        pinned.to_string().parse::<::chess::Board>().unwrap().stable_key(),
        read.stable_key()
    );

    let special: ::chess::Board = "1n2k3/P7/8/3pP3/8/8/8/R3K2R w KQ d6".parse().unwrap();
    special.legal_moves().for_each(|mv| assert_survives(&mv));
}
