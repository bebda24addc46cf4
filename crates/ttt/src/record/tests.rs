use super::*;
use crate::{Outcome, Rules, X};

#[test]
fn a_bare_game_has_the_usual_rules() {
    for text in ["(;B[bb];W[ac];B[ab];W[ba];B[cb])", "1. b2 a1 2. a2 b3 3. c2", "b2a1a2b3c2"] {
        let record: Record = text.parse().unwrap();
        assert_eq!(record.end().to_string(), ".O./XXX/O.. O", "{text}");
        assert_eq!(record.outcome(), Some(Outcome::Win(X)));
    }
}

#[test]
fn the_line_comes_from_the_rules_property() {
    let rules = |text: &str| text.parse().map(|record: Record| record.start().rules());
    assert_eq!(rules("(;SZ[7:6]RU[4-in-a-row])").unwrap(), Rules::new(7, 6, 4).unwrap());
    assert_eq!(rules("(;SZ[15]RU[Renju])").unwrap_err().kind(), RecordErrorKind::Unsupported);
}

#[test]
fn another_game_is_refused_by_name() {
    for (text, game) in [
        ("(;GM[4]SZ[15];B[hh])", "gomoku"),
        ("(;GM[1]SZ[9];B[cc])", "Go"),
        ("[Black \"A\"]\n1. f5 d6 *", "Othello"),
    ] {
        let error = text.parse::<Record>().unwrap_err().to_string();
        assert!(error.contains(&format!("a game of {game}, not of tic-tac-toe")), "{error}");
    }
}

#[test]
fn tags_above_a_list_and_a_pass_in_it_are_kept() {
    let record: Record = "[Black \"Ann\"]\n1. b2 -- 2. a1 *".parse().unwrap();
    assert_eq!(
        (record.player(X), record.end().to_string().as_str()),
        (Some("Ann"), ".../.X./X.. O")
    );
}
