use board_core::MoveErrorKind::*;
use proptest::prelude::*;

use super::*;
use crate::testing::{any_board, any_flying_board, damisah, draughts, english, seeded};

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

#[test]
fn a_first_move_for_the_large_board_points_to_its_variant() {
    let hint = "for draughts on 10x10, choose the variant international";
    let (whites, off) = (
        format!("the piece on 32 is White's; {hint}"),
        format!("square 33 is off the board; {hint}"),
    );
    assert_refused(Board::default(), &[("32-28", NoPiece, &whites), ("33-29", OffBoard, &off)]);
    assert_refused(Board::default(), &[("30-26", NoPiece, "the piece on 30 is White's")]);
}

#[test]
fn each_variant_writes_its_own_notation_and_reads_either_sign() {
    for (variant, fen, text) in [
        (Variant::International, "W:W28:B23,14", "28x10"),
        (Variant::Russian, "W:Wd4:Bc5", "d4:b6"),
        (Variant::Brazilian, "W:Wd4:Bc5,c7", "d4xd8"),
    ] {
        let board = draughts(variant, fen);
        for sign in ["x", ":", "-", " "] {
            let mv = board.parse_move(&text.replace(['x', ':'], sign)).unwrap();
            assert_eq!(board.move_text(mv), text);
        }
    }
}

#[test]
fn any_route_of_a_flying_capture_is_read() {
    let circle = draughts(Variant::International, "W:W38,46:B5,22,23,32,33");
    let only = circle.legal_moves().next().unwrap();
    for text in ["38x38", "38x29x18x27x38", "38x27x18x29x38", "38x18x38"] {
        assert_eq!(circle.parse_move(text), Ok(only), "{text}");
    }
    let straight = draughts(Variant::International, "W:WK46:B37,14");
    for text in ["46x5", "46x32x5", "46x28x5", "46x19x5"] {
        assert_eq!(straight.parse_move(text).unwrap().to_string(), "46x32x5", "{text}");
    }
    let two = draughts(Variant::International, "W:WK47,50:B1,14,19,22,31,42");
    let routes = "there is more than one route: 47x20x9x27x36 or 47x24x13x27x36";
    assert_refused(two, &[("47x36", Ambiguous, routes)]);
    assert_eq!(two.move_text(two.parse_move("47x24x36").unwrap()), "47x24x13x27x36");
}

#[test]
fn each_wrong_flying_move_has_its_reason() {
    let most = "you must take the most pieces: 48x39x30x19";
    assert_refused(
        draughts(Variant::International, "W:W48:B24,K31,34,K42,43"),
        &[
            ("48x26", MustCapture, most),
            ("48x37", MustCapture, most),
            ("48x30", MustCapture, "the capture must go on: 48x39x30x19"),
        ],
    );
    assert_refused(
        draughts(Variant::Russian, "W:WKa1,Kh2,f4,h4:Bc3,d4"),
        &[
            ("32", Syntax, "'32' is not a move, such as c3-d4 or d4:b6"),
            ("c3-b2", NoPiece, "the piece on c3 is Black's"),
            ("h4-g3", Unreachable, "a man goes backward only to capture"),
            ("h4-e7", Unreachable, "e7 is not one diagonal step or jump from h4"),
            ("a1-a3", Unreachable, "a3 is not on a diagonal from a1"),
            ("a1:f6", NothingCaptured, "pieces are jumped one at a time"),
            ("h2-d6", NothingCaptured, "you can't jump your own piece on f4"),
        ],
    );
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn text_round_trips(board in prop_oneof![any_board(), any_flying_board()]) {
        for mv in board.legal_moves() {
            prop_assert_eq!(board.parse_move(&board.move_text(mv)), Ok(mv));
            prop_assert_eq!(board.parse_move(&mv.to_string()), Ok(mv));
        }
    }

    #[test]
    fn any_path_is_a_legal_move_or_has_a_true_reason(
        board in prop_oneof![any_board(), any_flying_board()],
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
