//! The learned numbers, which are used straight from the program's image, with nothing to load.
//!
//! After its header, `weights.bin` holds:
//! - a row of signed bytes for each entry: those for mobility, and then the patterns';
//! - for each number of empty squares, the three rows of a [`Phase`], in 16-bit numbers;
//! - a byte for each stage and depth, with the spread of ProbCut.

use engine_kit::replaceable::Replaceable;
use engine_kit::search::score::UNIT;
use engine_kit::weights::Header;

use super::patterns::{GROUPS, TABLE_STARTS};
use crate::discs::Discs;

/// The numbers in a row.
pub const WIDTH: usize = 16;
/// Positions differ by their empty squares up to one less than this.
pub const PHASES: usize = 61;
/// Spreads are kept for this many stages.
pub const STAGES: usize = 15;
/// Spreads are kept for depths below this.
pub const SPREAD_DEPTHS: usize = 12;
const STAGE_LENGTH: usize = 4;
/// A spread counts in these fractions of a disc.
pub(super) const SPREAD_STEPS: i32 = 10;

/// A side with so few of the discs may be wiped out, which the patterns can't see. Its spreads are wider.
const FRAIL_DISCS: usize = 4;
const FRAIL_FACTOR: i32 = 6;

pub(super) const MOBILITY_ENTRIES: usize = 24;
pub(super) const PATTERNS_START: usize = 2 * MOBILITY_ENTRIES;
/// Padded so that any 16-bit number is within bounds, which spares each look-up its check.
pub(super) const ROWS: usize = PATTERNS_START + TABLE_STARTS[GROUPS - 1] + (1 << 16);
const PHASES_START: usize = ROWS * WIDTH;
const SPREADS_START: usize = PHASES_START + PHASES * size_of::<Phase>();
const BODY_BYTES: usize = SPREADS_START + STAGES * SPREAD_DEPTHS;

/// What the weights file begins with.
pub const HEADER: Header = Header {
    version: 2,
    body_bytes: BODY_BYTES,
    shape: [ROWS, WIDTH, PHASES, STAGES * SPREAD_DEPTHS],
};

/// The biases of the sums, their weights, and the weights of their positive parts.
pub(super) type Phase = [[[u8; 2]; WIDTH]; 3];

static CURRENT: Replaceable<Weights> =
    Replaceable::new(|| Weights::of(engine_kit::shipped_weights!(HEADER, "weights.bin")));

#[derive(Clone, Copy)]
pub(super) struct Weights(&'static [u8; BODY_BYTES]);

/// Makes later searches in this process use this body of a weights file. An empty one knows nothing.
#[cfg(feature = "training")]
pub fn install(body: &[u8]) {
    CURRENT.set(Weights::of(body.to_vec().leak()));
}

impl Weights {
    fn of(body: &'static [u8]) -> Self {
        body.try_into().map_or_else(|_| Self::of(vec![0; BODY_BYTES].leak()), Self)
    }

    pub(super) fn current() -> Self {
        CURRENT.get()
    }

    #[inline(always)]
    pub(super) fn row(self, entry: usize) -> &'static [u8; WIDTH] {
        &self.0[..PHASES_START].as_chunks().0[entry]
    }

    #[inline(always)]
    pub(super) fn phase(self, empty_squares: usize) -> &'static Phase {
        let rows = self.0[PHASES_START..SPREADS_START].as_chunks().0.as_chunks().0;
        &rows.as_chunks().0[empty_squares.min(PHASES - 1)]
    }

    /// The standard deviation of a search to `depth` from ProbCut's shallower one.
    #[inline(always)]
    pub(super) fn spread(self, discs: Discs, depth: usize) -> i32 {
        let empty_squares = discs.empty().len();
        let fewest = discs.own.len().min(discs.other.len());
        let is_frail = fewest <= FRAIL_DISCS && 4 * fewest < 64 - empty_squares;
        // The shallow search deepens in step, so greater depths differ little from the last two.
        let depth = if depth < SPREAD_DEPTHS { depth } else { SPREAD_DEPTHS - 2 + depth % 2 };
        let steps = self.0[SPREADS_START + stage(empty_squares) * SPREAD_DEPTHS + depth];
        i32::from(steps) * (UNIT / SPREAD_STEPS) * if is_frail { FRAIL_FACTOR } else { 1 }
    }
}

impl std::fmt::Debug for Weights {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Weights")
    }
}

/// The stage of positions with this many empty squares, from 0 at the end of the game.
#[inline(always)]
pub fn stage(empty_squares: usize) -> usize {
    (empty_squares.saturating_sub(1) / STAGE_LENGTH).min(STAGES - 1)
}
