//! ProbCut: a shallow search that lands far outside the window stands in for the deep one.

use board_core::internal::cpu::Cpu;
use engine_kit::search::score::{MAX_ESTIMATE, is_decisive};
use engine_kit::search::{SearchState, Techniques, probcut_depth};

use super::node::Node;
use super::worker::{NodeResult, Window, Worker};
use crate::Searchable;
use crate::frontier::Frontier;
use crate::supervisor::Halted;
use crate::transposition::{Bound, TtEntry};

/// A tactical move is searched this much less deeply, and so needs more depth than that.
const TACTICAL_REDUCTION: i32 = 4;

impl<P: Searchable, C: Cpu> Worker<'_, P, C> {
    /// In the direction that `guess` points to, by the game's own spreads.
    #[inline(always)]
    pub(super) fn probcut(&mut self, node: &Node, guess: i32) -> Result<Option<i32>, Halted> {
        let Node { window, depth, ply, .. } = *node;
        if !self.uses(Techniques::PROBCUT) {
            return Ok(None);
        }
        let confidence =
            self.tuning().probcut_confidence + self.tuning().probcut_slope * depth / 10;
        let margin = self.state.spread(depth) * confidence / 100;
        let expects_cutoff = guess >= window.beta;
        let (test, bound) = match expects_cutoff {
            true => (window.alpha + margin, window.beta),
            false => (window.alpha - margin, window.alpha),
        };
        if test.abs() >= MAX_ESTIMATE {
            return Ok(None);
        }
        let above = match probcut_depth(depth) {
            0 => guess > test,
            shallow => self.search(Window::above(test), shallow, ply, node.expects_cutoff)? > test,
        };
        Ok((above == expects_cutoff).then_some(bound))
    }

    /// The game's rules for the lean search, if that is to take this position over.
    #[inline(always)]
    pub(super) fn frontier_rules(&self, node: &Node) -> Option<P::Endgame<C>> {
        let applies = self.uses(Techniques::LEAN_FRONTIER)
            && node.depth <= self.tuning().frontier_depth
            && node.selective
            && !node.window.is_open();
        self.rules.filter(|_| applies)
    }

    #[inline(always)]
    pub(super) fn search_frontier(
        &mut self,
        rules: P::Endgame<C>,
        node: &Node,
    ) -> Result<i32, Halted> {
        let mut frontier = Frontier::<P, C>::new(self.cpu, rules, self.tuning().probcut_confidence);
        let (position, Window { alpha, beta }) = (self.state.position(), node.window);
        let estimate = frontier.estimate(position);
        let score = frontier.search(position, estimate, node.depth, (alpha, beta));
        self.variations.clear(node.ply);
        (0..frontier.nodes).try_for_each(|_| self.counter.count())?;
        Ok(score)
    }

    /// Upwards only, by the moves whose exchange alone could be enough.
    #[inline(always)]
    pub(super) fn tactical_probcut(
        &mut self,
        node: &Node,
        entry: Option<TtEntry>,
    ) -> Result<Option<i32>, Halted> {
        let (Node { depth, ply, .. }, margin) = (*node, self.tuning().tactical_probcut_margin);
        let test = Window::above(node.window.alpha + margin);
        let falls_short = |it: TtEntry| it.bound != Bound::None && test.beta > it.score.into();
        if !self.uses(Techniques::TACTICAL_PROBCUT)
            || depth <= TACTICAL_REDUCTION
            || is_decisive(test.beta)
            || entry.is_some_and(falls_short)
        {
            return Ok(None);
        }
        let needed = test.beta - self.frames[ply].static_score;
        let (mut picker, mut found) = (self.pick_quiescence(0, 0), None);
        while found.is_none()
            && let Some(mv) = self.next_move(&mut picker)
        {
            if self.state.exchange_at_least(mv, needed) {
                self.push(mv, ply);
                let mut score = -self.search(test.reversed(), 0, ply + 1, false)?;
                if score >= test.beta {
                    let depth = depth - TACTICAL_REDUCTION;
                    score = -self.search(test.reversed(), depth, ply + 1, !node.expects_cutoff)?;
                }
                self.pop();
                found = (score >= test.beta).then_some((score, Some(mv)));
            }
        }
        self.release(&picker);
        let Some((score, best_move)) = found else { return Ok(None) };
        let result = NodeResult { score, bound: Bound::Lower, best_move, was_pv: node.was_pv };
        self.store(self.state.key(), ply, depth + 1 - TACTICAL_REDUCTION, result);
        Ok(Some(if is_decisive(score) { score } else { score - margin }))
    }
}
