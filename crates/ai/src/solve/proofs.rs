//! The solver's bounds, kept in the engine's table beside the estimates of ordinary searches.

use super::selectivity::Level;
use crate::transposition::{Bound, TranspositionTable, TtEntry};

/// Keeps a position's proof apart from its estimate. It leaves the top bits, so that the two share
/// a cache line.
const SALT: u64 = 0x5bd1_e995;
/// The level is kept below the upper bound, in this many bits.
const LEVEL_BITS: u32 = 3;

/// What is proved about a position's margin, as certainly as its level is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Proof {
    pub(super) lower: i32,
    pub(super) upper: i32,
    /// The move that reaches `lower`, or 0.
    pub(super) tag: u16,
    pub(super) level: Level,
}

impl Proof {
    /// The bound that tells whether the margin is above `alpha`, if one does.
    #[inline(always)]
    pub(super) fn answer(self, alpha: i32) -> Option<i32> {
        if self.lower > alpha {
            Some(self.lower)
        } else {
            (self.upper <= alpha).then_some(self.upper)
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Proofs<'a>(pub(super) &'a TranspositionTable);

impl Proofs<'_> {
    #[inline(always)]
    pub(super) fn get(self, key: u64) -> Option<Proof> {
        let TtEntry { tag, score, static_score, .. } = self.0.get(key ^ SALT)?;
        let (upper, level) =
            (i32::from(static_score >> LEVEL_BITS), Level(static_score as u8 % (1 << LEVEL_BITS)));
        Some(Proof { lower: score.into(), upper, tag, level })
    }

    #[inline(always)]
    pub(super) fn put(self, key: u64, moves_left: u32, Proof { lower, upper, tag, level }: Proof) {
        let static_score = (upper as i16) << LEVEL_BITS | i16::from(level.0);
        let (score, depth) = (lower as i16, moves_left as u8);
        self.0.put(
            key ^ SALT,
            TtEntry { tag, score, static_score, depth, bound: Bound::Exact, was_pv: false },
        );
    }

    /// The move that an ordinary search liked, or 0, and the depth of that search.
    #[inline(always)]
    pub(super) fn hint(self, key: u64) -> (u16, u32) {
        self.0.get(key).map_or((0, 0), |entry| (entry.tag, entry.depth.into()))
    }
}
