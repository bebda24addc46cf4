//! Moves and flips on any processor, one direction at a time.

use board_core::{Bitboard, Square};

use super::rays::RAYS;

#[cfg(not(target_feature = "simd128"))]
pub(super) fn playable(own: Bitboard, other: Bitboard) -> Bitboard {
    let mut beyond_a_line = Bitboard::EMPTY;
    for direction in board_core::Direction::ALL {
        beyond_a_line |= (own.fill(direction, other) & other).shift(direction);
    }
    beyond_a_line & !(own | other)
}

/// Along each ray, the nearest square without an opposing disc must hold an own one.
pub(super) fn flips(own: Bitboard, other: Bitboard, square: Square) -> Bitboard {
    let (own, other) = (own.bits(), other.bits());
    let closed = |line: u64| if line & own == 0 { 0 } else { line };
    let rays = &RAYS[square.index()];
    let mut lines = 0;
    for (rising, falling) in rays.rising.into_iter().zip(rays.falling) {
        let stops = rising & !other;
        lines |= closed(rising & (stops ^ stops.wrapping_sub(1)));
        let stops = falling & !other;
        lines |= closed(falling & (u64::MAX << (stops | 1).ilog2()));
    }
    Bitboard::from_bits(lines & other)
}
