//! The static score, and its correction by what searches of like positions have found.

use board_core::internal::cpu::Cpu;
use engine_kit::hash::mix;
use engine_kit::search::score::{MAX_ESTIMATE, is_decisive};
use engine_kit::search::{SearchState, Techniques};

use super::node::Node;
use super::worker::{NO_SCORE, NodeResult, Worker};
use crate::Searchable;
use crate::history::CORRECTIONS;
use crate::transposition::{Bound, TtEntry};

impl<P: Searchable, C: Cpu> Worker<'_, P, C> {
    /// Notes the static score, and how it has moved.
    #[inline(always)]
    pub(super) fn assess(&mut self, node: &mut Node, entry: Option<TtEntry>) {
        let static_score = self.note_static_score(node.ply, entry, node.selective && !node.forced);
        let last_turn =
            node.ply.checked_sub(2).map_or(NO_SCORE, |ply| self.frames[ply].static_score);
        node.improving = static_score > last_turn;
        self.frames[node.ply + 1].killer = 0;
        self.frames[node.ply + 2].cutoffs = 0;
    }

    #[inline(always)]
    pub(super) fn store_early(&self, key: u64, node: &Node) {
        if self.uses(Techniques::EARLY_STORE) && self.frames[node.ply].evaluation != NO_SCORE {
            let (bound, was_pv) = (Bound::None, node.was_pv);
            self.store(key, node.ply, 0, NodeResult { score: 0, bound, best_move: None, was_pv });
        }
    }

    /// The corrected static score if it `is_wanted`, or else [`NO_SCORE`].
    #[inline(always)]
    pub(super) fn note_static_score(
        &mut self,
        ply: usize,
        entry: Option<TtEntry>,
        is_wanted: bool,
    ) -> i32 {
        let evaluation = match entry.map(|entry| i32::from(entry.static_score)) {
            _ if !is_wanted => NO_SCORE,
            Some(stored) if stored != NO_SCORE => stored,
            _ => self.evaluate(),
        };
        let static_score = if is_wanted { self.corrected(evaluation, ply) } else { NO_SCORE };
        (self.frames[ply].evaluation, self.frames[ply].static_score) = (evaluation, static_score);
        static_score
    }

    #[inline(always)]
    fn corrected(&self, evaluation: i32, ply: usize) -> i32 {
        let score =
            if self.evaluator.is_some() { evaluation } else { self.state.discount(evaluation) };
        let Some(keys) = self.correction_keys(ply) else { return score };
        let mover = self.state.position().turn();
        let correction = self.history.correction(mover, keys) / self.tuning().correction_grain;
        (score + correction).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    #[inline(always)]
    fn correction_keys(&self, ply: usize) -> Option<[u64; CORRECTIONS]> {
        if !self.uses(Techniques::CORRECTION_HISTORY) {
            return None;
        }
        let [a, b, c] = self.state.structure_keys()?;
        let slot = |back| u64::from(self.earlier_slot(ply, back).unwrap_or(u16::MAX));
        Some([a, b, c, mix(slot(1) << 16 | slot(2))])
    }

    /// Learns how far off the static score was, unless tactics or a loose bound explain it.
    #[inline(always)]
    pub(super) fn learn_static_error(&mut self, node: &Node, result: NodeResult<P::Move>) {
        let static_score = self.frames[node.ply].static_score;
        let error = result.score - static_score;
        let is_proved = match result.bound {
            Bound::Exact => true,
            Bound::Lower => error > 0,
            Bound::Upper => error < 0,
            Bound::None => false,
        };
        if static_score != NO_SCORE
            && is_proved
            && !is_decisive(result.score)
            && result.best_move.is_none_or(|mv| !self.state.is_tactical(mv))
            && let Some(keys) = self.correction_keys(node.ply)
        {
            let mover = self.state.position().turn();
            self.history.learn_error(mover, keys, node.depth, error);
        }
    }
}
