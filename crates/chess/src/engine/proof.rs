//! The order in which a mate is looked for, and refuted.
//!
//! Every move costs one, so the first mate that the prover finds is the shortest.

use board_core::Position;

use super::exchange;
use crate::{Board, Move};

/// The order score for each reply that a move takes from the opponent.
const CRAMP: i32 = 20;

/// Calls `add` with the moves that could mate within `moves` moves, and says if those were all.
pub(super) fn attacks(board: &Board, moves: u32, mut add: impl FnMut(Move, i32)) -> bool {
    if moves > 0 {
        for mv in board.legal_moves() {
            let next = after(board, mv);
            if moves > 1 || next.is_checkmate() {
                add(mv, exchange::gain(board, mv) - CRAMP * next.count_moves() as i32);
            }
        }
    }
    moves > 1
}

/// Checks and captures are the likeliest to hold.
pub(super) fn defences(board: &Board, mut add: impl FnMut(Move, i32)) {
    for mv in board.legal_moves() {
        add(mv, exchange::gain(board, mv) + 400 * i32::from(after(board, mv).is_check()));
    }
}

#[inline(always)]
fn after(board: &Board, mv: Move) -> Board {
    let mut next = *board;
    next.make(mv);
    next
}
