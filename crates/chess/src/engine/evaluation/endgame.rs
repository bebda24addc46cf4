//! Endings in which the general terms mislead: those that can't be won, and those that only need
//! the king driven to the edge.

use board_core::{Bitboard, Player, Square};

use super::squares::{centrality, distance, taxi_distance};
use crate::PieceKind::*;
use crate::engine::exchange::{material, value};
use crate::{Board, side};

/// Added for a won ending, so that the search trades down into it.
const KNOWN_WIN: i32 = 500;
/// With more pieces than this, no rule here applies.
const MOST_PIECES: usize = 6;

/// What a lead is really worth.
#[inline(always)]
pub(super) fn adjust(board: &Board, leader: Player, lead: i32) -> i32 {
    let pieces = board.occupied() ^ board.placement.kind(Pawn) ^ board.placement.kind(King);
    let is_bare = board.occupied_by(!leader).len() == 1;
    if pieces.len() > MOST_PIECES && !is_bare {
        return lead;
    }
    let pawns = board.pieces(leader, Pawn);
    let own_pieces = pieces & board.occupied_by(leader);
    let bishops = board.placement.kind(Bishop);
    let on_both_colours =
        |set: Bitboard| set.intersects(Bitboard::DARK) && set.intersects(!Bitboard::DARK);

    let can_force_mate = own_pieces.intersects(board.placement.straight_sliders())
        || on_both_colours(own_pieces & bishops)
        || (own_pieces.intersects(bishops) && own_pieces.intersects(!bishops));
    if is_bare && can_force_mate {
        return KNOWN_WIN + material(board, leader) + mop_up(board, leader, own_pieces);
    }
    if pawns.is_empty() {
        let defence =
            material(board, !leader) - value(Pawn) * board.pieces(!leader, Pawn).len() as i32;
        return match (can_force_mate, material(board, leader) - defence > value(Bishop)) {
            (false, _) => lead / 16,
            (true, false) => lead / 6,
            (true, true) => lead + mop_up(board, leader, own_pieces) / 4,
        };
    }
    if is_cornered_rook_pawn(board, leader, own_pieces) {
        return lead / 16;
    }
    if pieces == bishops && pieces.len() == 2 && own_pieces.len() == 1 && on_both_colours(bishops) {
        return lead / 2;
    }
    // The fewer pawns are left, the likelier it is that the last is traded.
    lead * (11 + pawns.len().min(5) as i32) / 16
}

/// Rises as the losing king nears a corner in which it can be mated, and the other king follows.
#[inline(always)]
fn mop_up(board: &Board, leader: Player, own_pieces: Bitboard) -> i32 {
    let (hunter, prey) = (board.king(leader), board.king(!leader));
    let mut bonus = 20 * (6 - centrality(prey)) + 10 * (14 - taxi_distance(hunter, prey));
    let bishops = board.pieces(leader, Bishop);
    if bishops.len() == 1 && !own_pieces.intersects(board.placement.straight_sliders()) {
        let [one, other] = if bishops.intersects(Bitboard::DARK) {
            [Square::A1, Square::H8]
        } else {
            [Square::A8, Square::H1]
        };
        bonus += 50 * (7 - taxi_distance(prey, one).min(taxi_distance(prey, other)));
    }
    bonus
}

/// Whether all the pawns are on one rook's file, and nothing can drive the king from their corner.
#[inline(always)]
fn is_cornered_rook_pawn(board: &Board, leader: Player, own_pieces: Bitboard) -> bool {
    let pawns = board.pieces(leader, Pawn);
    let Some(column) =
        [0, 7].into_iter().find(|&column| !pawns.intersects(!Bitboard::column(column)))
    else {
        return false;
    };
    let corner = Square::from_index(usize::from(8 * side::row(leader, 7) + column));
    let other_colour =
        if Bitboard::DARK.contains(corner) { !Bitboard::DARK } else { Bitboard::DARK };
    own_pieces == board.pieces(leader, Bishop) & other_colour
        && distance(board.king(!leader), corner) <= 1
}
