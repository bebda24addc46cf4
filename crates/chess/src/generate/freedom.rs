use board_core::{Bitboard, Player, Square};

use super::lanes::{Lanes, Leaps};
use crate::PieceKind::*;
use crate::castling::Passage;
use crate::{BLACK, Board, WHITE, attacks, side};

/// What the safety of the mover's king leaves to the mover's pieces.
pub(super) struct Freedom<'a, L: Lanes> {
    pub(super) cpu: L::Cpu,
    pub(super) board: &'a Board,
    pub(super) own: Bitboard,
    pub(super) king: Square,
    /// Where the king would be in check.
    attacked: Bitboard,
    /// Where any other piece may land: in check, only where it blocks or captures.
    pub(super) landings: Bitboard,
    pub(super) pinned: Bitboard,
    /// For each axis, the pieces that a pin keeps from moving along it.
    pub(super) held: L,
}

/// The squares that pawns can reach, but for en passant.
pub(super) struct PawnTargets {
    pub(super) steps: Bitboard,
    pub(super) double_steps: Bitboard,
    /// In the order of [`side::forward_diagonals`].
    pub(super) captures: [Bitboard; 2],
}

/// For each axis, the pieces of both sides that slide along it.
#[inline(always)]
pub(super) fn sliders<L: Lanes>(cpu: L::Cpu, board: &Board) -> L {
    let (straight, diagonal) =
        (board.placement.straight_sliders(), board.placement.diagonal_sliders());
    L::new(cpu, [straight, straight, diagonal, diagonal])
}

impl<'a, L: Lanes> Freedom<'a, L> {
    #[inline(always)]
    pub(super) fn new(cpu: L::Cpu, board: &'a Board) -> Self {
        let (mover, pieces) = (board.mover(), &board.placement);
        let own = pieces.side(mover);
        let enemies = pieces.occupied() ^ own;
        let king = pieces.king(mover);

        // Sliders see through the king, which can't hide behind itself.
        let king_set = pieces.kind(King) & own;
        let open = L::splat(cpu, !pieces.occupied() | king_set);
        let enemy_lanes = L::splat(cpu, enemies);
        let [enemy_forwards, enemy_backwards] =
            sliders::<L>(cpu, board).and(enemy_lanes).slides(open);
        let knights = L::splat(cpu, pieces.kind(Knight) & enemies);
        let leaps = knights.leap(Leaps::KNIGHT[0]).or(knights.leap(Leaps::KNIGHT[1]));
        let attacked = enemy_forwards.or(enemy_backwards).or(leaps).union()
            | attacks::pawns(!mover, pieces.kind(Pawn) & enemies)
            | attacks::king(pieces.king(!mover));

        // A piece is pinned where the king's view meets a slider's from the other side.
        let [king_forwards, king_backwards] = L::splat(cpu, king_set).slides(open);
        let meetings = king_forwards.and(enemy_backwards).or(king_backwards.and(enemy_forwards));
        let pinned = meetings.union() & own;
        let held = L::splat(cpu, pinned).without(meetings);

        let landings =
            if attacked.intersects(king_set) { answers_to_check(board, king) } else { !own };
        Self { cpu, board, own, king, attacked, landings, pinned, held }
    }

    #[inline(always)]
    pub(super) fn king_steps(&self) -> Bitboard {
        attacks::king(self.king) & !(self.own | self.attacked)
    }

    /// The rooks with which the king can castle now.
    #[inline(always)]
    pub(super) fn castling_rooks(&self) -> Bitboard {
        let mut ready = Bitboard::EMPTY;
        for rook in self.board.rights.rooks(self.board.mover()) {
            let passage = Passage::new(self.king, rook);
            // In Chess960 the rook may be all that shields the king's new square.
            let hindrances = (passage.must_be_empty & self.board.occupied())
                | (passage.must_be_safe & self.attacked)
                | (self.pinned & rook.into());
            if hindrances.is_empty() {
                ready |= rook.into();
            }
        }
        ready
    }

    #[inline(always)]
    pub(super) fn pawn_targets(&self) -> PawnTargets {
        // A copy for each side makes every shift a constant.
        match self.board.mover() {
            WHITE => self.pawn_targets_of(WHITE),
            BLACK => self.pawn_targets_of(BLACK),
        }
    }

    #[inline(always)]
    fn pawn_targets_of(&self, mover: Player) -> PawnTargets {
        let pawns = self.board.placement.kind(Pawn) & self.own;
        let (empty, prey) = (!self.board.occupied(), self.board.occupied() & self.landings);
        let [_, held_ahead, held_rising, held_falling] = self.held.sets();
        let [rising, falling] = side::forward_diagonals(mover);
        let steps = side::advance(mover, pawns & !held_ahead) & empty;
        let double_steps = side::advance(mover, steps & Bitboard::row(side::row(mover, 2))) & empty;
        PawnTargets {
            steps: steps & self.landings,
            double_steps: double_steps & self.landings,
            captures: [
                (pawns & !held_rising).shift(rising) & prey,
                (pawns & !held_falling).shift(falling) & prey,
            ],
        }
    }
}

/// The squares on which a piece would end a check: none, if it is double.
#[inline(always)]
fn answers_to_check(board: &Board, king: Square) -> Bitboard {
    let checkers = board.checkers();
    match checkers.first() {
        Some(checker) if checkers == checker.into() => checkers | attacks::between(king, checker),
        _ => Bitboard::EMPTY,
    }
}
