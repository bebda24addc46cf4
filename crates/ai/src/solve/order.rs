//! Which move to try first. The more is left to solve, the more it pays to look before choosing.

use board_core::internal::cpu::Cpu;
use engine_kit::search::Endgame;
use engine_kit::search::score::{INFINITE, UNIT};

use super::node::{Child, Children, Solver};
use super::split::Job;
use crate::Searchable;

/// With this many moves left, estimates join in the order.
const ESTIMATE_MIN_MOVES: u32 = 12;
/// From here on, each few moves more earn the estimates a ply of look-ahead.
const LOOK_AHEAD_MIN_MOVES: u32 = 15;
const MOVES_FOR_A_PLY: u32 = 3;
const MAX_LOOK_AHEAD: u32 = 6;
/// Moves that look this much worse than needed are all alike, and so are those this much better.
const INTERESTING_RANGE: i32 = 14 * UNIT;
/// An estimate's share in a move's cost, in hundredths: with no look-ahead, and with some.
const STATIC_WEIGHT: i32 = 50;
const DEEP_WEIGHT: i32 = 70;
/// Taken off the cost of the move that an ordinary search liked, if it looked this much further.
const HINT_BONUS: i32 = 6 * UNIT;
const HINT_LEAD: u32 = 3;

impl<P: Searchable, C: Cpu> Solver<'_, P, C> {
    /// Adds to each child's cost how good it looks for the opponent. A known good move goes first.
    #[inline(always)]
    pub(super) fn order(
        &self,
        position: &P,
        key: u64,
        proved_tag: u16,
        alpha: i32,
        children: &mut [Child<P>],
        job: &mut Job<'_>,
    ) {
        let moves_left = self.rules.moves_left(position);
        if moves_left >= ESTIMATE_MIN_MOVES && children.len() > 1 {
            let plies = (moves_left + MOVES_FOR_A_PLY).saturating_sub(LOOK_AHEAD_MIN_MOVES)
                / MOVES_FOR_A_PLY;
            let plies = plies.min(MAX_LOOK_AHEAD);
            let (hinted_tag, hint_depth) = self.proofs.hint(key);
            let needed = -alpha * UNIT;
            let (low, high) = (needed - INTERESTING_RANGE, needed + INTERESTING_RANGE);
            for child in children.iter_mut() {
                let estimate = self.look_ahead(&child.position, plies, low, high, &mut job.nodes);
                child.cost +=
                    estimate.max(low) * if plies == 0 { STATIC_WEIGHT } else { DEEP_WEIGHT } / 100;
                if child.tag == hinted_tag && hint_depth >= plies + HINT_LEAD {
                    child.cost -= HINT_BONUS;
                }
            }
        }
        if let Some(child) = children.iter_mut().find(|child| child.tag == proved_tag) {
            child.cost = i32::MIN;
        }
    }

    /// A shallow alpha-beta over estimates. It needs no table and no state, unlike the main search.
    fn look_ahead(
        &self,
        position: &P,
        plies: u32,
        mut alpha: i32,
        beta: i32,
        nodes: &mut u64,
    ) -> i32 {
        *nodes += 1;
        if plies == 0 {
            return self.estimate(position);
        }
        self.cpu.run(
            #[inline(always)]
            || {
                let mut children = Children::<P>::new();
                self.rules.children(position, |mv, tag, position| {
                    let cost = if plies > 1 { self.estimate(&position) } else { 0 };
                    children.push(Child { position, mv, tag, cost });
                });
                if plies > 1 {
                    children.sort_unstable_by_key(|child| child.cost);
                }
                let mut best = -INFINITE;
                for child in &children {
                    best = best.max(-self.look_ahead(
                        &child.position,
                        plies - 1,
                        -beta,
                        -alpha,
                        nodes,
                    ));
                    alpha = alpha.max(best);
                    if best >= beta {
                        break;
                    }
                }
                if children.is_empty() { UNIT * self.rules.final_margin(position) } else { best }
            },
        )
    }

    #[inline(always)]
    fn estimate(&self, position: &P) -> i32 {
        self.cpu.run(
            #[inline(always)]
            || self.rules.estimate(position),
        )
    }
}
