//! What a move does to the board.

use board_core::{Bitboard, MoveError, MoveErrorKind, Square};

use crate::castling::Rights;
use crate::chess_move::Manner;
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
        let touched = Bitboard::of(mv.from) | mv.target.into();
        self.rights -= Rights::on(touched);
        if mv.lands_as == PieceKind::King {
            self.rights -= Rights::of(owner);
        }
        let captures = self.occupied_by(!owner).contains(mv.target);
        self.hand_over(captures || mv.piece() == PieceKind::Pawn);
        self.placement.clear(touched);

        if mv.manner == Manner::Castling {
            let wing = Wing::of(mv.target, mv.from);
            self.placement.put(Piece { owner, kind: PieceKind::King }, wing.king_landing(mv.from));
            self.placement.put(Piece { owner, kind: PieceKind::Rook }, wing.rook_landing(mv.from));
            return;
        }
        self.placement.put(Piece { owner, kind: mv.lands_as }, mv.target);
        match mv.manner {
            Manner::EnPassant => self.placement.clear(mv.victim_square().into()),
            Manner::DoubleStep => {
                self.offer_en_passant(Square::from_index(
                    mv.from.index().midpoint(mv.target.index()),
                ));
            }
            _ => {}
        }
    }

    #[inline(always)]
    pub(crate) fn hand_over(&mut self, restart_clock: bool) {
        self.ply = self.ply.wrapping_add(1);
        self.halfmove_clock = if restart_clock { 0 } else { self.halfmove_clock.saturating_add(1) };
        self.en_passant = None;
    }

    /// Notes the square that a pawn has just skipped, if the side to move can capture there.
    #[inline(always)]
    pub(crate) fn offer_en_passant(&mut self, skipped: Square) {
        let mover = self.mover();
        if attacks::pawn(!mover, skipped).intersects(self.pieces(mover, PieceKind::Pawn))
            && !self.en_passant_capturers(skipped).is_empty()
        {
            self.en_passant = Some(skipped);
        }
    }
}
