//! Pawn structure and passed pawns.

use board_core::{Bitboard, Direction, Player, Square};

use super::squares::distance;
use super::{Army, Tapered};
use crate::PieceKind::*;
use crate::{BLACK, Board, WHITE, attacks, side};

const DOUBLED: Tapered = Tapered::new(-8, -20);
const ISOLATED: Tapered = Tapered::new(-8, -11);
const BACKWARD: Tapered = Tapered::new(-6, -8);
const DEFENDED: Tapered = Tapered::new(10, 8);
const ABREAST: Tapered = Tapered::new(5, 4);
/// A passer that no king can catch, with no piece left to help.
const UNSTOPPABLE: i32 = 450;

/// The squares in front of these, as a side sees them.
#[inline(always)]
pub(super) fn ahead(side: Player, squares: Bitboard) -> Bitboard {
    squares.slide(side::forward(side), Bitboard::FULL)
}

/// The whole files of these squares.
#[inline(always)]
pub(super) fn files(squares: Bitboard) -> Bitboard {
    squares | ahead(WHITE, squares) | ahead(BLACK, squares)
}

#[inline(always)]
pub(super) fn flanks(squares: Bitboard) -> Bitboard {
    squares.shift(Direction::East) | squares.shift(Direction::West)
}

#[inline(always)]
pub(super) fn structure(board: &Board, side: Player) -> Tapered {
    let (own, enemy) = (board.pieces(side, Pawn), board.pieces(!side, Pawn));
    let isolated = own & !flanks(files(own));
    let supportable = flanks(own | ahead(side, own));
    let held_back = side::advance(!side, attacks::pawns(!side, enemy));
    DOUBLED.for_each(own & ahead(side, own))
        + ISOLATED.for_each(isolated)
        + BACKWARD.for_each(own & held_back & !supportable & !isolated)
        + DEFENDED.for_each(own & attacks::pawns(side, own))
        + ABREAST.for_each(own & flanks(own))
}

#[inline(always)]
pub(super) fn passers(board: &Board, side: Player, own: &Army, enemy: &Army) -> Tapered {
    let pawns = board.pieces(side, Pawn);
    let enemy_fronts = ahead(!side, board.pieces(!side, Pawn));
    let mut merit = Tapered::default();
    for pawn in pawns & !(enemy_fronts | flanks(enemy_fronts) | ahead(!side, pawns)) {
        let steps_made = i32::from(side::row(side, pawn.row())) - 1;
        // From 0 on the first two rows to 10 on the last but one.
        let urgency = steps_made * (steps_made - 1) / 2;
        let path = ahead(side, pawn.into());
        let Some(stop) = side::advance(side, pawn.into()).first() else { continue };
        let escort =
            2 * distance(board.king(!side), stop).min(5) - distance(board.king(side), stop).min(5);
        let freedom = if board.occupied().contains(stop) {
            0
        } else if !path.intersects(enemy.attacks | board.occupied_by(!side)) {
            9
        } else if !enemy.attacks.contains(stop) || own.attacks.contains(stop) {
            5
        } else {
            2
        };
        merit +=
            Tapered::new(0, 10) + Tapered::new(5 + freedom / 2, 3 + 2 * escort + freedom) * urgency;
        if wins_the_race(board, side, pawn, path) {
            merit.end += UNSTOPPABLE;
        }
    }
    merit
}

/// The rule of the square.
#[inline(always)]
fn wins_the_race(board: &Board, side: Player, pawn: Square, path: Bitboard) -> bool {
    let defenders =
        board.occupied_by(!side) ^ board.pieces(!side, Pawn) ^ board.pieces(!side, King);
    if !defenders.is_empty() || path.intersects(board.occupied()) {
        return false;
    }
    let goal = Square::from_index(usize::from(8 * side::row(side, 7) + pawn.column()));
    let head_start = i32::from(board.mover() != side);
    distance(pawn, goal).min(5) < distance(board.king(!side), goal) - head_start
}
