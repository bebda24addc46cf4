//! Castling: the wings, the rights and the squares involved.

use board_core::{Bitboard, Player, Square};

use crate::chess_move::beside;
use crate::{BLACK, WHITE};

/// A side of the board, to which the king may castle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wing {
    /// Towards the h-file: `O-O`.
    Kingside,
    /// Towards the a-file: `O-O-O`.
    Queenside,
}

impl Wing {
    /// Both wings, in the order of FEN.
    pub const ALL: [Self; 2] = [Self::Kingside, Self::Queenside];

    /// The wing of a square on the king's row.
    #[inline(always)]
    pub(crate) const fn of(square: Square, king: Square) -> Self {
        if square.index() > king.index() { Self::Kingside } else { Self::Queenside }
    }

    #[inline(always)]
    pub(crate) const fn king_landing(self, king: Square) -> Square {
        beside(king, [6, 2][self as usize])
    }

    #[inline(always)]
    pub(crate) const fn rook_landing(self, king: Square) -> Square {
        beside(king, [5, 3][self as usize])
    }

    pub(crate) const fn notation(self) -> &'static str {
        ["O-O", "O-O-O"][self as usize]
    }

    pub(crate) const fn name(self) -> &'static str {
        ["kingside", "queenside"][self as usize]
    }
}

bitflags::bitflags! {
    /// The rooks that may still castle: one bit for each square of the two home rows.
    ///
    /// The rows lie as in a bitboard rotated by one row, so a move updates them without a table.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub(crate) struct Rights: u16 {
        const BLACK = 0x00ff;
        const WHITE = 0xff00;
    }
}

impl Rights {
    /// The rights of any rooks on these squares.
    #[inline(always)]
    pub(crate) const fn on(squares: Bitboard) -> Self {
        Self::from_bits_retain(squares.bits().rotate_left(8) as u16)
    }

    #[inline(always)]
    pub(crate) const fn of(owner: Player) -> Self {
        match owner {
            WHITE => Self::WHITE,
            BLACK => Self::BLACK,
        }
    }

    #[inline(always)]
    pub(crate) fn rooks(self, owner: Player) -> Bitboard {
        Bitboard::from_bits(u64::from((self & Self::of(owner)).bits()).rotate_right(8))
    }
}

/// The squares that matter to one castling.
pub(crate) struct CastlingPath {
    /// What king and rook cross or land on, apart from their own squares.
    pub(crate) must_be_empty: Bitboard,
    /// What the king leaves, crosses and lands on.
    pub(crate) must_be_safe: Bitboard,
}

impl CastlingPath {
    #[inline(always)]
    pub(crate) fn new(king: Square, rook: Square) -> Self {
        let columns = PASSAGES[usize::from(king.column())][usize::from(rook.column())];
        let on_row = |columns| Bitboard::from_bits(u64::from(columns) << (8 * king.row()));
        Self { must_be_empty: on_row(columns.0), must_be_safe: on_row(columns.1) }
    }
}

/// The two sets of a [`CastlingPath`] on the first row, by the columns of king and rook.
const PASSAGES: [[(u8, u8); 8]; 8] = {
    const fn span(one: Square, other: Square) -> u8 {
        let (one, other) = (1u8 << one.index(), 1u8 << other.index());
        one.abs_diff(other) | one | other
    }
    let mut table = [[(0, 0); 8]; 8];
    let mut pair = 0;
    while pair < 64 {
        let (king, rook) = (Square::ALL[pair / 8], Square::ALL[pair % 8]);
        let wing = Wing::of(rook, king);
        let king_walk = span(king, wing.king_landing(king));
        let both_walks = king_walk | span(rook, wing.rook_landing(king));
        let movers = 1 << king.index() | 1 << rook.index();
        table[king.index()][rook.index()] = (both_walks & !movers, king_walk);
        pair += 1;
    }
    table
};
