//! What a move does to the board.

use core::hint::select_unpredictable;

use board_core::{Bitboard, MoveError, MoveErrorKind, Square};

use crate::castling::Rights;
use crate::chess_move::MoveKind;
use crate::{Board, Move, Piece, PieceKind, Wing, attacks};

impl Board {
    /// The position after the side to move gives up its turn, as analysis and records may do.
    ///
    /// The halfmove clock advances, and a chance to capture en passant is lost.
    ///
    /// ```
    /// use chess::{BLACK, Board, Position};
    ///
    /// assert_eq!(Board::default().after_null_move()?.turn(), BLACK);
    /// # Ok::<(), chess::MoveError>(())
    /// ```
    ///
    /// # Errors
    /// If that side is in check.
    pub fn after_null_move(&self) -> Result<Self, MoveError> {
        if self.is_check() {
            return Err(MoveError::new(MoveErrorKind::Check, "a null move can't answer a check"));
        }
        let mut next = *self;
        next.hand_over(false);
        Ok(next)
    }

    #[inline(always)]
    pub(crate) fn make(&mut self, mv: Move) {
        let owner = self.mover();
        debug_assert!(self.occupied_by(owner).contains(mv.from), "{mv} moves no piece in {self}");
        debug_assert!(mv.target != self.king(!owner), "{mv} takes the king in {self}");
        let touched = Bitboard::of(mv.from) | mv.target.into();
        self.rights -= Rights::on(touched);
        if mv.lands_as == PieceKind::King {
            self.rights -= Rights::of(owner);
        }
        let captures = self.occupied_by(!owner).contains(mv.target);
        self.hand_over(captures | (mv.piece() == PieceKind::Pawn));
        self.placement.clear(touched);

        if mv.move_kind == MoveKind::Castling {
            let wing = Wing::of(mv.target, mv.from);
            self.placement.put(Piece { owner, kind: PieceKind::King }, wing.king_landing(mv.from));
            self.placement.put(Piece { owner, kind: PieceKind::Rook }, wing.rook_landing(mv.from));
            return;
        }
        self.placement.put(Piece { owner, kind: mv.lands_as }, mv.target);
        match mv.move_kind {
            MoveKind::EnPassant => self.placement.clear(mv.victim_square().into()),
            MoveKind::DoubleStep => {
                self.offer_en_passant(Square::from_index_wrapping(
                    mv.from.index().midpoint(mv.target.index()),
                ));
            }
            _ => {}
        }
    }

    #[inline(always)]
    pub(crate) fn hand_over(&mut self, restart_clock: bool) {
        self.ply = self.ply.wrapping_add(1);
        self.halfmove_clock =
            select_unpredictable(restart_clock, 0, self.halfmove_clock.saturating_add(1));
        (self.en_passant, self.skipped.0) = (None, None);
    }

    /// Notes the square that a pawn has just skipped, if the side to move can capture there.
    #[inline(always)]
    pub(crate) fn offer_en_passant(&mut self, skipped: Square) {
        let mover = self.mover();
        if attacks::pawn(!mover, skipped).intersects(self.squares_of(mover, PieceKind::Pawn)) {
            self.skipped.0 = Some(skipped);
            if !self.en_passant_capturers(skipped).is_empty() {
                self.en_passant = Some(skipped);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use board_core::Position;

    use crate::testing::board;

    #[test]
    fn special_moves_leave_the_right_position() {
        for (before, text, after) in [
            ("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 4 9", "O-O", "r3k2r/8/8/8/8/8/8/R4RK1 b kq - 5 9"),
            (
                "r3k2r/8/8/8/8/8/8/R3K2R b KQkq - 4 9",
                "O-O-O",
                "2kr3r/8/8/8/8/8/8/R3K2R w KQ - 5 10",
            ),
            ("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 4 9", "Rxh8", "r3k2R/8/8/8/8/8/8/R3K3 b Qq - 0 9"),
            ("4k3/8/8/8/8/8/8/5KR1 w G - 4 9", "O-O", "4k3/8/8/8/8/8/8/5RK1 b - - 5 9"),
            ("4k3/8/8/8/8/8/8/6KR w H - 4 9", "O-O", "4k3/8/8/8/8/8/8/5RK1 b - - 5 9"),
            ("4k3/8/8/8/3p4/8/4P3/4K3 w - - 4 9", "e4", "4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 9"),
            ("4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 9", "dxe3", "4k3/8/8/8/8/4p3/8/4K3 w - - 0 10"),
            ("4k3/P7/8/8/8/8/8/4K3 w - - 4 9", "a8=N", "N3k3/8/8/8/8/8/8/4K3 b - - 0 9"),
        ] {
            let mut board = board(before);
            board.play(board.parse_move(text).unwrap()).unwrap();
            assert_eq!(board.to_string(), after);
        }
    }

    #[test]
    fn a_null_move_runs_the_clock_and_cannot_answer_a_check() {
        let after = board("4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 9").after_null_move();
        assert_eq!(after, Ok(board("4k3/8/8/8/3pP3/8/8/4K3 w - - 1 10")));
        let refusal = board("4k3/8/8/8/8/8/8/r3K3 w").after_null_move().unwrap_err();
        assert_eq!(refusal.kind(), board_core::MoveErrorKind::Check);
    }

    #[test]
    fn the_counters_survive_their_limits() {
        let last = board("4k3/8/8/8/8/8/8/4K3 b - - 65535 2147483648");
        let next = last.after_null_move().unwrap();
        assert_eq!((next.turn(), next.halfmove_clock()), (crate::WHITE, 65535));
    }
}
