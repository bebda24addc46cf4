use board_core::MoveErrorKind::*;
use proptest::prelude::*;

use super::*;
use crate::testing::{any_board, damisah, english, seeded};

#[track_caller]
fn assert_refused(board: Board, cases: &[(&str, MoveErrorKind, &str)]) {
    for &(text, kind, message) in cases {
        let error = board.parse_move(text).unwrap_err();
        assert_eq!((error.kind(), error.to_string().as_str()), (kind, message), "{text}");
    }
}

#[test]
fn a_step_is_read_as_people_write_it() {
    for text in ["12-16", "12x16", "12 16", " 12 - 16\r", "12–16!", "a3-b4", "A3 B4", "a3b4"] {
        assert_eq!(Board::default().parse_move(text).unwrap().to_string(), "12-16", "{text}");
    }
}

#[test]
fn a_capture_needs_only_the_squares_that_tell_it_apart() {
    let board = english("B:W6,7,14,15,23:B2");
    for text in ["2x9x18x27", "2-9-18-27", "2x9x27", "2X9X27", "2:9:27", "e1-g3-e5-c7", "e1xg3xc7"]
    {
        assert_eq!(board.parse_move(text).unwrap().to_string(), "2x9x18x27", "{text}");
    }
    let routes = "there is more than one route: 2x9x18x27 or 2x11x18x27";
    assert_refused(board, &[("2x27", Ambiguous, routes), ("2x18x27", Ambiguous, routes)]);
}

#[test]
fn each_wrong_step_has_its_reason() {
    assert_refused(
        english("B:W21,30:B1,6,10,15"),
        &[
            ("10", Syntax, "'10' is not a move, such as 11-15, 9x18 or a3-b4"),
            ("10-", Syntax, "'10-' is not a move, such as 11-15, 9x18 or a3-b4"),
            ("é1-2", Syntax, "'é1-2' is not a move, such as 11-15, 9x18 or a3-b4"),
            ("10-33", OffBoard, "square 33 is off the board"),
            ("h2-i3", OffBoard, "i3 is off the board"),
            ("e3-e4", Unreachable, "e4 is a light square, and pieces keep to the dark ones"),
            ("11-16", NoPiece, "there is no piece on 11"),
            ("c3-b4", NoPiece, "there is no piece on c3"),
            ("21-17", NoPiece, "the piece on 21 is White's"),
            ("10-18", Unreachable, "18 is not one diagonal step or jump from 10"),
            ("10-7", Unreachable, "only a king can move backward"),
            ("10-15", Occupied, "15 is taken"),
            ("10-14-18", Unreachable, "the step to 14 can't be part of a longer move"),
            ("10x17", NothingCaptured, "there is no piece to jump on 14"),
            ("10x19", NothingCaptured, "you can't jump your own piece on 15"),
            ("pass", MustMove, "you can't pass while you have a move"),
        ],
    );
}

#[test]
fn a_missed_or_unfinished_capture_is_spelled_out() {
    assert_refused(
        english("B:W14,23,29:B4,9"),
        &[
            ("4-8", MustCapture, "you must capture: 9x18x27"),
            ("a1-b2", MustCapture, "you must capture: 9x18x27 (g3xe5xc7)"),
            ("9x18", MustCapture, "the capture must go on: 9x18x27"),
            ("9-14", Occupied, "14 is taken; you must capture: 9x18x27"),
        ],
    );
}

#[test]
fn a_list_gives_the_reason_for_a_move_of_two_words() {
    let refusal = |moves| crate::Game::default().play_text(moves).unwrap_err();
    for moves in ["11 14", "c3 c5", "1 11-14"] {
        assert_eq!(refusal(moves).move_error().kind(), Unreachable, "{moves}");
    }
}

#[test]
fn a_chain_that_goes_too_far_has_its_reason() {
    let crowned = "the move ends on 31, where the man is crowned; you must capture: 22x31";
    assert_refused(english("B:W26,27:B22"), &[("22x31x24", Forbidden, crowned)]);
    let twice = "the piece on 14 can't be jumped twice; you must capture: 9x18";
    assert_refused(english("B:W14:BK9"), &[("9x18x9", NothingCaptured, twice)]);
    let once = "these rules allow one step or jump a turn; you must capture: 9x18";
    assert_refused(damisah("B:W14,23:B9"), &[("9x18x27", Forbidden, once)]);
}

#[test]
fn a_blocked_side_is_told_its_fate() {
    assert_refused(english("B:W8,11:B4"), &[("4-8", GameOver, "the game is over")]);
    let must_pass = "8 is taken; you have no move and must pass";
    assert_refused(damisah("B:W8,11:B4"), &[("4-8", Occupied, must_pass)]);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn text_round_trips(board in any_board()) {
        for mv in board.legal_moves() {
            prop_assert_eq!(board.parse_move(&mv.to_string()), Ok(mv));
        }
    }

    #[test]
    fn any_path_is_a_legal_move_or_has_a_true_reason(
        board in any_board(),
        numbers in prop::collection::vec(1..=32u8, 1..4),
    ) {
        let rest: String = numbers.iter().map(|number| format!("-{number}")).collect();
        for start in 1..=32 {
            match board.parse_move(&format!("{start}{rest}")) {
                Ok(mv) => prop_assert!(board.legal_moves().any(|legal| legal == mv)),
                Err(error) => prop_assert!(error.kind() != MustCapture || board.must_capture()),
            }
        }
    }
}
