//! The static score. The network's sums follow the moves only when a score is asked for.

use board_core::internal::network::Sums;
use board_core::internal::search::MAX_PLY;
use board_core::internal::search::score::MAX_ESTIMATE;

use super::prospects::Prospects;
use super::weights::{self, WIDTH, Weights};
use crate::{BLACK, Board, Position};

#[derive(Debug)]
pub(super) struct Evaluator {
    pub(super) weights: &'static Weights,
    /// Each side's sums for the scored positions of the current line, each with the number of the
    /// prospects' changes that lead to it.
    scored: Vec<(usize, [Sums<WIDTH>; 2])>,
}

impl Evaluator {
    pub(super) fn new() -> Self {
        let weights = Weights::current();
        let mut scored = Vec::with_capacity(MAX_PLY + 2);
        scored.push((0, [weights.network.blank(); 2]));
        Self { weights, scored }
    }

    /// Forgets the positions that have been taken back.
    #[inline(always)]
    pub(super) fn rewind(&mut self, prospects: &Prospects) {
        self.scored.pop_if(|(changes, _)| *changes > prospects.count_changes());
    }

    #[inline(always)]
    pub(super) fn score(&mut self, board: &Board, prospects: &Prospects) -> i32 {
        let network = &self.weights.network;
        let (known, [mut black, mut white]) = self.scored[self.scored.len() - 1];
        for (side, old, new) in prospects.class_changes(known) {
            for (sums, is_own) in [(&mut black, side == BLACK), (&mut white, side != BLACK)] {
                network.replace(sums, weights::input(is_own, old), weights::input(is_own, new));
            }
        }
        if known < prospects.count_changes() {
            self.scored.push((prospects.count_changes(), [black, white]));
        }
        let (mover, other) = if board.turn() == BLACK { (black, white) } else { (white, black) };
        network.score(&mover, &other, weights::output(board)).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }
}
