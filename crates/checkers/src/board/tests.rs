use proptest::prelude::*;

use super::*;
use crate::testing::{any_board, any_flying_board, damisah, english, seeded};
use crate::{Game, WHITE};

fn played(start: Board, moves: &str) -> Game {
    let mut game = Game::from_position(start);
    game.play_on_text(moves).unwrap();
    game
}

#[test]
fn a_side_with_no_piece_or_no_move_loses() {
    assert_eq!(english("W:W:B18").outcome(), Some(Outcome::Win(BLACK)));
    assert_eq!(english("B:W:B18").outcome(), Some(Outcome::Win(BLACK)));
    assert_eq!(english("B:W8,11:B4").outcome(), Some(Outcome::Win(WHITE)));
}

#[test]
fn in_damisah_only_capturing_everything_wins() {
    assert_eq!(damisah("W:W:B18").outcome(), Some(Outcome::Win(BLACK)));
    assert_eq!(damisah("B:W:B18").outcome(), Some(Outcome::Win(BLACK)));
    assert_eq!(damisah("B:W8,11:B4").outcome(), None);
    assert_eq!(damisah("B:W17-32:B1-16").outcome(), Some(Outcome::Draw));
}

#[test]
fn a_pass_changes_only_the_turn_and_may_be_left_out() {
    let blocked = damisah("B:W8,11:B4");
    assert_eq!(played(blocked, "pass").position().to_string(), "W:W8,11:B4");
    assert_eq!(played(blocked, "8-3"), played(blocked, "pass 8-3"));
}

#[test]
fn a_king_that_comes_full_circle_stays_on_the_board() {
    let game = played(english("B:W6,K7,14,15,30:BK2"), "2x9x18x11x2");
    assert_eq!(*game.position(), english("W:W30:BK2"));
}

#[test]
fn the_third_occurrence_draws() {
    let shuffle = "1-5 32-28 5-1 28-32 ";
    let start = english("B:WK32:BK1");
    assert_eq!(played(start, shuffle).outcome(), None);
    assert_eq!(played(start, &shuffle.repeat(2)).draw_rule(), Some(DrawRule::Repetition));
}

#[test]
fn eighty_plies_by_kings_draw_and_a_man_or_a_capture_starts_the_count_again() {
    let start = english("B:WK32,21:BK1");
    let shuffles = "1-5 32-28 5-1 28-32 ".repeat(19);
    let after =
        |moves: &str| *played(start, &format!("{shuffles} 1-5 32-28 5-1 {moves}")).position();
    assert_eq!((after("").quiet_plies(), after("").draw_rule()), (79, None));
    assert_eq!(after("28-32").draw_rule(), Some(DrawRule::MoveLimit));
    assert_eq!(after("21-17").quiet_plies(), 0);
    assert_eq!(english(&after("28-32").to_string()), start);
    assert_eq!(played(english("B:WK10,K32:BK1"), "1-6 10x1").position().quiet_plies(), 0);
}

#[test]
fn pieces_are_counted_by_side_and_role() {
    let board = english("W:W21,22,K3:BK9");
    let pieces = [Piece::man(WHITE), Piece::king(WHITE), Piece::man(BLACK), Piece::king(BLACK)];
    assert_eq!(pieces.map(|piece| board.piece_count(piece)), [2, 1, 0, 1]);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_move_carries_one_piece_and_removes_the_captured(board in any_board()) {
        for mv in board.legal_moves() {
            let moved = |(square, piece): (Square, Piece)| {
                let Some(to) = mv.to().filter(|_| mv.from() == Some(square)) else {
                    return (square, piece);
                };
                let crowned = [29..=32, 1..=4][piece.owner.index()].contains(&to.number());
                (to, if crowned { Piece::king(piece.owner) } else { piece })
            };
            let left = board.pieces().filter(|&(square, _)| mv.captured().all(|gone| gone != square));
            let expected = Board::from_pieces(left.map(moved), !board.turn, board.rules).unwrap();
            prop_assert_eq!(Board { quiet_plies: 0, ..board.after(mv) }, expected);
            prop_assert_eq!(board.after(mv).key(), expected.key());
            prop_assert_ne!(board.key(), expected.key());
        }
    }

    #[test]
    fn moves_from_another_position_are_refused([board, other] in [0; 2].map(|_| prop_oneof![any_board(), any_flying_board()])) {
        for mv in other.legal_moves().chain([Move::PASS]) {
            let mut next = board;
            let accepted = next.play(mv).is_ok();
            prop_assert_eq!(accepted, board.legal_moves().any(|legal| legal == mv));
            prop_assert_eq!(accepted, next != board);
        }
    }
}
