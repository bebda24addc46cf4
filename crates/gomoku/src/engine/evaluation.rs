//! The static score. The network's sums follow the moves only when a score is asked for.

use engine_kit::network::Sums;
use engine_kit::search::MAX_PLY;
use engine_kit::search::score::MAX_ESTIMATE;
use stones::slot;

use super::inputs::{self, WIDTH, Zones};
use super::prospects::{Change, Prospects};
use super::tables::Worth;
use super::weights::Weights;
use crate::{Board, Position};

/// Changes are sifted this many at a time.
const BATCH: usize = 64;

#[derive(Debug)]
pub(super) struct Evaluator {
    pub(super) weights: &'static Weights,
    /// Each side's sums for the scored positions of the current line, each with the number of the
    /// prospects' changes that lead to it.
    scored: Vec<(usize, [Sums<WIDTH>; 2])>,
    /// Room for a batch's inputs to clear and to set.
    swaps: [[u16; 2]; 2 * BATCH],
}

impl Evaluator {
    pub(super) fn new() -> Self {
        let weights = Weights::current();
        let mut scored = Vec::with_capacity(MAX_PLY + 2);
        scored.push((0, [weights.network.blank(); 2]));
        Self { weights, scored, swaps: [[0; 2]; 2 * BATCH] }
    }

    /// Forgets the positions that have been taken back.
    #[inline(always)]
    pub(super) fn rewind(&mut self, prospects: &Prospects) {
        self.scored.pop_if(|(changes, _)| *changes > prospects.changes().len());
    }

    /// The first `parents` of the prospects' changes lead to the position before the last stone.
    #[inline(always)]
    pub(super) fn score(
        &mut self,
        board: &Board,
        prospects: &Prospects,
        zones: &Zones,
        parents: usize,
    ) -> i32 {
        // The parent's sums are kept for the other children.
        for changes in [&prospects.changes()[..parents], prospects.changes()] {
            self.catch_up(changes, zones);
        }
        let ((_, sums), mover) = (&self.scored[self.scored.len() - 1], board.turn().index());
        let score =
            self.weights.network.score(&sums[mover], &sums[1 - mover], inputs::output(board));
        score.clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    #[inline(always)]
    fn catch_up(&mut self, changes: &[Change], zones: &Zones) {
        let (known, sums) = &self.scored[self.scored.len() - 1];
        if *known >= changes.len() {
            return;
        }
        let (network, [mut black, mut white]) = (&self.weights.network, *sums);
        for batch in changes[*known..].chunks(BATCH) {
            // Half the changes leave a side's input as it was. They are dropped without a branch.
            let mut count = 0;
            for change in batch {
                let (zone, [old, new]) = (zones[slot(change.cell)], change.worths());
                for side in 0..2 {
                    let input = |worths: [Worth; 2]| {
                        (inputs::input(worths[side].class, worths[1 - side].class, zone) + side)
                            as u16
                    };
                    self.swaps[count % (2 * BATCH)] = [input(old), input(new)];
                    count += usize::from(input(old) != input(new));
                }
            }
            for &[old, new] in &self.swaps[..count] {
                let (old, new) = (usize::from(old), usize::from(new));
                network.replace(&mut black, old, new);
                network.replace(&mut white, old ^ 1, new ^ 1);
            }
        }
        self.scored.push((changes.len(), [black, white]));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Variant;
    use crate::test_boards::with_stones;

    fn evaluate(board: &Board) -> i32 {
        Evaluator::new().score(board, &Prospects::new(board), &inputs::zones(board), 0)
    }

    #[test]
    #[cfg(feature = "training")]
    fn the_score_is_that_of_the_inputs_that_training_sees() {
        use crate::engine::training;
        use crate::test_boards::long_game;

        let network = &Weights::current().network;
        let boards = Variant::ALL.iter().copied().flat_map(|variant| long_game(variant, 12, 1));
        let seen =
            Vec::from_iter(boards.filter_map(|board| Some((board, training::inputs(&board)?))));
        assert!(seen.len() > 30);
        for (board, inputs) in seen {
            let [mover, other] = [0, 1].map(|viewer| {
                let mut sums = network.blank();
                inputs
                    .iter()
                    .for_each(|&input| network.add(&mut sums, usize::from(input) ^ viewer));
                sums
            });
            assert_eq!(evaluate(&board), network.score(&mover, &other, inputs::output(&board)));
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
