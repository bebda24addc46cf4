//! What the search writes into its history of moves, and where it finds it again.

use arrayvec::ArrayVec;
use board_core::internal::cpu::Cpu;
use engine_kit::search::{SearchState, Techniques};

use super::node::Node;
use super::reduction::Attempt;
use super::worker::{NO_SCORE, Worker};
use crate::Searchable;
use crate::history::{Context, Slots};

/// The most that one change of the static score adds to a record, or takes from it.
const MAX_EVALUATION_BONUS: i32 = 1500;

/// The moves of a position that were searched and did not cut off.
#[derive(Default)]
pub(super) struct Failures {
    quiet: ArrayVec<Slots, 32>,
    tactical: ArrayVec<Slots, 16>,
}

impl Failures {
    /// Later ones are too unlikely to matter.
    #[inline(always)]
    pub(super) fn note<M>(&mut self, attempt: &Attempt<M>) {
        let _ = match attempt.is_quiet {
            true => self.quiet.try_push(attempt.slots),
            false => self.tactical.try_push(attempt.slots),
        };
    }
}

impl<P: Searchable, C: Cpu> Worker<'_, P, C> {
    #[inline(always)]
    pub(super) fn context(&self, ply: usize) -> Context {
        let structure = match self.uses(Techniques::STRUCTURE_HISTORY) {
            true => self.state.structure_keys().map_or(0, |keys| keys[0]),
            false => 0,
        };
        let earlier = [1, 2, 4].map(|back| self.earlier_slot(ply, back));
        Context::new::<P>(self.state.position().turn(), earlier, structure)
    }

    /// The history slot of the move that was made `back` plies before `ply`.
    #[inline(always)]
    pub(super) fn earlier_slot(&self, ply: usize, back: usize) -> Option<u16> {
        ply.checked_sub(back).and_then(|ply| self.frames[ply].slot)
    }

    /// Rewards the move that cut off, and penalises those that were tried before it.
    #[inline(always)]
    pub(super) fn learn_from_cutoff(
        &mut self,
        node: &Node,
        best: &Attempt<P::Move>,
        failures: &Failures,
    ) {
        let (techniques, tuning) = (self.techniques(), self.tuning());
        let bonus = self.bonus(node.depth);
        let malus = by_depth(node.depth, tuning.history_malus, tuning.history_malus_limit);
        let frame = &mut self.frames[node.ply];
        frame.cutoffs = frame.cutoffs.saturating_add(1);
        if best.is_quiet {
            frame.killer = self.state.tag(best.mv);
            self.history.learn(techniques, node.context, best.slots, bonus);
            for &slots in &failures.quiet {
                self.history.learn(techniques, node.context, slots, -malus);
            }
        }
        if self.uses(Techniques::TACTICAL_HISTORY) {
            if !best.is_quiet {
                self.history.learn_in_detail(node.context, best.slots, bonus);
            }
            for &slots in &failures.tactical {
                self.history.learn_in_detail(node.context, slots, -malus);
            }
        }
    }

    /// Whether a position teaches anything about the quiet move that led to it.
    #[inline(always)]
    pub(super) fn learns_from_answers(&self) -> bool {
        self.uses(Techniques::FAIL_LOW_HISTORY) || self.uses(Techniques::EVALUATION_HISTORY)
    }

    #[inline(always)]
    pub(super) fn learn_from_fail_low(&mut self, node: &Node) {
        if self.uses(Techniques::FAIL_LOW_HISTORY)
            && let Some((context, slots)) = self.frames[node.ply - 1].quiet_move
        {
            let bonus = self.bonus(node.depth) * self.tuning().fail_low_bonus / 100;
            self.history.learn(self.techniques(), context, slots, bonus);
        }
    }

    #[inline(always)]
    pub(super) fn learn_from_static_score(&mut self, node: &Node) {
        if self.uses(Techniques::EVALUATION_HISTORY)
            && let Some((context, slots)) = self.frames[node.ply - 1].quiet_move
            && let Some(gain) = self.last_moves_gain(node.ply)
        {
            let bonus = gain * self.tuning().evaluation_bonus;
            let bonus = bonus.clamp(-MAX_EVALUATION_BONUS, MAX_EVALUATION_BONUS);
            self.history.learn_in_detail(context, slots, bonus);
        }
    }

    /// By how much the last move raised its player's static score, if both positions have one.
    #[inline(always)]
    pub(super) fn last_moves_gain(&self, ply: usize) -> Option<i32> {
        let (before, after) = (self.frames[ply - 1].static_score, self.frames[ply].static_score);
        (before != NO_SCORE && after != NO_SCORE).then_some(-after - before)
    }

    #[inline(always)]
    fn bonus(&self, depth: i32) -> i32 {
        by_depth(depth, self.tuning().history_bonus, self.tuning().history_bonus_limit)
    }
}

#[inline(always)]
fn by_depth(depth: i32, slope: i32, limit: i32) -> i32 {
    (depth * slope - slope / 2).min(limit)
}
