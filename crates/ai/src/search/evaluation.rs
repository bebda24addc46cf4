//! Where scores come from: the game's state, or a user's evaluator.

use board_core::internal::cpu::Cpu;
use engine_kit::search::score::{self, MAX_ESTIMATE};
use engine_kit::search::{Bounds, SearchState};

use super::worker::{Worker, from_root};
use crate::Searchable;

impl<P: Searchable, C: Cpu> Worker<'_, P, C> {
    #[inline(always)]
    pub(super) fn evaluate(&mut self) -> i32 {
        let score = match &mut self.evaluator {
            Some(own) => own.evaluate(self.state.position()).clamp(-MAX_ESTIMATE, MAX_ESTIMATE),
            None => self.cpu.run(
                #[inline(always)]
                || self.state.evaluate(),
            ),
        };
        debug_assert!(!score::is_decisive(score));
        score
    }

    #[inline(always)]
    pub(super) fn make(&mut self, mv: P::Move) {
        if let Some(own) = &mut self.evaluator {
            own.push(self.state.position(), mv);
        }
        self.state.push(mv);
    }

    #[inline(always)]
    pub(super) fn prepare_evaluation(&mut self) {
        if self.evaluator.is_none() {
            self.state.prepare_evaluation();
        }
    }

    /// Takes back a move. An evaluator is never shown a null move.
    #[inline(always)]
    pub(super) fn pop(&mut self) {
        if let Some(own) = &mut self.evaluator {
            own.pop();
        }
        self.state.pop();
    }

    #[inline(always)]
    pub(super) fn final_score(&mut self, ply: usize) -> i32 {
        let score = match self.ignores_margin() {
            true => score::of_outcome(self.state.position()),
            false => self.state.final_score(),
        };
        from_root(score, ply)
    }

    #[inline(always)]
    pub(super) fn probe(&mut self) -> Bounds {
        if !self.ignores_margin() {
            return self.state.probe();
        }
        let position = self.state.position();
        position.outcome().map_or(Bounds::UNKNOWN, |_| Bounds::exact(score::of_outcome(position)))
    }

    /// Margins are on the scale of the game's evaluation. On another, a win could look worse than a guess.
    #[inline(always)]
    fn ignores_margin(&self) -> bool {
        P::TUNING.scores_margin && self.evaluator.is_some()
    }
}
