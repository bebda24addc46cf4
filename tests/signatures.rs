//! The nodes that each game's search visits on one thread.
//!
//! A refactoring leaves them alone. Any change to a search or an evaluation moves them, and needs a match.

#![allow(clippy::unwrap_used)]

use gameplay::view::RuleChoice;
use gameplay::{Limits, Options, Query, Setup};

fn nodes(game: &str, rules: &RuleChoice, moves: &str, depth: u32) -> u64 {
    let kind = games::find(game).unwrap();
    let game = kind.open(&Setup { moves: Some(moves.into()), ..Setup::of_rules(rules) }).unwrap();
    let mut analyst = kind.analyst(Options::new().threads(1).hash_mb(8)).unwrap();
    analyst.analyse(&*game, &Query::new(Limits::new().depth(depth)), None).nodes
}

#[test]
fn checkers() {
    let nodes = |name, depth| nodes("checkers", &RuleChoice::of_variant(name), "", depth);
    assert_eq!([nodes("english", 14), nodes("damisah", 12)], [23_481, 16_466]);
    let flying = ["international", "russian", "brazilian"].map(|name| nodes(name, 10));
    assert_eq!(flying, [33_700, 14_871, 9_407]);
}

#[test]
fn chess() {
    let nodes = |moves, depth| nodes("chess", &RuleChoice::default(), moves, depth);
    let najdorf = "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Bg5 e6 f4";
    assert_eq!([nodes("", 11), nodes(najdorf, 10)], [33_044, 13_128]);
}

#[test]
fn gomoku() {
    let nodes = |name, moves| nodes("gomoku", &RuleChoice::of_variant(name), moves, 8);
    assert_eq!([nodes("freestyle", "h8 i9"), nodes("renju", "h8 h9 j10")], [3_598, 2_035]);
}

#[test]
fn othello() {
    let nodes = |moves, depth| nodes("othello", &RuleChoice::default(), moves, depth);
    assert_eq!([nodes("", 12), nodes("f5d6c3d3c4f4f6f3e6e7", 11)], [9_966, 28_753]);
}

#[test]
fn ttt() {
    let nodes = |side, in_a_row, depth| {
        let rules = RuleChoice { variant: None, size: Some((side, side)), in_a_row };
        nodes("ttt", &rules, "", depth)
    };
    assert_eq!([nodes(7, Some(5), 6), nodes(4, Some(4), 8)], [27_180, 84_076]);
}
