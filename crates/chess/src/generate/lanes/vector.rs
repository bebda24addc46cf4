//! The four lanes in one AVX2 register.

#![allow(unsafe_code)]

use core::arch::x86_64::*;
use core::mem::transmute;

use board_core::Bitboard;
use board_core::internal::cpu::Avx2;

use super::{Lanes, Leaps};

/// It can be made only with an [`Avx2`] token, so every value proves that AVX2 is present.
#[derive(Clone, Copy)]
pub(crate) struct Vector(__m256i);

impl Vector {
    /// Each lane moved by `times` its stride, with no regard to the sides of the board.
    #[inline(always)]
    fn shift(self, leaps: Leaps, times: i32) -> Self {
        let distance = |lane: usize| i64::from(leaps.strides[lane].abs() * times);
        // SAFETY: `self` proves AVX2.
        Self(unsafe {
            let distances = _mm256_setr_epi64x(distance(0), distance(1), distance(2), distance(3));
            if leaps.strides[0] > 0 {
                _mm256_sllv_epi64(self.0, distances)
            } else {
                _mm256_srlv_epi64(self.0, distances)
            }
        })
    }

    #[inline(always)]
    fn within_landings(self, leaps: Leaps) -> Self {
        // SAFETY: both types are 32 bytes, and any bits are valid in them.
        self.and(Self(unsafe { transmute::<[Bitboard; 4], __m256i>(leaps.landings) }))
    }

    #[inline(always)]
    fn slide(self, steps: Leaps, through: Self) -> Self {
        let open_one = through.within_landings(steps);
        let open_two = open_one.and(open_one.shift(steps, 1));
        let open_four = open_two.and(open_two.shift(steps, 2));
        let filled = self.or(self.shift(steps, 1).and(open_one));
        let filled = filled.or(filled.shift(steps, 2).and(open_two));
        filled.or(filled.shift(steps, 4).and(open_four)).leap(steps)
    }

    /// The number of set bits in each byte.
    #[inline(always)]
    fn byte_counts(self) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let of_nibble = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
            let (of_nibble, nibble) =
                (_mm256_broadcastsi128_si256(of_nibble), _mm256_set1_epi8(15));
            let low = _mm256_and_si256(self.0, nibble);
            let high = _mm256_and_si256(_mm256_srli_epi16::<4>(self.0), nibble);
            _mm256_add_epi8(
                _mm256_shuffle_epi8(of_nibble, low),
                _mm256_shuffle_epi8(of_nibble, high),
            )
        }
    }
}

impl Lanes for Vector {
    type Cpu = Avx2;

    #[inline(always)]
    fn new(_: Avx2, [a, b, c, d]: [Bitboard; 4]) -> Self {
        let bits = |set: Bitboard| set.bits() as i64;
        // SAFETY: the token proves AVX2.
        Self(unsafe { _mm256_setr_epi64x(bits(a), bits(b), bits(c), bits(d)) })
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_and_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_or_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn leap(self, leaps: Leaps) -> Self {
        self.shift(leaps, 1).within_landings(leaps)
    }

    #[inline(always)]
    fn slides(self, through: Self) -> [Self; 2] {
        [self.slide(Leaps::STEPS[0], through), self.slide(Leaps::STEPS[1], through)]
    }

    #[inline(always)]
    fn union(self) -> Bitboard {
        // SAFETY: `self` proves AVX2.
        let bits = unsafe {
            let pair =
                _mm_or_si128(_mm256_castsi256_si128(self.0), _mm256_extracti128_si256::<1>(self.0));
            _mm_cvtsi128_si64(_mm_or_si128(pair, _mm_unpackhi_epi64(pair, pair)))
        };
        Bitboard::from_bits(bits as u64)
    }

    #[inline(always)]
    fn total([a, b, c, d]: [Self; 4]) -> usize {
        // SAFETY: the arguments prove AVX2.
        let sum = unsafe {
            let bytes = _mm256_add_epi8(
                _mm256_add_epi8(a.byte_counts(), b.byte_counts()),
                _mm256_add_epi8(c.byte_counts(), d.byte_counts()),
            );
            let lanes = _mm256_sad_epu8(bytes, _mm256_setzero_si256());
            let pair =
                _mm_add_epi64(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256::<1>(lanes));
            _mm_cvtsi128_si64(_mm_add_epi64(pair, _mm_unpackhi_epi64(pair, pair)))
        };
        sum as usize
    }
}
