//! The parts of the board that matter most.

use core::hint::select_unpredictable;

use board_core::Bitboard;

use crate::discs::Discs;

pub(super) const SIDE_COLUMNS: Bitboard =
    Bitboard::from_bits(Bitboard::column(0).bits() | Bitboard::column(7).bits());
pub(super) const END_ROWS: Bitboard =
    Bitboard::from_bits(Bitboard::row(0).bits() | Bitboard::row(7).bits());
pub(super) const CORNERS: Bitboard = Bitboard::from_bits(SIDE_COLUMNS.bits() & END_ROWS.bits());
/// The corners included.
pub(super) const EDGES: Bitboard = Bitboard::from_bits(SIDE_COLUMNS.bits() | END_ROWS.bits());

/// The quarters of the board around a1, h1, a8 and h8.
pub(super) const QUADRANTS: [Bitboard; 4] = {
    let first = 0x0f0f_0f0f;
    [
        Bitboard::from_bits(first),
        Bitboard::from_bits(first << 4),
        Bitboard::from_bits(first << 32),
        Bitboard::from_bits(first << 36),
    ]
};

/// Where a disc may give a corner away: the C-squares on the edge, and the X-squares within.
#[inline(always)]
pub(super) fn beside_empty_corners(discs: Discs) -> Bitboard {
    (CORNERS & discs.empty()).neighbours()
}

/// Those of `squares` that are `liked`, or all if none is.
#[inline(always)]
pub(super) fn preferring(liked: Bitboard, squares: Bitboard) -> Bitboard {
    select_unpredictable(squares.intersects(liked), squares & liked, squares)
}
