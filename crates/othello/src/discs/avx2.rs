//! Moves and flips with one vector lane for each of [`Direction::AXES`].

#![allow(unsafe_code)]

use core::arch::asm;
use core::arch::x86_64::{
    __m128i, __m256i, _mm_cvtsi64_si128, _mm_cvtsi128_si64, _mm_or_si128, _mm_shuffle_epi32,
    _mm_xor_si128, _mm256_add_epi64, _mm256_and_si256 as and, _mm256_andnot_si256 as and_not,
    _mm256_castsi256_si128, _mm256_cmpeq_epi64, _mm256_cmpgt_epi64, _mm256_extracti128_si256,
    _mm256_or_si256 as or, _mm256_setr_epi64x, _mm256_sllv_epi64 as rise,
    _mm256_srlv_epi64 as fall, _mm256_xor_si256 as xor,
};

use board_core::internal::cpu::Avx2;
use board_core::{Bitboard, Direction, Square};

use super::Discs;
use super::rays::RAYS;

#[inline(always)]
pub(super) fn playable(_: Avx2, discs: Discs) -> Bitboard {
    // SAFETY: the token proves that the processor has AVX2.
    Bitboard::from_bits(unsafe { beyond_lines(discs.own.bits(), discs.other.bits()) })
        & discs.empty()
}

#[inline(always)]
pub(super) fn flips(_: Avx2, discs: Discs, square: Square) -> Bitboard {
    // SAFETY: the token proves that the processor has AVX2.
    Bitboard::from_bits(unsafe {
        union(closed_lines(discs.own.bits(), discs.other.bits(), square))
    })
}

/// The discs stay in a vector, from which [`playable`] can take them far sooner than from integers.
#[inline(always)]
pub(super) fn after(_: Avx2, discs: Discs, square: Square) -> Discs {
    // SAFETY: the token proves that the processor has AVX2.
    unsafe { placed(discs.own.bits(), discs.other.bits(), square) }
}

#[inline]
#[target_feature(enable = "avx2")]
fn placed(own: u64, other: u64, square: Square) -> Discs {
    let flips = union_twice(closed_lines(own, other, square));
    let flipped = |discs: u64| {
        let mut discs = _mm_xor_si128(_mm_cvtsi64_si128(discs as i64), flips);
        // SAFETY: it does nothing. It only keeps the compiler from doing the last step in integers.
        unsafe {
            asm!("/* {} */", inout(xmm_reg) discs, options(pure, nomem, nostack, preserves_flags));
        }
        Bitboard::from_bits(_mm_cvtsi128_si64(discs) as u64)
    };
    Discs { own: flipped(other), other: flipped(own | Bitboard::of(square).bits()) }
}

/// The squares just past a line of opposing discs that begins beside an own one.
#[inline]
#[target_feature(enable = "avx2")]
fn beyond_lines(own: u64, other: u64) -> u64 {
    // A disc at the side is inside no line but a column; leaving it out stops lines wrapping round.
    let inner = (!(Bitboard::column(0) | Bitboard::column(7))).bits();
    let inside = [inner, u64::MAX, inner, inner];
    let (own, other) = (lanes([own; 4]), and(lanes([other; 4]), lanes(inside)));
    let (one, two) = (strides(1), strides(2));

    let rising_pairs = and(other, rise(other, one));
    let falling_pairs = fall(rising_pairs, one);
    let mut rising = and(other, rise(own, one));
    let mut falling = and(other, fall(own, one));
    rising = or(rising, and(other, rise(rising, one)));
    falling = or(falling, and(other, fall(falling, one)));
    // Two discs so far, and a line has at most six.
    for _ in 0..2 {
        rising = or(rising, and(rising_pairs, rise(rising, two)));
        falling = or(falling, and(falling_pairs, fall(falling, two)));
    }
    union(or(rise(rising, one), fall(falling, one)))
}

/// The opposing discs between `square` and an own disc.
#[inline]
#[target_feature(enable = "avx2")]
fn closed_lines(own: u64, other: u64, square: Square) -> __m256i {
    let rays = &RAYS[square.index()];
    let (own, other) = (lanes([own; 4]), lanes([other; 4]));

    // Rising, a borrow runs up to the nearest square without an opposing disc.
    let ray = lanes(rays.rising);
    let stops = and_not(other, ray);
    let line = and(ray, xor(stops, _mm256_add_epi64(stops, lanes([u64::MAX; 4]))));
    let inside = and_not(own, line);
    let rising = and_not(_mm256_cmpeq_epi64(inside, line), inside);

    // Falling, the nearest stop is the highest bit, so a comparison tells whose it is.
    let ray = lanes(rays.falling);
    let mut hidden = and(own, ray);
    let closed = _mm256_cmpgt_epi64(hidden, xor(and_not(other, ray), hidden));
    for steps in [1, 2, 4] {
        hidden = or(hidden, fall(hidden, strides(steps)));
    }
    or(rising, and_not(hidden, and(ray, closed)))
}

#[inline]
#[target_feature(enable = "avx2")]
fn strides(steps: i32) -> __m256i {
    let [a, b, c, d] = Direction::AXES;
    let stride = |axis: Direction| (axis.stride(8) * steps) as u64;
    lanes([stride(a), stride(b), stride(c), stride(d)])
}

#[inline]
#[target_feature(enable = "avx2")]
fn lanes([a, b, c, d]: [u64; 4]) -> __m256i {
    _mm256_setr_epi64x(a as i64, b as i64, c as i64, d as i64)
}

#[inline]
#[target_feature(enable = "avx2")]
fn union(sets: __m256i) -> u64 {
    _mm_cvtsi128_si64(union_twice(sets)) as u64
}

/// The union of the lanes, in both halves.
#[inline]
#[target_feature(enable = "avx2")]
fn union_twice(sets: __m256i) -> __m128i {
    let pair = _mm_or_si128(_mm256_castsi256_si128(sets), _mm256_extracti128_si256::<1>(sets));
    _mm_or_si128(pair, _mm_shuffle_epi32::<0b0100_1110>(pair))
}
