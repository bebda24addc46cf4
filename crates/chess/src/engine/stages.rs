//! Which moves the search gets at each stage, and in what order.

use board_core::Bitboard;
use engine_kit::search::Stage;

use super::exchange;
use crate::PieceKind::{self, *};
use crate::chess_move::MoveKind;
use crate::{Board, Move, Moves, Piece, attacks};

/// Moves that are nearly always bad come after anything that history can say.
const LAST: i32 = -100_000;
const CHECK_BONUS: i32 = 8000;

#[inline(always)]
pub(super) fn select(board: &Board, moves: &Moves, stage: Stage, mut add: impl FnMut(Move, i32)) {
    if stage == Stage::Quiet {
        let quiet_order = QuietOrder::new(board);
        moves.for_some(
            #[inline(always)]
            |move_kind, lands_as| !tactical_targets(board, move_kind, lands_as),
            #[inline(always)]
            |mv| add(mv, quiet_order.of(mv)),
        );
    } else {
        moves.for_some(
            #[inline(always)]
            |move_kind, lands_as| tactical_targets(board, move_kind, lands_as),
            #[inline(always)]
            |mv| add(mv, tactical_order(board, mv)),
        );
    }
}

/// Captures and queenings are tactical, but no lesser promotion is.
#[inline(always)]
pub(super) fn is_tactical(board: &Board, mv: Move) -> bool {
    tactical_targets(board, mv.move_kind, mv.lands_as).contains(mv.target)
}

#[inline(always)]
fn tactical_targets(board: &Board, move_kind: MoveKind, lands_as: PieceKind) -> Bitboard {
    match (move_kind, lands_as) {
        (MoveKind::EnPassant, _) | (MoveKind::Promotion, Queen) => Bitboard::FULL,
        (MoveKind::Promotion | MoveKind::Castling, _) => Bitboard::EMPTY,
        _ => board.occupied_by(!board.mover()),
    }
}

/// Prefers the greatest gain, and among equals the cheapest piece.
#[inline(always)]
fn tactical_order(board: &Board, mv: Move) -> i32 {
    8 * exchange::gain(board, mv) - mv.piece().index() as i32
}

/// For each kind of the mover's pieces, the squares that matter to a quiet move.
struct QuietOrder {
    /// Where a cheaper enemy piece could take it.
    dangers: [Bitboard; 6],
    checks: [Bitboard; 6],
}

impl QuietOrder {
    #[inline(always)]
    fn new(board: &Board) -> Self {
        let (enemy, occupied, none) = (!board.mover(), board.occupied(), Bitboard::EMPTY);
        let reach = |kind, mut reached: Bitboard| {
            for from in board.squares_of(enemy, kind) {
                reached |= attacks::of(Piece { owner: enemy, kind }, from, occupied);
            }
            reached
        };
        let by_pawns = attacks::pawns(enemy, board.squares_of(enemy, Pawn));
        let by_minors = reach(Bishop, reach(Knight, by_pawns));
        let king = board.king(enemy);
        let (diagonal, straight) = (attacks::bishop(king, occupied), attacks::rook(king, occupied));
        let (pawn, knight) = (attacks::pawn(enemy, king), attacks::knight(king));
        Self {
            dangers: [none, by_pawns, by_pawns, by_minors, reach(Rook, by_minors), none],
            checks: [pawn, knight, diagonal, straight, diagonal | straight, none],
        }
    }

    /// Prefers a check, and a move out of danger to one into it.
    #[inline(always)]
    fn of(&self, mv: Move) -> i32 {
        if mv.promotion().is_some() {
            return LAST;
        }
        let kind = mv.lands_as;
        let in_danger = |square| i32::from(self.dangers[kind.index()].contains(square));
        24 * exchange::value(kind) * (in_danger(mv.from) - in_danger(mv.target))
            + CHECK_BONUS * i32::from(self.checks[kind.index()].contains(mv.target))
    }
}
