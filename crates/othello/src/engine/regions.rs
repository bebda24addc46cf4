//! The parts of the board that matter most.

use board_core::Bitboard;

use crate::discs::Discs;

pub(super) const SIDE_COLUMNS: Bitboard =
    Bitboard::from_bits(Bitboard::column(0).bits() | Bitboard::column(7).bits());
pub(super) const END_ROWS: Bitboard =
    Bitboard::from_bits(Bitboard::row(0).bits() | Bitboard::row(7).bits());
pub(super) const CORNERS: Bitboard = Bitboard::from_bits(SIDE_COLUMNS.bits() & END_ROWS.bits());
/// The corners included.
pub(super) const EDGES: Bitboard = Bitboard::from_bits(SIDE_COLUMNS.bits() | END_ROWS.bits());

/// Where a disc may give a corner away: the C-squares on the edge, and the X-squares within.
#[inline(always)]
pub(super) fn beside_empty_corners(discs: Discs) -> Bitboard {
    (CORNERS & discs.empty()).neighbours()
}
