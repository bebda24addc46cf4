//! Which moves the search gets at each stage, and in what order.

use board_core::Bitboard;

use super::exchange;
use crate::PieceKind::{self, *};
use crate::chess_move::MoveKind;
use crate::{Board, Move, Moves, Piece, attacks};

/// Moves that are nearly always bad come after anything that history can say.
const LAST: i32 = -200_000;
const CHECK_BONUS: i32 = 12_000;
/// For each point of a piece's value, when it leaves a square that a cheaper one attacks.
const ESCAPE_BONUS: i32 = 40;

/// One more than the highest [`detailed_slot`].
pub(super) const DETAILED_SLOTS: usize = QUIET_SLOTS + 7 * 6 * 64;
const QUIET_SLOTS: usize = 4 * 64 * 64;

#[inline(always)]
pub(super) fn add_tactical(board: &Board, moves: &Moves, mut add: impl FnMut(Move, i32)) {
    moves.for_some(
        #[inline(always)]
        |move_kind, lands_as| tactical_targets(board, move_kind, lands_as),
        #[inline(always)]
        |mv| add(mv, tactical_order(board, mv)),
    );
}

#[inline(always)]
pub(super) fn add_quiet(
    board: &Board,
    moves: &Moves,
    threats: &Threats,
    mut add: impl FnMut(Move, i32),
) {
    let checks = checking_squares(board);
    moves.for_some(
        #[inline(always)]
        |move_kind, lands_as| !tactical_targets(board, move_kind, lands_as),
        #[inline(always)]
        |mv| add(mv, quiet_order(mv, threats, &checks)),
    );
}

/// A tactical move's piece, square and victim, or a quiet move's squares and which are attacked.
#[inline(always)]
pub(super) fn detailed_slot<'a>(
    board: &Board,
    mv: Move,
    threats: impl FnOnce() -> &'a Threats,
) -> usize {
    if is_tactical(board, mv) {
        let victim = board.placement.kind_at(mv.target).map_or(6, PieceKind::index);
        return QUIET_SLOTS + (victim * 6 + mv.lands_as.index()) * 64 + mv.target.index();
    }
    let attacked = threats().attacked;
    let exposure = |square| usize::from(attacked.contains(square));
    ((2 * exposure(mv.from) + exposure(mv.target)) * 64 + mv.from.index()) * 64 + mv.target.index()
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

/// What the opponent attacks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Threats {
    /// For each kind of the mover's pieces, where a cheaper one could take it.
    dangers: [Bitboard; 6],
    attacked: Bitboard,
}

impl Threats {
    #[inline(always)]
    pub(super) fn new(board: &Board) -> Self {
        let (enemy, occupied, none) = (!board.mover(), board.occupied(), Bitboard::EMPTY);
        let by_pawns = attacks::pawns(enemy, board.squares_of(enemy, Pawn));
        let by_minors = by_pawns | reach(board, Knight, occupied) | reach(board, Bishop, occupied);
        let by_rooks = by_minors | reach(board, Rook, occupied);
        Self {
            dangers: [none, by_pawns, by_pawns, by_minors, by_rooks, none],
            attacked: by_rooks | reach(board, Queen, occupied) | attacks::king(board.king(enemy)),
        }
    }
}

/// What the opponent's pieces of one kind attack.
#[inline(always)]
fn reach(board: &Board, kind: PieceKind, occupied: Bitboard) -> Bitboard {
    let (owner, mut reached) = (!board.mover(), Bitboard::EMPTY);
    for from in board.squares_of(owner, kind) {
        reached |= attacks::of(Piece { owner, kind }, from, occupied);
    }
    reached
}

/// For each kind of the mover's pieces, where it would give check.
#[inline(always)]
fn checking_squares(board: &Board) -> [Bitboard; 6] {
    let (enemy, occupied) = (!board.mover(), board.occupied());
    let king = board.king(enemy);
    let (diagonal, straight) = (attacks::bishop(king, occupied), attacks::rook(king, occupied));
    let (pawn, knight) = (attacks::pawn(enemy, king), attacks::knight(king));
    [pawn, knight, diagonal, straight, diagonal | straight, Bitboard::EMPTY]
}

/// Prefers a check, and a move out of danger to one into it.
#[inline(always)]
fn quiet_order(mv: Move, threats: &Threats, checks: &[Bitboard; 6]) -> i32 {
    if mv.promotion().is_some() {
        return LAST;
    }
    let kind = mv.lands_as;
    let in_danger = |square| i32::from(threats.dangers[kind.index()].contains(square));
    ESCAPE_BONUS * exchange::value(kind) * (in_danger(mv.from) - in_danger(mv.target))
        + CHECK_BONUS * i32::from(checks[kind.index()].contains(mv.target))
}
