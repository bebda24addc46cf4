//! A bad move in a variation loses that variation alone.

use board_core::record::RecordErrorKind;
use chess::record::Record;

use crate::{movetext, record};

fn lost<P: board_core::record::Recordable>(record: &board_core::record::Record<P>) -> Vec<&str> {
    record.lost_variations().filter_map(|error| error.move_text()).collect()
}

#[test]
fn all_between_its_parentheses_goes_and_the_error_names_its_place() {
    let game = record(
        "[A \"1\"]\n1. e4 e5 (1... c5 {[%eval 1.00]} (1... e6) 2. {No} Ke3 {)} (2. d4 1-0) ; )\n d6) \
         {Kept.}\n(1... d5 2. exd5 (2. Qh8) Qxd5) 2. Nf3 1-0",
    );
    assert_eq!(movetext(&game), "1. e4 e5 {Kept.} (1... d5 2. exd5 Qxd5) 2. Nf3 1-0");
    let places = game.lost_variations().map(|it| (it.game(), it.line(), it.move_number()));
    assert!(places.eq([(Some(1), Some(2), Some(2)), (Some(1), Some(4), Some(2))]));
    assert_eq!(lost(&game), ["Ke3", "Qh8"]);
}

#[test]
fn a_variation_that_opens_with_another_stays_on_its_move() {
    let game = record("1. e4 e5 ((c5) (Nf3) (e6) d5) *");
    assert_eq!(movetext(&game), "1. e4 e5 (1... c5) (1... e6) (1... d5) *");
    assert_eq!(lost(&game), ["Nf3"]);
}

#[test]
fn the_game_is_bad_if_the_variation_has_no_end_or_very_many_are() {
    let many = |count| format!("[A \"1\"] 1. e4 {} *", "(e5) ".repeat(count));
    assert_eq!(record(&many(1000)).lost_variations().len(), 1000);
    for text in [&many(1001), "1. e4 (1. e5 d4 *", "1. e4 (1. d4) e4"] {
        assert_eq!(text.parse::<Record>().unwrap_err().kind(), RecordErrorKind::Move);
    }
}

#[test]
fn in_sgf_the_first_branch_is_the_game() {
    let read = |tree: &str| format!("(;GM[4];B[hh]{tree})").parse::<gomoku::record::Record>();
    for (tree, kept) in [
        ("(;W[aa])(;W[hh])(;W[bb])", "(;W[aa])(;W[bb])"),
        ("(;W[aa])(;C[x];W[cc];B[cc](;W[dd])(;W[ee]))(;W[bb])", "(;W[aa])(;W[bb])"),
        ("(;W[aa])(;W[bb](;B[bb];W[cc])(;B[dd]))", "(;W[aa])(;W[bb];B[dd])"),
        ("(;W[aa])(;B[bb])", ";W[aa]"),
    ] {
        let game = read(tree).unwrap();
        assert_eq!((lost(&game).len(), &game), (1, &read(kept).unwrap()), "{tree}");
    }
    for tree in ["(;W[hh])(;W[aa])", "(;W[aa](;B[bb])(;B[cc]);B[aa])"] {
        assert_eq!(read(tree).unwrap_err().kind(), RecordErrorKind::Move, "{tree}");
    }
}
