//! The static score. The network's sums follow the moves only when a score is asked for.

use engine_kit::network::Sums;
use engine_kit::search::MAX_PLY;
use engine_kit::search::score::MAX_ESTIMATE;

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Variant;
    use crate::engine::training;
    use crate::test_boards::{long_game, with_stones};

    fn evaluate(board: &Board) -> i32 {
        Evaluator::new().score(board, &Prospects::new(board))
    }

    #[test]
    fn the_score_is_that_of_the_inputs_that_training_sees() {
        let network = &Weights::current().network;
        let boards = Variant::ALL.iter().copied().flat_map(|variant| long_game(variant, 12, 1));
        let seen =
            Vec::from_iter(boards.filter_map(|board| Some((board, training::classes(&board)?))));
        assert!(seen.len() > 30);
        for (board, classes) in seen {
            let [mover, other] = [0, 1].map(|viewer| {
                let mut sums = network.blank();
                for (side, classes) in classes.iter().enumerate() {
                    for &class in classes {
                        network.add(&mut sums, weights::input(side == viewer, class));
                    }
                }
                sums
            });
            assert_eq!(evaluate(&board), network.score(&mover, &other, weights::output(&board)));
        }
    }

    #[test]
    fn stones_that_work_together_beat_stones_in_the_corners() {
        for &variant in Variant::ALL {
            assert!(evaluate(&with_stones(variant, "h8 i8 h9", "a1 o1 a15")) > 200);
            assert!(evaluate(&with_stones(variant, "a1 o1 a15", "h8 i8 h9")) < -200);
        }
    }
}
