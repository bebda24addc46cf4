//! The learned numbers, which are used straight from the program's image, with nothing to load.
//!
//! `weights.bin` holds a byte for each stage and depth with the spread of ProbCut, and then for each
//! stage a signed byte for each entry: those for mobility and empty squares, then the patterns'.

use engine_kit::replaceable::Replaceable;
use engine_kit::search::score::UNIT;

use super::patterns::{self, GROUPS, TABLE_STARTS};

pub(super) const STAGES: usize = 15;
const STAGE_LENGTH: usize = 4;
/// A byte counts in these fractions of a disc.
pub(super) const STEPS_A_DISC: i32 = 6;
/// Spreads are kept for depths below this.
pub(super) const SPREAD_DEPTHS: usize = 12;

pub(super) const MOBILITY_ENTRIES: usize = 24;
pub(super) const PATTERNS_START: usize = 2 * MOBILITY_ENTRIES + 65;
pub(super) const ENTRIES: usize = PATTERNS_START + patterns::ENTRIES;
/// Padded so that any 16-bit number is within bounds, which spares each look-up its check.
pub(super) const STAGE_BYTES: usize = PATTERNS_START + TABLE_STARTS[GROUPS - 1] + (1 << 16);
const SPREAD_BYTES: usize = STAGES * SPREAD_DEPTHS;
pub(super) const FILE_BYTES: usize = SPREAD_BYTES + STAGES * STAGE_BYTES;

static CURRENT: Replaceable<Weights> = Replaceable::new(|| Weights(include_bytes!("weights.bin")));

#[derive(Clone, Copy)]
pub(super) struct Weights(pub(super) &'static [u8; FILE_BYTES]);

impl Weights {
    pub(super) fn current() -> Self {
        CURRENT.get()
    }

    pub(super) fn make_current(self) {
        CURRENT.set(self);
    }

    #[inline(always)]
    pub(super) fn entries(self, empty_squares: usize) -> &'static [u8; STAGE_BYTES] {
        &self.0[SPREAD_BYTES..].as_chunks().0[stage(empty_squares)]
    }

    /// The standard deviation of a search to `depth` from ProbCut's shallower one.
    #[inline(always)]
    pub(super) fn spread(self, empty_squares: usize, depth: usize) -> i32 {
        // The shallow search deepens in step, so greater depths differ little from the last two.
        let depth = if depth < SPREAD_DEPTHS { depth } else { SPREAD_DEPTHS - 2 + depth % 2 };
        i32::from(self.0[stage(empty_squares) * SPREAD_DEPTHS + depth]) * UNIT / STEPS_A_DISC
    }
}

impl std::fmt::Debug for Weights {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Weights")
    }
}

/// From 0 at the end of the game.
#[inline(always)]
pub(super) fn stage(empty_squares: usize) -> usize {
    (empty_squares.saturating_sub(1) / STAGE_LENGTH).min(STAGES - 1)
}
