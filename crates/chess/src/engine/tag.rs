//! A move in 16 bits: its two squares, and the piece of a promotion.

use board_core::Square;

use crate::{Board, Move, PieceKind, Wing};

#[inline(always)]
pub(super) fn of(mv: Move) -> u16 {
    let promotion = mv.promotion().map_or(0, |kind| kind as u16);
    mv.from as u16 | (mv.target as u16) << 6 | promotion << 12
}

#[inline(always)]
pub(super) fn legal_move(board: &Board, tag: u16) -> Option<Move> {
    let tag = usize::from(tag);
    let (from, target) = (Square::from_index_wrapping(tag), Square::from_index_wrapping(tag >> 6));
    let promotion = match tag >> 12 {
        0 => None,
        index => Some(*PieceKind::ALL.get(index)?),
    };
    let kind = board.placement.kind_at(from)?;
    let mv = board.compose(kind, from, target, promotion)?;
    if kind == PieceKind::King && board.rights.rooks(board.mover()).contains(target) {
        return board
            .castling(Wing::of(target, from))
            .filter(|&mv| mv == Move::castle(from, target));
    }
    (board.origins(kind, target).contains(from) && board.checkers_after(mv).is_empty())
        .then_some(mv)
}
