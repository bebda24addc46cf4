//! Moves as the Universal Chess Interface writes them.

use alloc::string::String;

use board_core::internal::text::quote;
use board_core::{MoveError, MoveErrorKind};

use super::clean;
use crate::legality::{PieceMove, Request};
use crate::{Board, Move, Variant};

impl Board {
    /// A move as UCI writes it. Castling is `e1g1`, but in Chess960 the king takes its rook.
    ///
    /// ```
    /// let board: chess::Board = "4k3/8/8/8/8/8/8/4K2R w K -".parse()?;
    /// assert_eq!(board.uci_text(board.parse_uci("e1h1")?), "e1g1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn uci_text(&self, mv: Move) -> String {
        let target = if self.rules.variant() == Variant::Chess960 { mv.target } else { mv.to() };
        let mut text = String::new();
        // Writing to a string can't fail.
        let _ = Move { target, ..mv }.write_squares(&mut text);
        text
    }

    /// Reads a legal move as UCI writes it, with castling in either form.
    ///
    /// # Errors
    /// If the text is not two squares and perhaps a promotion, or the move is illegal.
    pub fn parse_uci(&self, text: &str) -> Result<Move, MoveError> {
        match clean::read(text.as_bytes()) {
            Some(request @ Request::PieceMove(PieceMove { kind: None, promotion, .. }))
                if text.len() == 4 + usize::from(promotion.is_some()) =>
            {
                self.grant(request)
            }
            _ => Err(MoveError::new(
                MoveErrorKind::Syntax,
                format_args!("'{}' is not a move such as e2e4 or e7e8q", quote(text)),
            )),
        }
    }
}
