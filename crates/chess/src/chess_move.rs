use core::fmt::{self, Write};

use board_core::Square;
use board_core::internal::text::pad;

use crate::{PieceKind, Wing};

/// A move, as a [`Board`](crate::Board) lists, finds or reads it.
///
/// It displays as its squares (`e2e4`, `e7e8q`), or as `O-O` or `O-O-O`, which any board reads back.
/// Serde stores all that it holds: `Ng1f3`, `e2e4`, `e7e8q`, `e5d6 e.p.` or `e1h1 O-O`.
///
/// ```
/// use chess::{Board, PieceKind, Position, Square};
///
/// let mv = Board::default().parse_move("Nf3")?;
/// assert_eq!((mv.piece(), mv.from(), mv.to()), (PieceKind::Knight, Square::G1, Square::F3));
/// assert_eq!(mv.to_string(), "g1f3");
/// # Ok::<(), chess::MoveError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(align(4))]
pub struct Move {
    pub(crate) from: Square,
    /// Where the piece goes; in castling, where the rook stands.
    pub(crate) target: Square,
    /// What the piece is once it has moved.
    pub(crate) lands_as: PieceKind,
    pub(crate) move_kind: MoveKind,
}

/// What a move does besides taking a piece from one square to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum MoveKind {
    Plain,
    DoubleStep,
    EnPassant,
    Promotion,
    Castling,
}

impl Move {
    #[inline(always)]
    pub(crate) const fn castle(king: Square, rook: Square) -> Self {
        Self { from: king, target: rook, lands_as: PieceKind::King, move_kind: MoveKind::Castling }
    }

    /// The square that the piece leaves: the king's, in castling.
    #[inline(always)]
    pub const fn from(self) -> Square {
        self.from
    }

    /// The square on which the piece ends: the king's, in castling.
    #[inline(always)]
    pub const fn to(self) -> Square {
        match self.castling() {
            Some(wing) => wing.king_landing(self.from),
            None => self.target,
        }
    }

    /// The piece that moves.
    #[inline(always)]
    pub const fn piece(self) -> PieceKind {
        match self.move_kind {
            MoveKind::Promotion => PieceKind::Pawn,
            _ => self.lands_as,
        }
    }

    /// What the pawn becomes, if this is a promotion.
    #[inline(always)]
    pub const fn promotion(self) -> Option<PieceKind> {
        match self.move_kind {
            MoveKind::Promotion => Some(self.lands_as),
            _ => None,
        }
    }

    /// The wing, if this is castling.
    #[inline(always)]
    pub const fn castling(self) -> Option<Wing> {
        match self.move_kind {
            MoveKind::Castling => Some(Wing::of(self.target, self.from)),
            _ => None,
        }
    }

    /// Whether this is a capture en passant.
    #[inline(always)]
    pub const fn is_en_passant(self) -> bool {
        matches!(self.move_kind, MoveKind::EnPassant)
    }

    /// Where the piece stands that the move takes, if it takes one.
    #[inline(always)]
    pub(crate) const fn victim_square(self) -> Square {
        if self.is_en_passant() { beside(self.from, self.target.column()) } else { self.target }
    }

    /// Writes the squares, with the rook's as the second in castling, and any promotion.
    pub(crate) fn write_squares(self, out: &mut impl Write) -> fmt::Result {
        write!(out, "{}{}", self.from, self.target)?;
        self.promotion().map_or(Ok(()), |kind| out.write_char(kind.letter().to_ascii_lowercase()))
    }
}

/// The square in this column on the row of `square`.
#[inline(always)]
pub(crate) const fn beside(square: Square, column: u8) -> Square {
    Square::from_index_wrapping((square.row() * 8 + column) as usize)
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.castling() {
            Some(wing) => f.pad(wing.notation()),
            None => pad(f, fmt::from_fn(|f| self.write_squares(f))),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.piece().letter())?;
        self.write_squares(f)
    }
}
