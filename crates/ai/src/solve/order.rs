//! Which move to try first. The more is left to solve, the more it pays to look before choosing.

use board_core::internal::cpu::Cpu;
use engine_kit::search::Endgame;
use engine_kit::search::score::UNIT;

use super::node::{Child, Forecast, Solver};
use super::selectivity::Level;
use super::split::Job;
use crate::Searchable;

/// With this many moves left, estimates join in the order.
const ESTIMATE_MIN_MOVES: u32 = 12;
/// From here on, each few moves more earn the estimates a ply of look-ahead.
const LOOK_AHEAD_MIN_MOVES: u32 = 14;
const MOVES_FOR_A_PLY: u32 = 3;
const MAX_LOOK_AHEAD: u32 = 6;
/// Moves that look this much worse than needed are all alike, and so are those this much better.
const INTERESTING_RANGE: i32 = 14 * UNIT;
/// An estimate's share in a move's cost, in hundredths: with no look-ahead, and with some.
const STATIC_WEIGHT: i32 = 65;
const DEEP_WEIGHT: i32 = 110;
/// Taken off the cost of the move that an ordinary search liked, if it looked this much further.
const HINT_BONUS: i32 = 6 * UNIT;
const HINT_LEAD: u32 = 3;

impl<P: Searchable, C: Cpu> Solver<'_, P, C> {
    /// Adds to each child's cost how good it looks for the opponent.
    #[inline(always)]
    pub(super) fn order(
        &self,
        position: &P,
        forecast: Forecast,
        alpha: i32,
        children: &mut [Child<P>],
        job: &mut Job<'_>,
    ) {
        let moves_left = self.rules.moves_left(position);
        if moves_left < ESTIMATE_MIN_MOVES || children.len() < 2 {
            return;
        }
        let plies =
            (moves_left + MOVES_FOR_A_PLY).saturating_sub(LOOK_AHEAD_MIN_MOVES) / MOVES_FOR_A_PLY;
        let plies = plies.saturating_sub(u32::from(self.level < Level::EXACT));
        let plies = if forecast.fails { plies / 2 } else { plies.min(MAX_LOOK_AHEAD) };
        let (hinted_tag, hint_depth) = self.proofs.hint(position.key());
        let (needed, mut frontier) = (-alpha * UNIT, self.frontier());
        let (low, high) = (needed - INTERESTING_RANGE, needed + INTERESTING_RANGE);
        let weight = if plies == 0 { STATIC_WEIGHT } else { DEEP_WEIGHT };
        for child in children {
            let estimate = frontier.estimate(&child.position);
            let score = frontier.search(&child.position, estimate, plies as i32, (low, high));
            child.cost += score.max(low) * weight / 100;
            if child.tag == hinted_tag && hint_depth >= plies + HINT_LEAD {
                child.cost -= HINT_BONUS;
            }
        }
        job.nodes += frontier.nodes;
    }
}
