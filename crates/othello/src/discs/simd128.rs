//! Moves in WebAssembly, whose two lanes can only shift together. The second has the board upside
//! down, so that one shift goes up in one lane and down in the other.

use core::arch::wasm32::{
    i8x16_shuffle, u64x2_extract_lane, u64x2_shl as rise, u64x2_splat, v128, v128_and as and,
    v128_or as or,
};

use board_core::{Bitboard, Direction};

#[inline(always)]
pub(super) fn playable(own: Bitboard, other: Bitboard) -> Bitboard {
    // A disc at the side is inside no line but a column; leaving it out stops lines wrapping round.
    let inner = other & !(Bitboard::column(0) | Bitboard::column(7));
    let [owns, others, inners] = [both_ways(own), both_ways(other), both_ways(inner)];
    let diagonals = or(beyond_lines(owns, inners, 7), beyond_lines(owns, inners, 9));
    let found = upright(or(diagonals, beyond_lines(owns, others, 8)));
    let found = u64x2_extract_lane::<0>(found) | u64x2_extract_lane::<1>(found);
    // Along a row, a carry runs through the line.
    let rising = inner.bits().wrapping_add(inner.bits() & (own.bits() << 1)) & !inner.bits();
    let falling = (own.fill(Direction::West, inner) & inner).bits() >> 1;
    Bitboard::from_bits(found | rising | falling) & !(own | other)
}

/// The squares just past a line of opposing discs that begins beside an own one.
#[inline(always)]
fn beyond_lines(own: v128, other: v128, stride: u32) -> v128 {
    let pairs = and(other, rise(other, stride));
    let mut line = and(other, rise(own, stride));
    line = or(line, and(other, rise(line, stride)));
    line = or(line, and(pairs, rise(line, 2 * stride)));
    rise(or(line, and(pairs, rise(line, 2 * stride))), stride)
}

#[inline(always)]
fn both_ways(discs: Bitboard) -> v128 {
    upright(u64x2_splat(discs.bits()))
}

/// Turns the second lane's board over.
#[inline(always)]
fn upright(boards: v128) -> v128 {
    i8x16_shuffle::<0, 1, 2, 3, 4, 5, 6, 7, 15, 14, 13, 12, 11, 10, 9, 8>(boards, boards)
}
