//! The static score of a position with no capture pending. A man is worth 100.

use board_core::{Bitboard, Direction};

use super::ending;
use super::side::{Side, ahead, behind, count, squares};
use crate::Board;

const MAN: i32 = 100;
const KING: i32 = 135;

const CENTRE: Bitboard = squares(&[10, 11, 14, 15, 18, 19]);
const MIDDLE: Bitboard = squares(&[10, 11, 14, 15, 18, 19, 22, 23]);
const SIDES: Bitboard = squares(&[4, 5, 12, 13, 20, 21, 28, 29]);
/// Two men here guard the whole back rank.
const BRIDGE: Bitboard = squares(&[1, 3]);
/// The man in the single corner guards nothing that its neighbour doesn't.
const GUARDS: Bitboard = squares(&[1, 2, 3]);

#[inline(always)]
pub(super) fn evaluate(board: &Board) -> i32 {
    let [mover, opponent] = Side::both(board);
    let (own, other) = (material(mover), material(opponent));
    // The same lead counts for more as the board empties, which makes the leader trade down.
    let lead = own - other + 200 * (own - other) / (own + other);
    let score = lead + placement(mover) - placement(opponent);
    ending::adjust(score, mover, opponent)
}

#[inline(always)]
pub(super) fn material(side: Side) -> i32 {
    MAN * count(side.men()) + KING * count(side.kings())
}

#[inline(always)]
fn placement(side: Side) -> i32 {
    let (men, kings) = (side.men(), side.kings());
    let centre = 4 * count(men & CENTRE) + 6 * count(kings & MIDDLE) - 2 * count(side.own & SIDES);
    centre + back_rank(side) + tempo(side) + runaways(side) + freedom(side)
}

/// Men at home keep the opponent's men from being crowned, until one has got through.
#[inline(always)]
fn back_rank(side: Side) -> i32 {
    let men = side.men();
    let guard = 6 * count(men & GUARDS) + 8 * i32::from(men & BRIDGE == BRIDGE);
    let worth = guard * count(side.other_men()).min(6) / 6;
    if side.other_kings().is_empty() { worth } else { worth / 2 }
}

/// On a full board, men that have advanced run out of safe moves; on an empty one they crown first.
#[inline(always)]
fn tempo(side: Side) -> i32 {
    let mut rows_advanced = 0;
    for (digit, rows) in [0xff00_ff00_ff00_ff00, 0xffff_0000_ffff_0000, 0xffff_ffff_0000_0000]
        .into_iter()
        .enumerate()
    {
        rows_advanced += count(side.men() & Bitboard::from_bits(rows)) << digit;
    }
    rows_advanced * (15 - count(side.own | side.other)) / 5
}

/// Men with a free road to the crown, which no opposing piece stands on or beside.
#[inline(always)]
fn runaways(side: Side) -> i32 {
    let free = side.empty() & !behind(side.other) & !ahead(side.other_kings());
    let mut road = Bitboard::row(7);
    let mut score = 0;
    for bonus in [20, 15, 10] {
        road = behind(road & free);
        score += bonus * count(road & side.men());
    }
    score
}

/// Safe steps are worth having, and a king without one is half caught.
#[inline(always)]
fn freedom(side: Side) -> i32 {
    let (mut steps, mut free) = (0, Bitboard::EMPTY);
    for direction in Direction::DIAGONAL {
        let steppers = side.safe_steppers(direction);
        steps += count(steppers);
        free |= steppers;
    }
    let cramp = [30, 12, 4].get(steps as usize).copied().unwrap_or(0);
    2 * steps - cramp - 20 * count(side.kings() & !free)
}

#[cfg(test)]
mod tests {
    use board_core::Position;
    use board_core::internal::search::score::MAX_ESTIMATE;
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_board, english, seeded};
    use crate::{Piece, Square};

    #[track_caller]
    fn assert_prefers(better: &str, worse: &str) {
        assert!(evaluate(&english(better)) > evaluate(&english(worse)));
    }

    #[test]
    fn a_king_beats_a_man_and_the_leader_trades_down() {
        assert_prefers("B:W30,31:B2,K11", "B:W30,31:B2,11");
        assert_prefers("B:W30,31:B1,2,3", "B:W25,26,30,31:B1,2,3,7,8");
    }

    #[test]
    fn the_back_rank_is_kept_and_a_free_road_is_seen() {
        assert_prefers("B:W21-28:B1,3,9-12,7,8", "B:W21-28:B5,6,9-12,7,8");
        assert!(runaways(Side::to_move(&english("B:W32:B22"))) > 0);
        assert_eq!(runaways(Side::to_move(&english("B:W30:B22"))), 0);
    }

    #[test]
    fn the_stronger_kings_close_in_and_the_weaker_make_for_a_double_corner() {
        assert_prefers("B:WK32:BK18,K19", "B:WK32:BK10,K11");
        assert_prefers("W:WK32:BK14,K15", "W:WK29:BK14,K15");
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn both_colours_are_judged_alike(board in any_board()) {
            let turned = board.pieces().map(|(square, piece)| {
                (Square::new(33 - square.number()), Piece { owner: !piece.owner, ..piece })
            });
            let turned = Board::from_pieces(turned, !board.turn(), board.rules()).unwrap();
            prop_assert_eq!(evaluate(&board), evaluate(&turned));
            prop_assert!(evaluate(&board).abs() < MAX_ESTIMATE);
        }
    }
}
