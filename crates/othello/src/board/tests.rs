use board_core::perft;
use proptest::prelude::*;

use super::*;
use crate::testing::{BLACK_MUST_PASS, WIPE_OUT, after, any_board, seeded};

fn refusal(board: Board, text: &str) -> (MoveErrorKind, String) {
    let error = board.parse_move(text).unwrap_err();
    (error.kind(), error.to_string())
}

#[test]
fn the_start_is_not_mirrored() {
    let board = Board::default();
    assert_eq!(Vec::from_iter(board.discs(WHITE)), [Square::D4, Square::E5]);
    assert!(board.legal_moves().map(|mv| mv.to_string()).eq(["d3", "c4", "f5", "e6"]));
}

#[test]
fn move_counts_are_the_published_ones() {
    let counts = [1, 4, 12, 56, 244, 1396, 8200, 55_092, 390_216, 3_005_288];
    assert!((0..10).map(|depth| perft(&Board::default(), depth)).eq(counts));
}

#[test]
fn every_path_that_this_processor_has_gives_the_same_count() {
    for cpu in board_core::internal::cpu::AnyCpu::all() {
        assert_eq!(board_core::internal::perft_on(cpu, &Board::default(), 8), 390_216, "{cpu:?}");
    }
}

#[test]
fn a_pass_is_a_ply_and_a_finished_game_has_none() {
    let board: Board =
        "XXXOXXXXOXXXXXXXOOXXXXXXOOOXXXXXOOOXXOO-OOOOO---OOOOOOO-OOOOOOO- X".parse().unwrap();
    assert!((1..10).map(|depth| perft(&board, depth)).eq([4, 4, 10, 17, 30, 31, 13, 2, 0]));
}

#[test]
fn a_forced_pass_does_not_end_the_game_and_may_be_left_out() {
    let board = after(BLACK_MUST_PASS);
    assert_eq!((board.forced_pass(), board.outcome()), (Some(Move::Pass), None));
    assert!(board.legal_moves().eq([Move::Pass]));
    for pass in ["pass", "PA", "--", " pass "] {
        let with_pass = after(&format!("{BLACK_MUST_PASS}{pass}e3"));
        assert_eq!(with_pass, after(&format!("{BLACK_MUST_PASS}E3")));
    }
}

#[test]
fn each_refusal_has_its_reason() {
    use MoveErrorKind::*;
    let (start, blocked) = (Board::default(), after(BLACK_MUST_PASS));
    for (board, text, kind, message) in [
        (start, "d4", Occupied, "d4 is taken"),
        (start, "c5", NothingCaptured, "c5 flips nothing"),
        (start, "i5", OffBoard, "i5 is off the board"),
        (start, "pass", MustMove, "you can't pass while you have a move: d3, c4, f5, e6"),
        (start, "hello", Syntax, "'hello' is not a move, such as f5 or pass"),
        (blocked, "h8", NothingCaptured, "h8 flips nothing; you have no move and must pass"),
    ] {
        assert_eq!(refusal(board, text), (kind, message.into()));
    }
}

#[test]
fn no_move_is_accepted_after_the_end() {
    let mut board = after(WIPE_OUT);
    assert_eq!(board.outcome(), Some(Outcome::Win(BLACK)));
    assert_eq!(refusal(board, "a1").0, MoveErrorKind::GameOver);
    assert_eq!(board.play(Move::Pass), Err(MoveError::game_over()));
}

#[test]
fn a_square_holds_one_disc() {
    let both = Bitboard::of(Square::C2);
    let error = Board::from_discs(both, both, BLACK, Rules::new()).unwrap_err();
    assert_eq!(error.to_string(), "c2 has both a black and a white disc");
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn exactly_the_listed_moves_are_played(board in any_board()) {
        for mv in Square::ALL.map(Move::Place).into_iter().chain([Move::Pass]) {
            let mut next = board;
            let played = next.play(mv);
            prop_assert_eq!(played.is_ok(), board.legal_moves().any(|legal| legal == mv));
            prop_assert_eq!(played.is_ok(), next != board);
            prop_assert_eq!(played.is_ok(), next.key() != board.key());
            let flips = mv.square().map_or(Bitboard::EMPTY, |square| board.flips(square));
            prop_assert_eq!(next.discs(!board.turn), board.discs(!board.turn) ^ flips);
            prop_assert_eq!(board.parse_move(&mv.to_string()), played.map(|()| mv));
        }
        prop_assert_eq!(board.outcome().is_some(), board.legal_moves().next().is_none());
    }
}
