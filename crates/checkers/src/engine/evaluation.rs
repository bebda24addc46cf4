//! The static score of a position with no capture pending, from the network in `weights.bin`.

use board_core::Position;
use engine_kit::advice::Advise;
use engine_kit::network::{Network, Sums};
use engine_kit::replaceable::Replaceable;
use engine_kit::search::score::MAX_ESTIMATE;

use super::inputs::{self, INPUTS, NOTHING, OUTPUTS, WIDTH};
use crate::Board;

const FILE: &[u8] = include_bytes!("weights.bin");
static NETWORK: Replaceable<&Network<WIDTH>> = Replaceable::new(|| read(FILE));

fn read(file: &[u8]) -> &'static Network<WIDTH> {
    let mut network = Network::read(file, INPUTS, OUTPUTS);
    network.silence(NOTHING);
    Box::leak(Box::new(network))
}

/// Makes later searches in this process use this weights file. An empty one knows nothing.
pub fn install(file: &[u8]) {
    NETWORK.set(read(file));
}

/// Each side's sums for the last position that was scored. Only the squares that differ are updated.
#[derive(Debug)]
pub(super) struct Evaluator {
    network: &'static Network<WIDTH>,
    sums: [Sums<WIDTH>; 2],
    placement: u128,
}

impl Evaluator {
    pub(super) fn new() -> Self {
        let network = NETWORK.get();
        Self { network, sums: [network.blank(); 2], placement: 0 }
    }

    #[inline(always)]
    pub(super) fn score(&mut self, board: &Board) -> i32 {
        if board.flies() {
            return board.material();
        }
        let now = inputs::placement(board);
        let before = std::mem::replace(&mut self.placement, now);
        let (mut gone, mut come) = (before & !now, now & !before);
        while gone | come != 0 {
            let (old, new) = (inputs::take(&mut gone), inputs::take(&mut come));
            for viewer in 0..2 {
                self.network.replace(&mut self.sums[viewer], old[viewer], new[viewer]);
            }
        }
        let (mover, output) = (board.turn().index(), inputs::output(board));
        let score = self.network.score(&self.sums[mover], &self.sums[1 - mover], output);
        score.clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_board, english, seeded};
    use crate::{Piece, Player, Square};

    fn evaluate(board: &Board) -> i32 {
        Evaluator::new().score(board)
    }

    #[test]
    fn the_file_is_whole_and_within_two_megabytes() {
        assert_eq!(FILE.len(), Network::<WIDTH>::file_bytes(INPUTS, OUTPUTS));
        assert!(FILE.len() <= 2_000_000);
    }

    #[test]
    fn black_prefers_the_first_of_each_pair() {
        for (why, better, worse) in [
            ("a man", "B:W21-31:B1-12", "B:W21-32:B1-12"),
            ("a king", "B:W21,24,28,30:B1,2,3,K15", "B:W21,24,28,30:B1,2,3,15"),
            ("the back rank", "B:W21-28:B1,3,7-12", "B:W21-28:B5-12"),
        ] {
            assert!(evaluate(&english(better)) > evaluate(&english(worse)), "{why}");
        }
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn both_colours_are_judged_alike(board in any_board()) {
            let turned = board.pieces().map(|(square, piece)| {
                (Square::new(33 - square.number()), Piece { owner: !piece.owner, ..piece })
            });
            let turned = Board::from_pieces(turned, !board.turn(), board.rules()).unwrap();
            prop_assert_eq!(evaluate(&board), evaluate(&turned));
        }

        #[test]
        fn updated_sums_are_those_of_the_inputs_that_training_sees(boards in [any_board(), any_board()]) {
            let mut evaluator = Evaluator::new();
            for board in boards {
                evaluator.score(&board);
                for viewer in Player::ALL {
                    let mut fresh = evaluator.network.blank();
                    inputs::for_each(&board, viewer, |input| evaluator.network.add(&mut fresh, input));
                    prop_assert_eq!(evaluator.sums[viewer.index()], fresh);
                }
            }
        }
    }
}
