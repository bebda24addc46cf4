//! Each reason, where it holds and where it doesn't.

use gameplay::{AnalysisLine, Options, Query, Reason, StopHandle};

use super::coach_for;
use crate::support::{on_random_games, set_up};

for_each_game!(a_hint_is_legal_and_a_win_at_once_is_called_so);

fn words(reason: Option<Reason>) -> String {
    reason.map(|reason| reason.to_string()).unwrap_or_default()
}

fn hint(game: &str, position: &str, moves: &str) -> String {
    let (kind, game) = set_up(game, position, moves);
    let (mut coach, limits) = coach_for(kind);
    coach.hint(&*game, limits, &StopHandle::new()).unwrap().to_string()
}

/// The reason for a line that is claimed to have the score of the position's best one.
fn reason_for(game: &str, position: &str, moves: &str, line: &str) -> String {
    let (kind, game) = set_up(game, position, moves);
    let (mut coach, limits) = coach_for(kind);
    let mut analyst = kind.analyst(Options::new().threads(1).hash_mb(4)).unwrap();
    let score = analyst.analyse(&*game, &Query::new(limits), None).lines[0].score;
    let line = AnalysisLine { score, moves: line.split(' ').map(str::to_owned).collect() };
    words(coach.explain(&*game, &line, limits, &StopHandle::new()))
}

#[test]
fn each_games_own_reasons_are_given_only_where_they_hold() {
    let scholars = "e4 e5 Bc4 Nc6 Qh5";
    let chased = "e4 e5 Nf3 d6 Ng5 h6 Nf3 a6 Nc3 b5 a3 b4";
    let corner = "d3 c3 b3 b2 f5 a3";
    // The game, its position and moves, the reason, a move of which it holds, and one of which it doesn't.
    for (game, position, moves, reason, holds, fails) in [
        ("chess", "", scholars, "stops a mate in one", "g6", "Nf6"),
        ("chess", "7k/P7/8/8/8/8/8/K7 w", "", "promotes to a rook", "a8=R", "a8=Q"),
        ("chess", "", "Nc3 d5 a3 d4", "saves the knight", "Ne4", "Nd5"),
        ("chess", "", chased, "saves the knight", "Nd5", "Ng1"),
        ("checkers", "B:W13:B27,K26", "", "crowns a king", "27-31", "26-30"),
        ("othello", "", corner, "takes a corner", "a1", "c4"),
        ("othello", "", "d3 c3 b3 b2 f5 a3 a1", "makes the opponent pass", "c1", "e3"),
        ("othello", GUARD, "", "guards a corner", "c1", "f7"),
        ("gomoku", "", "h8 g8 i8 a1 j8 a3 k8", "stops five in a row", "l8", "m8"),
        ("gomoku", "", "h8 a1 i8 a3 j8", "stops an open four", "g8", "f8"),
        ("gomoku", "", "h8 g8 i8 a1 j8 a3", "makes a four", "l8", "m8"),
        ("gomoku", "", "h8 a1 i8 a3", "makes an open three", "k8", "l8"),
        (
            "gomoku renju",
            "",
            "f8 a1 g8 a3 e8 d8 j8 a5 m3 a7 m4 a9 m5 a11",
            "makes a four",
            "m6",
            "i8",
        ),
        ("ttt", "", "a1 b2 b1", "stops 3 in a row", "c1", "c2"),
        ("ttt", ".X./X.O/..O X", "", "stops 3 in a row", "c3", "a3"),
        ("ttt", ".X./XO./... O", "", "stops a double threat", "a3", "c1"),
        ("ttt", "", "b2 a1", "threatens 3 in a row", "b1", "c3"),
    ] {
        let (_, game) = set_up(game, position, moves);
        assert_eq!(words(game.reason(holds, None)), reason, "{holds} in {position}{moves}");
        assert!(game.after(fails).is_some(), "{fails} in {position}{moves}");
        assert_ne!(words(game.reason(fails, None)), reason, "{fails} in {position}{moves}");
    }
}

#[test]
fn a_reason_that_the_other_move_shares_is_not_given() {
    let scholars = "e4 e5 Bc4 Nc6 Qh5";
    let attacked_bishop = "4k3/8/8/4n3/2B5/8/8/R3K3 w";
    // The game, its position and moves, a move, one that does the same, and one that doesn't.
    for (game, position, moves, mv, alike, unlike) in [
        ("chess", "", scholars, "g6", "Qe7", "Nf6"),
        ("chess", attacked_bishop, "", "Be2", "Rc1", "Ra2"),
        ("checkers", "B:W13:B27,K26", "", "27-31", "27-32", "26-30"),
        (
            "othello",
            "-OX--XO----O-------X-------O------------------------------------ X",
            "",
            "a1",
            "h1",
            "d5",
        ),
        ("gomoku", "", "h8 a1 i8 a3 j8", "g8", "k8", "a5"),
        ("ttt", "", "b2 a1", "b1", "a2", "c3"),
    ] {
        let (_, game) = set_up(game, position, moves);
        assert!(game.after(mv).is_some() && game.after(alike).is_some(), "{mv}");
        assert_eq!(game.reason(mv, Some(alike)), None, "{mv}");
        assert_eq!(game.reason(mv, Some(unlike)), Some(game.reason(mv, None).unwrap()));
    }
}

/// White threatens a1 along the diagonal. Black's c1 turns the disc that it would need.
const GUARD: &str = "---------XO-------O-------X----------X-------O------------------ X";

#[test]
fn a_win_is_counted_in_moves() {
    assert_eq!(hint("chess", "", "f3 e5 g4"), "Qh4#, which wins at once");
    assert_eq!(
        hint("chess", "k7/8/2K5/8/8/8/8/7R w", "").split_once(", ").unwrap().1,
        "which wins in 2"
    );
    assert!(hint("gomoku", "", "h8 a1 i8 a3 j8 a5").ends_with("makes an open four, and wins in 2"));
    assert!(hint("ttt", "", "b2 b1").contains("which wins in 3 with a fork"));
    assert!(!hint("ttt", "", "b2 a1").contains("wins"));
}

#[test]
fn a_long_win_is_proved_and_a_margin_is_exact() {
    let win = hint("checkers", "W:WK15,26:B14,K16", "");
    assert!(win.starts_with("26-22, which ") && win.contains("wins by force"), "{win}");
    let ending = "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXOOOOOOOO-OOOOOO- X";
    assert!(hint("othello", ending, "").contains("which wins by "));
    assert!(
        !hint("othello", &ending.replace(" X", " O").replace("XOOO", "OXOO"), "").contains("wins")
    );
}

#[test]
fn a_win_that_the_search_only_claims_is_not_passed_on() {
    assert_eq!(reason_for("ttt", "", "b2 b1", "b3"), "");
    assert_eq!(reason_for("gomoku", "", "h8 a1 i8 a3 j8 a5", "l8"), "makes a four");
    assert_eq!(reason_for("chess", "7k/8/5K2/8/8/8/8/6Q1 w", "", "Qg6"), "");
}

#[test]
fn material_is_named_only_if_it_is_won_and_kept() {
    assert_eq!(hint("chess", "", "e4 e5 Nf3 Nf6 Ng5 Ng4"), "Qxg4, which wins a knight");
    assert_eq!(
        hint("chess", "r3k3/7p/8/3N4/8/8/7P/1R2K3 w", ""),
        "Nc7+, which forks the king and rook, and wins a rook"
    );
    assert_eq!(
        hint("checkers", "W:W19,24,28,29,30,31:B3,4,5,8,10,12", ""),
        "19-16, which wins a piece with a two-for-one shot"
    );
    assert_eq!(reason_for("chess", "", "e4 e5 d4 Qg5", "Bxg5 exd4 Qxd4 Nc6 Qe3"), "wins a queen");
    let exchange = "r3k3/p6p/2n5/3B4/8/8/P6P/R3K3 w";
    assert_eq!(reason_for("chess", exchange, "", "Bxc6+ Kd8 Ke2 Rb8 Rd1+"), "wins a knight");
    assert_eq!(
        reason_for("chess", "r3k3/p2n3p/8/3B4/8/8/P6P/R3K3 w", "Ke2 Nb6", "Bxa8 Nxa8 Rb1"),
        "wins a rook for a bishop"
    );
    assert_eq!(
        reason_for("chess", exchange, "", "Bxc6+ Kd8 Bxa8 Kc7 Ke2"),
        "forks the king and rook, and wins a knight and a rook"
    );
    assert_eq!(
        reason_for("chess", "4k3/p6p/8/8/8/8/7P/R3K3 w", "", "Rxa7 Kf8 Rxh7 Kg8 Ra7"),
        "wins two pawns"
    );
    // An even trade, a pawn that goes back, and discs that are turned.
    assert_eq!(reason_for("chess", "", "e4 d5", "exd5 Qxd5 Nc3"), "");
    assert_eq!(reason_for("chess", "", "d4 d5 c4", "dxc4 e3 Nf6 Bxc4 e6"), "");
    assert_eq!(reason_for("othello", "", "", "f5 d6 c3"), "cuts the opponent's moves from 4 to 3");
}

#[test]
fn a_line_that_stops_within_an_exchange_is_followed_to_its_end() {
    assert_eq!(reason_for("chess", "", "e4 d5", "exd5"), "");
    assert_eq!(reason_for("checkers", "", "11-15", "22-18 15x22"), "");
    assert_eq!(reason_for("chess", "4k3/p7/8/3q4/4P3/8/7P/4K3 w", "", "exd5"), "wins a queen");
}

#[test]
fn taking_back_is_no_gain() {
    assert!(hint("chess", "", "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6").ends_with("xc6, which recaptures"));
    assert_eq!(reason_for("chess", "", "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", "Nf6 Ba4 b5"), "");
}

#[test]
fn a_threat_that_comes_too_late_is_no_reason() {
    assert_eq!(reason_for("ttt", "", "a1 b1 b2 c3 a3", "c1"), "");
    assert_eq!(reason_for("gomoku", "", "h8 g7 h9 f7 h10 e7 h11", "h7"), "");
}

#[test]
fn the_only_move_is_called_so() {
    assert_eq!(hint("chess", "", "e4 f5 Qh5"), "g6, which is the only move");
    assert!(!hint("chess", "", "e4").contains("only"));
}

fn a_hint_is_legal_and_a_win_at_once_is_called_so<P: gameplay::Playable>() {
    on_random_games::<P>(2, |game| {
        let (mut coach, limits) = coach_for(gameplay::Kind::of::<P>());
        let game: &dyn gameplay::AnyGame = game;
        assert_eq!(coach.hint(game, limits, &StopHandle::new()), None);
        let before = game.rewound(game.plies() - 1);
        let hint = coach.hint(&*before, limits.nodes(2_000), &StopHandle::new()).unwrap();
        let ending = before.after(&hint.mv).unwrap().ending();
        let wins = ending.is_some_and(|it| it.outcome.winner() == Some(before.turn()));
        assert_eq!(
            hint.reason.as_ref().map(Reason::gain) == Some(&Reason::WinsIn(1)),
            wins,
            "{hint}"
        );
    });
}
