//! The ingredients of position keys.

/// Scrambles a number one-to-one, so that each input bit affects every output bit.
///
/// This is the `SplitMix64` step. `mix(0)`, `mix(1)`, ... serve as Zobrist keys.
#[inline(always)]
pub const fn mix(value: u64) -> u64 {
    let mut bits = value.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// A key for a position that fits in two words.
#[inline(always)]
pub const fn mix_pair(first: u64, second: u64) -> u64 {
    mix(mix(first) ^ second)
}
