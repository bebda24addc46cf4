//! Looking at sixteen bytes at once, with no branch that depends on any one of them.

#![allow(unsafe_code)]

use std::ops::RangeInclusive;

/// The bytes that are looked at together.
pub type Block = [u8; 16];

/// A bit for each byte that is one of these, or lies in one of these ranges.
#[inline(always)]
pub fn matches<const N: usize, const R: usize>(
    block: &Block,
    wanted: [u8; N],
    ranges: [RangeInclusive<u8>; R],
) -> u32 {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    // SAFETY: the target has SSE2, and the load reads just the block.
    unsafe {
        use std::arch::x86_64::*;
        let (bytes, mut found) = (_mm_loadu_si128(block.as_ptr().cast()), _mm_setzero_si128());
        for byte in wanted {
            found = _mm_or_si128(found, _mm_cmpeq_epi8(bytes, _mm_set1_epi8(byte as i8)));
        }
        for range in ranges {
            // This takes the range's end to the highest signed byte.
            let lift = 127_u8.wrapping_sub(*range.end());
            let below = _mm_set1_epi8(range.start().wrapping_add(lift).wrapping_sub(1) as i8);
            let lifted = _mm_add_epi8(bytes, _mm_set1_epi8(lift as i8));
            found = _mm_or_si128(found, _mm_cmpgt_epi8(lifted, below));
        }
        _mm_movemask_epi8(found) as u32
    }
    #[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
    matches_portably(block, wanted, ranges)
}

#[cfg(any(test, not(all(target_arch = "x86_64", target_feature = "sse2"))))]
#[inline(always)]
fn matches_portably<const N: usize, const R: usize>(
    block: &Block,
    wanted: [u8; N],
    ranges: [RangeInclusive<u8>; R],
) -> u32 {
    let flags = block.map(|byte| {
        let is_wanted = wanted.iter().fold(false, |found, &it| found | (it == byte));
        u8::from(ranges.iter().fold(is_wanted, |found, range| found | range.contains(&byte)))
    });
    // The product has the lowest bit of each byte in its top byte.
    let gather = |half: u64| (half.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32;
    let flags = u128::from_le_bytes(flags);
    gather(flags as u64) | gather((flags >> 64) as u64) << 8
}

/// The place of the first of these bytes.
#[inline(always)]
pub fn find_any<const N: usize>(bytes: &[u8], wanted: [u8; N]) -> Option<usize> {
    let (pairs, tail) = bytes.as_chunks::<32>();
    for (index, pair) in pairs.iter().enumerate() {
        let blocks = pair.as_chunks().0;
        let found = matches(&blocks[0], wanted, []) | matches(&blocks[1], wanted, []) << 16;
        if found != 0 {
            return Some(index * 32 + found.trailing_zeros() as usize);
        }
    }
    // The last block overlaps bytes that have no match.
    let (from, in_block) = (pairs.len() * 32, |block| matches(block, wanted, []));
    match (tail.first_chunk().map(in_block), bytes.last_chunk().map(in_block)) {
        (Some(found @ 1..), _) => Some(from + found.trailing_zeros() as usize),
        (_, Some(found)) => {
            (found != 0).then(|| bytes.len() - 16 + found.trailing_zeros() as usize)
        }
        _ => tail.iter().position(|byte| wanted.iter().any(|it| it == byte)),
    }
}

/// How often a byte comes. Summing bytes in short runs lets the compiler use vectors.
#[inline]
pub(super) fn count(bytes: &[u8], wanted: u8) -> usize {
    let in_run = |run: &[u8]| run.iter().map(|&byte| u8::from(byte == wanted)).sum::<u8>();
    let (runs, tail) = bytes.as_chunks::<224>();
    runs.iter().map(|run| usize::from(in_run(run))).sum::<usize>() + usize::from(in_run(tail))
}

/// The bytes as text, if they need no decoding at all: ASCII with no carriage return.
pub(super) fn plain_text(bytes: &[u8]) -> Option<&str> {
    let (blocks, tail) = bytes.as_chunks();
    let others =
        blocks.iter().fold(0, |found, block| found | matches(block, *b"\r", [0x80..=0xff]));
    let is_plain = others == 0 && tail.is_ascii() && !tail.contains(&b'\r');
    // SAFETY: no byte has its high bit, and ASCII is UTF-8.
    is_plain.then(|| unsafe { str::from_utf8_unchecked(bytes) })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn blocks_agree_with_single_bytes(bytes in prop::collection::vec(any::<u8>(), 16..500), a: u8, b: u8) {
            let (block, range) = (bytes.first_chunk().unwrap(), a.min(b).min(254)..=a.max(b).min(254));
            let is_match = |byte: &u8| *byte == bytes[3] || range.contains(byte);
            let bits = block.iter().rev().fold(0, |bits, byte| bits << 1 | u32::from(is_match(byte)));
            prop_assert_eq!(matches(block, [bytes[3]], [range.clone()]), bits);
            prop_assert_eq!(matches_portably(block, [bytes[3]], [range]), bits);
            prop_assert_eq!(find_any(&bytes, [a, b]), bytes.iter().position(|it| [a, b].contains(it)));
            prop_assert_eq!(count(&bytes, a), bytes.iter().filter(|&&it| it == a).count());
            let text = [&[b'x'; 16][..usize::from(b % 17)], &[a], b"0123456789"].concat();
            prop_assert_eq!(plain_text(&text).is_some(), a.is_ascii() && a != b'\r');
        }
    }
}
