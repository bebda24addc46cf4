//! Whether a side can mate at all, if the other side helps (FIDE 5.1.2 and 6.9).

use alloc::collections::BTreeSet;
use alloc::vec;

use board_core::{Bitboard, Outcome, Player, Position};

use crate::{Board, PieceKind};

/// Enough for two kings behind locked pawns, and for a line of forced moves. Where more positions
/// than this can be reached, a mate is taken to be among them.
const MOST_POSITIONS: usize = 10_000;

pub(crate) fn is_possible(start: &Board, player: Player) -> bool {
    let (mut seen, mut pending) = (BTreeSet::from([start.key()]), vec![*start]);
    while let Some(board) = pending.pop() {
        if board.outcome() == Some(Outcome::Win(player)) || seen.len() > MOST_POSITIONS {
            return true;
        }
        if has_mating_material(&board, player) {
            for mv in board.legal_moves() {
                let mut next = board;
                next.play_unchecked(mv);
                if seen.insert(next.key()) {
                    pending.push(next);
                }
            }
        }
    }
    false
}

fn has_mating_material(board: &Board, player: Player) -> bool {
    let kind = |kind| board.placement.kind(kind);
    let men = |side| board.occupied_by(side) & !kind(PieceKind::King);
    let (own, knights, bishops) = (men(player), kind(PieceKind::Knight), kind(PieceKind::Bishop));
    if own.is_empty() {
        false
    } else if own.len() == 1 && own.intersects(knights) {
        // The king must be hemmed in by a man of its own, and a queen there takes the knight.
        men(!player).intersects(!kind(PieceKind::Queen))
    } else if own.intersects(!bishops) {
        true
    } else {
        // A rook or a queen that hems in its king can also block a bishop's check.
        let both_colours =
            bishops.intersects(Bitboard::DARK) && bishops.intersects(!Bitboard::DARK);
        both_colours || !(knights | kind(PieceKind::Pawn)).is_empty()
    }
}
