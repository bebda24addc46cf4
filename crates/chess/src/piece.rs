use core::fmt;

use board_core::Player;

use crate::{BLACK, WHITE};

/// What a piece is, whoever owns it. It displays as its name, such as "knight".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum PieceKind {
    /// A pawn.
    Pawn,
    /// A knight.
    Knight,
    /// A bishop.
    Bishop,
    /// A rook.
    Rook,
    /// A queen.
    Queen,
    /// A king.
    King,
}

use PieceKind::*;

impl PieceKind {
    /// Every kind, from pawn to king.
    pub const ALL: [Self; 6] = [Pawn, Knight, Bishop, Rook, Queen, King];
    /// What a pawn may become.
    pub const PROMOTIONS: [Self; 4] = [Knight, Bishop, Rook, Queen];

    /// The place of the kind in [`ALL`](Self::ALL).
    #[inline(always)]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The capital letter of algebraic notation, with `P` for a pawn.
    #[inline]
    pub const fn letter(self) -> char {
        b"PNBRQK"[self.index()] as char
    }

    /// The kind with this letter, in either case.
    #[inline]
    pub const fn from_letter(letter: char) -> Option<Self> {
        match letter.to_ascii_uppercase() {
            'P' => Some(Pawn),
            'N' => Some(Knight),
            'B' => Some(Bishop),
            'R' => Some(Rook),
            'Q' => Some(Queen),
            'K' => Some(King),
            _ => None,
        }
    }
}

impl fmt::Display for PieceKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["pawn", "knight", "bishop", "rook", "queen", "king"][self.index()])
    }
}

/// A piece of one side.
///
/// ```
/// use chess::{BLACK, Piece, PieceKind};
///
/// let knight = Piece { owner: BLACK, kind: PieceKind::Knight };
/// assert_eq!((knight.letter(), knight.figurine()), ('n', '♞'));
/// assert_eq!(Piece::from_letter('n'), Some(knight));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Whose it is.
    pub owner: Player,
    /// What it is.
    pub kind: PieceKind,
}

const FIGURINES: [[char; 6]; 2] = [['♙', '♘', '♗', '♖', '♕', '♔'], ['♟', '♞', '♝', '♜', '♛', '♚']];

impl Piece {
    /// The letter of FEN: a capital for White.
    pub const fn letter(self) -> char {
        match self.owner {
            WHITE => self.kind.letter(),
            BLACK => self.kind.letter().to_ascii_lowercase(),
        }
    }

    /// The piece with this letter of FEN.
    pub fn from_letter(letter: char) -> Option<Self> {
        let owner = if letter.is_ascii_uppercase() { WHITE } else { BLACK };
        PieceKind::from_letter(letter).map(|kind| Self { owner, kind })
    }

    /// The Unicode symbol.
    pub const fn figurine(self) -> char {
        FIGURINES[self.owner.index()][self.kind.index()]
    }

    pub(crate) fn from_figurine(figurine: char) -> Option<Self> {
        let mut pieces = Player::ALL
            .into_iter()
            .flat_map(|owner| PieceKind::ALL.map(|kind| Self { owner, kind }));
        pieces.find(|piece| piece.figurine() == figurine)
    }
}
