//! Balanced openings and opening rules.

use std::collections::HashSet;

use board_core::Outcome;
use gameplay::opening::Balancer;
use gameplay::view::RuleChoice;
use gameplay::{Limits, Options, Query};
use serde_json::json;

use super::{opening, play};
use crate::support::binary::{BINARY, run};
use crate::support::set_up;

#[test]
fn every_variant_has_a_balanced_opening_of_its_own_form_that_a_seed_repeats() {
    for kind in games::GAMES {
        for (index, variant) in kind.info().variants.iter().enumerate() {
            let mut game = kind.start(&RuleChoice::of_variant(variant)).unwrap();
            let draw = || Balancer::new(*kind).unwrap().draw(&*game, 1);
            let moves = draw();
            assert!(index > 0 || moves == draw());
            let plies = [("checkers", 3), ("chess", 8), ("gomoku", 5), ("othello", 8), ("ttt", 2)];
            assert!(plies.contains(&(kind.info().name, moves.len())), "{variant}: {moves:?}");
            game.play_list(&moves.join(" ")).unwrap();
            assert!(game.ending().is_none());
        }
    }
}

#[test]
fn on_3x3_every_opening_is_a_draw_and_they_grow_before_they_repeat() {
    let (kind, start) = set_up("ttt", "", "");
    let mut analyst = kind.analyst(Options::new().threads(1).hash_mb(1)).unwrap();
    let (mut balancer, mut keys) = (Balancer::new(kind).unwrap(), HashSet::new());
    for seed in 0..20 {
        let (_, game) = set_up("ttt", "", &balancer.draw(&*start, seed).join(" "));
        let proof = analyst.prove(&*game, &Query::new(Limits::new()), None).unwrap();
        assert_eq!(proof.outcome, Some(Outcome::Draw), "{game:?}");
        assert!(keys.insert(game.opening_key()));
    }
    let (_, tiny) = set_up("ttt 1x1", "", "");
    assert!(balancer.draw(&*tiny, 1).is_empty());
}

#[test]
fn a_match_is_balanced_unless_it_is_given_another_start() {
    let rule = |more: &[&str]| {
        let (_, records) = play("ttt", &[&["random", "random", "--games=1"], more].concat());
        records[0]["tags"]["OpeningRule"].clone()
    };
    assert_eq!(rule(&[]), "balanced");
    for other in ["--shuffle=1", "--moves=a1", "--opening=free"] {
        assert_eq!(rule(&[other]), json!(null));
    }
}

#[test]
fn after_a_swap_the_result_counts_for_the_right_player() {
    for rule in ["swap2", "pro", "taraguchi-10"] {
        let flags = ["--variant=renju", "--size=9", "--games=8", "--seed=1", "--opening", rule];
        let (standing, records) = play("gomoku", &[&["greedy", "random"], &flags[..]].concat());
        let colour = |it: &serde_json::Value| {
            if it["tags"]["Black"] == "greedy" { "first" } else { "second" }
        };
        let wins = records.iter().filter(|it| it["result"] == colour(it)).count();
        assert!(wins >= 7 && standing["wins"] == wins, "{rule}: {standing}");
        let has_swapped = records.iter().step_by(2).any(|it| colour(it) == "second");
        assert_eq!((has_swapped, &standing["forfeits"]), (rule != "pro", &json!([0, 0])));
        assert!(rule == "swap2" || records.iter().all(|it| opening(it, 1) == "e5"));
    }
}

#[test]
fn the_computer_plays_each_rule_in_either_role_and_a_seed_repeats_it() {
    for rule in ["swap2", "pro", "taraguchi-10"] {
        let flags = ["--variant=renju", "--size=9", "--games=2", "--seed=1", "--time=40ms"];
        let args = [&["level:1", "level:1", "--opening", rule], &flags[..]].concat();
        let openings = || {
            let (standing, records) = play("gomoku", &args);
            assert_eq!(standing["forfeits"], json!([0, 0]));
            Vec::from_iter(records.iter().map(|it| opening(it, 3)))
        };
        assert_eq!(openings(), openings());
    }
}

#[test]
fn outside_engines_play_swap2_and_no_other_rule() {
    let seat = format!("gomocup:\"{BINARY}\" engine gomoku --hash 1");
    let flags = ["--opening=swap2", "--size=9", "--games=2", "--time=40ms", "--depth=1"];
    for other in [&seat, "random"] {
        let (standing, records) = play("gomoku", &[&[&seat, other], &flags[..]].concat());
        assert_eq!(standing["forfeits"], json!([0, 0]), "{records:?}");
        assert!(records.iter().all(|it| it["tags"]["OpeningChoices"].is_string()));
    }
    let refusal = run(&["match", "gomoku", &seat, "random", "--opening=pro"], "").err;
    assert!(refusal.contains("gomocup has no opening pro"), "{refusal}");
}

#[test]
fn an_opening_that_the_rules_lack_is_refused() {
    for (args, cause) in [
        (&["chess", "--opening=swap2"][..], "no opening 'swap2'; it has free, balanced"),
        (&["gomoku", "--opening=taraguchi-10"], "for the variant renju"),
        (&["gomoku", "--opening=pro", "--size=5"], "7x7 or more"),
        (&["gomoku", "--opening=pro", "--moves=a1"], "move 1 (a1): stone 1 goes in the centre"),
        (&["gomoku", "--opening=swap2", "--position=X..../...../...../...../....."], "empty board"),
    ] {
        let done = run(&[&["match"], args, &["random", "random"]].concat(), "");
        assert!(done.status == Some(1) && done.err.contains(cause), "{args:?}: {done:?}");
    }
}
