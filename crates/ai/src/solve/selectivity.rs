//! Rising selectivity. The solver first passes over what a shallow search makes unlikely, then over
//! less, and at last over nothing. Each level leaves its best moves for the next.

use board_core::internal::cpu::Cpu;
use engine_kit::search::Endgame;
use engine_kit::search::score::UNIT;

use super::node::Solver;
use super::split::Job;
use crate::Searchable;

/// For each level but the last, the percentage of the game's spread at which it cuts off.
const CONFIDENCES: [i32; 4] = [55, 100, 160, 240];
/// With fewer moves left, a proof is about as quick as a guess.
const CUT_MIN_MOVES: u32 = 10;
const LEVELS_MIN_MOVES: u32 = 16;
/// The shallow search has a ply for this many moves that are left.
const MOVES_FOR_A_PLY: u32 = 3;

/// Higher levels are more certain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Level(pub(super) u8);

impl Level {
    pub(super) const EXACT: Self = Self(CONFIDENCES.len() as u8);

    /// Those to go through, ending with the exact one. The first is too rough to help a proof, and
    /// serves only to have an answer early.
    pub(super) fn rising(moves_left: u32, is_for_proof: bool) -> impl Iterator<Item = Self> {
        let first = if moves_left < LEVELS_MIN_MOVES { Self::EXACT.0 } else { is_for_proof.into() };
        (first..=Self::EXACT.0).map(Self)
    }
}

impl<P: Searchable, C: Cpu> Solver<'_, P, C> {
    /// The likely answer to whether the margin is above `alpha`, as a bound.
    #[inline(always)]
    pub(super) fn probcut(&self, position: &P, alpha: i32, job: &mut Job<'_>) -> Option<i32> {
        let moves_left = self.rules.moves_left(position);
        let confidence = CONFIDENCES.get(usize::from(self.level.0))?;
        if moves_left < CUT_MIN_MOVES {
            return None;
        }
        // Margins come in steps, so the question lies halfway between two of them.
        let step = <P::Endgame<C>>::MARGIN_STEP;
        let below = alpha - alpha.rem_euclid(step);
        let divide = below * UNIT + step * UNIT / 2;
        let margin = <P::Endgame<C>>::FINAL_SPREAD * confidence / 100;
        let mut frontier = self.frontier();
        let estimate = frontier.estimate(position);
        let (test, bound) = if estimate > divide {
            (divide + margin, below + step)
        } else {
            (divide - margin, below)
        };
        let depth = (moves_left / MOVES_FOR_A_PLY) as i32;
        let score = frontier.search(position, estimate, depth, (test, test + 1));
        job.nodes += frontier.nodes;
        ((score > test) == (estimate > divide) && bound.abs() <= Self::MAX_MARGIN).then_some(bound)
    }
}
