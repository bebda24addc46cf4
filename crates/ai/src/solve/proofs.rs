//! Proved bounds, kept in the engine's table beside the estimates of ordinary searches.

use crate::transposition::{Bound, TranspositionTable, TtEntry};

/// Keeps a position's proof apart from its estimate. It leaves the top bits, so that the two share
/// a cache line.
const SALT: u64 = 0x5bd1_e995;

/// What is proved about a position's margin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Proof {
    pub(super) lower: i32,
    pub(super) upper: i32,
    /// The move that reaches `lower`, or 0.
    pub(super) tag: u16,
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
        Some(Proof { lower: score.into(), upper: static_score.into(), tag })
    }

    #[inline(always)]
    pub(super) fn put(self, key: u64, moves_left: u32, Proof { lower, upper, tag }: Proof) {
        let (score, static_score, depth) = (lower as i16, upper as i16, moves_left as u8);
        self.0.put(key ^ SALT, TtEntry { tag, score, static_score, depth, bound: Bound::Exact });
    }

    /// The move that an ordinary search liked, or 0, and the depth of that search.
    #[inline(always)]
    pub(super) fn hint(self, key: u64) -> (u16, u32) {
        self.0.get(key).map_or((0, 0), |entry| (entry.tag, entry.depth.into()))
    }
}
