use board_core::{Bitboard, Player, Square};

use super::lanes::{Lanes, Leaps};
use crate::PieceKind::*;
use crate::castling::CastlingPath;
use crate::{BLACK, Board, WHITE, attacks, side};

/// The checks, pins and attacks that restrict the mover's pieces.
pub(super) struct KingSafety<'a, L: Lanes> {
    pub(super) cpu: L::Cpu,
    pub(super) board: &'a Board,
    pub(super) own: Bitboard,
    pub(super) king: Square,
    /// Where the king would be in check.
    attacked: Bitboard,
    /// Where any other piece may land: in check, only where it blocks or captures.
    pub(super) landings: Bitboard,
    pub(super) pinned: Bitboard,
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

impl<'a, L: Lanes> KingSafety<'a, L> {
    #[inline(always)]
    pub(super) fn new(cpu: L::Cpu, board: &'a Board) -> Self {
        let (mover, pieces) = (board.mover(), &board.placement);
        let own = pieces.side(mover);
        let enemies = pieces.occupied() ^ own;
        let king = pieces.king(mover);

        let (enemy_pawns, enemy_knights) =
            (pieces.kind(Pawn) & enemies, pieces.kind(Knight) & enemies);

        let enemy_sliders = sliders::<L>(cpu, board).and(L::splat(cpu, enemies));
        let [forwards, backwards] = enemy_sliders.slides(L::splat(cpu, !pieces.occupied()));
        let knights = L::splat(cpu, enemy_knights);
        let leaps = knights.leap(Leaps::KNIGHT[0]).or(knights.leap(Leaps::KNIGHT[1]));
        let mut attacked = forwards.or(backwards).or(leaps).union()
            | attacks::pawns(!mover, enemy_pawns)
            | attacks::king(pieces.king(!mover));

        // Found apart from `attacked`, so that no branch has to wait for the slides.
        let (sliding_checkers, pinned) = pieces.checks_and_pins(mover);
        let checkers = sliding_checkers
            | (attacks::pawn(mover, king) & enemy_pawns)
            | (attacks::knight(king) & enemy_knights);
        let mut landings = !own;
        for checker in checkers {
            landings &= attacks::between(king, checker) | checker.into();
            if sliding_checkers.contains(checker) {
                // The king can't hide behind itself.
                attacked |= attacks::line(king, checker) ^ checker.into();
            }
        }
        Self { cpu, board, own, king, attacked, landings, pinned }
    }

    /// For each axis, the mover's pieces that no pin keeps from moving along it.
    #[inline(always)]
    pub(super) fn unheld(&self) -> L {
        let along_pin =
            L::new(self.cpu, attacks::lines(self.king)).and(L::splat(self.cpu, self.pinned));
        along_pin.or(L::splat(self.cpu, self.own ^ self.pinned))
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
            let path = CastlingPath::new(self.king, rook);
            // In Chess960 the rook may be all that shields the king's new square.
            let hindrances = (path.must_be_empty & self.board.occupied())
                | (path.must_be_safe & self.attacked)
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
        let free_along = |axis: usize| pawns & (!self.pinned | attacks::lines(self.king)[axis]);
        let [rising, falling] = side::forward_diagonals(mover);
        let steps = side::advance(mover, free_along(1)) & empty;
        let double_steps = side::advance(mover, steps & Bitboard::row(side::row(mover, 2))) & empty;
        PawnTargets {
            steps: steps & self.landings,
            double_steps: double_steps & self.landings,
            captures: [free_along(2).shift(rising) & prey, free_along(3).shift(falling) & prey],
        }
    }
}
