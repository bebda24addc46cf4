//! One character for each piece, for every front end that draws with text.

use crate::view::{Figure, PieceView, Shade, Surface};

/// The characters that a terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    /// Figures and box lines.
    Unicode,
    /// Letters only.
    Ascii,
}

impl Charset {
    /// Whichever of the two belongs to this set.
    pub fn pick<T>(self, unicode: T, ascii: T) -> T {
        match self {
            Self::Unicode => unicode,
            Self::Ascii => ascii,
        }
    }

    /// The character for a piece. The two sides differ without any colour.
    pub fn glyph(self, piece: PieceView, surface: Surface) -> char {
        // Dark, then light.
        let (unicode, ascii) = match piece.figure {
            Figure::Disc if surface == Surface::Chequered => (['●', '○'], ['b', 'w']),
            Figure::Disc => (['●', '○'], ['X', 'O']),
            Figure::CrownedDisc => (['♚', '♔'], ['B', 'W']),
            Figure::Cross => (['X'; 2], ['X'; 2]),
            Figure::Ring => (['O'; 2], ['O'; 2]),
            Figure::Pawn => (['♟', '♙'], ['p', 'P']),
            Figure::Knight => (['♞', '♘'], ['n', 'N']),
            Figure::Bishop => (['♝', '♗'], ['b', 'B']),
            Figure::Rook => (['♜', '♖'], ['r', 'R']),
            Figure::Queen => (['♛', '♕'], ['q', 'Q']),
            Figure::King => (['♚', '♔'], ['k', 'K']),
        };
        self.pick(unicode, ascii)[usize::from(piece.shade == Shade::Light)]
    }
}
