//! Which moves the search gets at each stage, and in what order.

use board_core::Bitboard;
use board_core::internal::search::Stage;

use super::{evaluation, exchange};
use crate::PieceKind::{self, *};
use crate::chess_move::Manner;
use crate::{Board, Move, Moves, Piece, attacks};

/// Moves that are nearly always bad come after anything that history can say.
const LAST: i32 = -40_000;

#[inline(always)]
pub(super) fn select(board: &Board, moves: &Moves, stage: Stage, mut add: impl FnMut(Move, i32)) {
    if stage == Stage::Quiet {
        let guarded = attacks::pawns(!board.mover(), board.pieces(!board.mover(), Pawn));
        moves.for_some(
            #[inline(always)]
            |manner, lands_as| !tactical_targets(board, manner, lands_as, true),
            #[inline(always)]
            |mv| add(mv, quiet_order(board, mv, guarded)),
        );
    } else {
        // Captures run out by themselves; checks don't.
        let with_checks = !matches!(stage, Stage::Quiescence { plies: 1.. });
        moves.for_some(
            #[inline(always)]
            |manner, lands_as| tactical_targets(board, manner, lands_as, with_checks),
            #[inline(always)]
            |mv| add(mv, tactical_order(board, mv)),
        );
    }
}

/// Captures, queenings and direct checks are tactical, but no lesser promotion is.
#[inline(always)]
pub(super) fn is_tactical(board: &Board, mv: Move) -> bool {
    tactical_targets(board, mv.manner, mv.lands_as, true).contains(mv.target)
}

#[inline(always)]
fn tactical_targets(
    board: &Board,
    manner: Manner,
    lands_as: PieceKind,
    with_checks: bool,
) -> Bitboard {
    let enemy = !board.mover();
    match (manner, lands_as) {
        (Manner::EnPassant, _) | (Manner::Promotion, Queen) => Bitboard::FULL,
        (Manner::Promotion | Manner::Castling, _) => Bitboard::EMPTY,
        (_, kind) if with_checks => {
            let checks =
                attacks::of(Piece { owner: enemy, kind }, board.king(enemy), board.occupied());
            board.occupied_by(enemy) | checks
        }
        _ => board.occupied_by(enemy),
    }
}

/// Prefers the greatest gain, and among equals the cheapest piece.
#[inline(always)]
fn tactical_order(board: &Board, mv: Move) -> i32 {
    8 * exchange::gain(board, mv) - mv.piece().index() as i32
}

/// Prefers a better square, and one that no enemy pawn guards.
#[inline(always)]
fn quiet_order(board: &Board, mv: Move, guarded: Bitboard) -> i32 {
    if mv.promotion().is_some() {
        return LAST;
    }
    let piece = Piece { owner: board.mover(), kind: mv.lands_as };
    let at_risk = (exchange::value(piece.kind) - exchange::value(Pawn)).max(0);
    let merit = |square| {
        evaluation::middlegame_merit(piece, square) - at_risk * i32::from(guarded.contains(square))
    };
    16 * (merit(mv.to()) - merit(mv.from))
}
