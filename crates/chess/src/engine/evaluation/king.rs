//! The safety of the kings.

use board_core::{Bitboard, Player};

use super::pawns::{ahead, files, flanks};
use super::{Army, Tapered};
use crate::PieceKind::{self, *};
use crate::chess_move::beside;
use crate::{Board, attacks, side};

const CLOSE_SHIELD: Tapered = Tapered::new(24, 0);
const LOOSE_SHIELD: Tapered = Tapered::new(14, 0);
const UNSHIELDED_FILE: Tapered = Tapered::new(-12, 0);
const OPEN_FILE: Tapered = Tapered::new(-10, 0);
const STORMING_PAWN: Tapered = Tapered::new(-9, 0);

// Units of danger, whose sum is squared: one attacker is little, and three are much.
const ATTACKER: [i32; 6] = [0, 7, 5, 6, 8, 0];
const ATTACKED_SQUARE: i32 = 2;
const WEAK_SQUARE: i32 = 6;
const SAFE_CHECK: [i32; 6] = [0, 20, 11, 20, 14, 0];
const WITHOUT_QUEEN: i32 = -25;
const MOST_DANGER: i32 = 130;

/// The squares round a side's king, and the row in front of them.
#[inline(always)]
pub(super) fn zone(board: &Board, side: Player) -> Bitboard {
    let ring = attacks::king(board.king(side));
    ring | side::advance(side, ring)
}

/// The danger from a piece that attacks these squares of the zone.
#[inline(always)]
pub(super) fn pressure(kind: PieceKind, attacked: Bitboard) -> i32 {
    ATTACKER[kind.index()] * i32::from(!attacked.is_empty())
        + ATTACKED_SQUARE * attacked.len() as i32
}

#[inline(always)]
pub(super) fn shelter(board: &Board, side: Player) -> Tapered {
    let (own, enemy) = (board.pieces(side, Pawn), board.pieces(!side, Pawn));
    // A king in the corner needs the same three pawns as one beside it.
    let king = board.king(side);
    let centre = Bitboard::of(beside(king, king.column().clamp(1, 6)));
    let abreast = centre | flanks(centre);
    let close = side::advance(side, abreast);
    let loose = side::advance(side, close);
    let unshielded = abreast & !(own | ahead(!side, own));
    CLOSE_SHIELD.for_each(own & (abreast | close))
        + LOOSE_SHIELD.for_each(own & loose)
        + UNSHIELDED_FILE.for_each(unshielded)
        + OPEN_FILE.for_each(unshielded & !files(enemy))
        + STORMING_PAWN.for_each(enemy & (loose | side::advance(side, loose)))
}

/// The worth of a side's attack on the other king.
#[inline(always)]
pub(super) fn assault(board: &Board, side: Player, own: &Army, enemy: &Army) -> Tapered {
    let king = board.king(!side);
    let weak = attacks::king(king) & own.attacks & !enemy.attacks_twice;
    let safe = (!enemy.attacks | (weak & own.attacks_twice)) & !board.occupied_by(side);
    let (diagonal, straight) =
        (attacks::bishop(king, board.occupied()), attacks::rook(king, board.occupied()));
    let check = |kind: PieceKind, from: Bitboard| {
        SAFE_CHECK[kind.index()] * i32::from(own.attacks_by[kind.index()].intersects(from & safe))
    };
    let danger = own.pressure
        + WEAK_SQUARE * weak.len() as i32
        + check(Knight, attacks::knight(king))
        + check(Bishop, diagonal)
        + check(Rook, straight)
        + check(Queen, diagonal | straight)
        + WITHOUT_QUEEN * i32::from(board.pieces(side, Queen).is_empty());
    let danger = danger.clamp(0, MOST_DANGER);
    Tapered::new(danger * danger / 26, danger / 2)
}
