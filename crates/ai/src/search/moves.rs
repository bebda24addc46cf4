//! The loop over a position's moves, and the searches that one move gets.

use board_core::internal::cpu::Cpu;
use engine_kit::search::score::INFINITE;
use engine_kit::search::{SearchState, Techniques};

use super::learning::Failures;
use super::node::Node;
use super::reduction::{Attempt, Pruning};
use super::worker::{Window, Worker};
use crate::Searchable;
use crate::supervisor::Halted;

impl<P: Searchable, C: Cpu> Worker<'_, P, C> {
    /// The best score, and its move if that raised alpha. The first move gets `extension`.
    #[inline(always)]
    pub(super) fn search_moves(
        &mut self,
        node: &Node,
        tt_tag: u16,
        extension: i32,
    ) -> Result<(i32, Option<P::Move>), Halted> {
        self.cpu.run(
            #[inline(always)]
            || self.move_loop(node, tt_tag, extension),
        )
    }

    #[inline(always)]
    fn move_loop(
        &mut self,
        node: &Node,
        tt_tag: u16,
        extension: i32,
    ) -> Result<(i32, Option<P::Move>), Halted> {
        let mut node = *node;
        let (mut best_score, mut best_move) = (-INFINITE, None);
        let (mut failures, mut tried) = (Failures::default(), 0);
        let is_pv = node.window.is_open();
        node.context = self.context(node.ply);
        let mut picker = self.pick_all(tt_tag, node.depth, node.ply, node.context);
        node.has_tactical_tt_move = picker.tt_move().is_some_and(|mv| self.state.is_tactical(mv));
        if node.skips_tt_move {
            picker.skip_tt_move();
        }
        while let Some(mv) = self.next_move(&mut picker) {
            let mut attempt = self.attempt(&node, mv, tried, Some(&picker));
            attempt.extension = if tried == 0 { extension } else { 0 };
            match self.prune(&node, &attempt, best_score) {
                Pruning::Search => {}
                Pruning::Skip => continue,
                Pruning::SkipQuietMoves => {
                    picker.skip_quiet_moves();
                    continue;
                }
            }
            let score = self.try_move(&node, &attempt, best_score)?;
            tried += 1;
            best_score = best_score.max(score);
            if score > node.window.alpha {
                best_move = Some(mv);
                if is_pv {
                    self.variations.extend(node.ply, mv);
                }
                if score >= node.window.beta {
                    self.learn_from_cutoff(&node, &attempt, &failures);
                    break;
                }
                node.window.alpha = score;
            }
            failures.note(&attempt);
        }
        self.release(&picker);
        let is_over = tried == 0 && !node.skips_tt_move;
        Ok((if is_over { self.final_score(node.ply) } else { best_score }, best_move))
    }

    /// Scores a move. Any but the first must beat alpha in a cheap search to earn a full one.
    #[inline(always)]
    pub(super) fn try_move(
        &mut self,
        node: &Node,
        attempt: &Attempt<P::Move>,
        best_score: i32,
    ) -> Result<i32, Halted> {
        let Node { window, ply, .. } = *node;
        let Attempt { mv, tried, extension, .. } = *attempt;
        let mut depth = node.child_depth() + extension;
        let scout = Window::above(window.alpha).reversed();
        if depth > 0
            && let Some(key) = self.state.key_after(mv)
        {
            self.shared.tt.prefetch(key);
        }
        self.push(mv, ply);
        if attempt.is_quiet && self.learns_from_answers() {
            self.frames[ply].quiet_move = Some((node.context, attempt.slots));
        }
        let reduction = self.reduction_once_made(node, attempt);
        let (mut score, mut searched_depth) = (INFINITE, i32::MIN);
        if reduction > 0 {
            (self.frames[ply].reduction, searched_depth) = (reduction, depth - reduction);
            score = -self.search(scout, searched_depth, ply + 1, true)?;
            self.frames[ply].reduction = 0;
            depth += self.research_change(score - best_score, depth, ply);
        }
        if score > window.alpha && depth > searched_depth && (tried > 0 || !window.is_open()) {
            score = -self.search(scout, depth, ply + 1, !node.expects_cutoff)?;
        }
        if window.is_open() && score > window.alpha && (tried == 0 || score < window.beta) {
            score = -self.search(window.reversed(), depth, ply + 1, false)?;
        }
        self.pop();
        Ok(score)
    }

    /// The plies to add when a reduced move has beaten the best so far by `lead`.
    #[inline(always)]
    fn research_change(&self, lead: i32, depth: i32, ply: usize) -> i32 {
        if !self.uses(Techniques::ADAPTIVE_RESEARCH) || !self.may_extend(ply) {
            return 0;
        }
        let margin = self.tuning().deeper_margin;
        i32::from(lead > margin + depth) - i32::from(lead < margin / 8)
    }
}
