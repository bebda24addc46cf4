//! The static score of a position with no capture pending, from the network for its board.

use board_core::Position;
use engine_kit::network::{Network, Sums};
use engine_kit::replaceable::Replaceable;
use engine_kit::search::score::MAX_ESTIMATE;
use engine_kit::shipped_weights;

use super::inputs::{self, ENGLISH, FLYING, NOTHING, PLANE, Shape, WIDTH};
use crate::layout::Layout;
use crate::{Board, Variant};

/// By [`Layout`].
static NETWORKS: [Replaceable<&Network<WIDTH>>; 3] = [
    Replaceable::new(|| read(Layout::English, shipped_weights!(ENGLISH.header(), "weights.bin"))),
    Replaceable::new(|| {
        read(Layout::Large, shipped_weights!(FLYING.header(), "international.bin"))
    }),
    Replaceable::new(|| read(Layout::Small, shipped_weights!(FLYING.header(), "russian.bin"))),
];

fn read(layout: Layout, body: &[u8]) -> &'static Network<WIDTH> {
    let Shape { inputs, outputs } = if layout == Layout::English { ENGLISH } else { FLYING };
    let mut network = Network::read(body, inputs, outputs);
    (NOTHING..inputs).step_by(PLANE).for_each(|input| network.silence(input));
    Box::leak(Box::new(network))
}

/// Makes later searches in this process use this body of a weights file for the variant, and for any that
/// shares its network. An empty one knows nothing.
pub fn install(variant: Variant, body: &[u8]) {
    NETWORKS[variant.layout() as usize].set(read(variant.layout(), body));
}

/// Each side's sums for the last position that was scored. Only the squares that differ are updated.
#[derive(Debug)]
pub(super) struct Evaluator {
    network: &'static Network<WIDTH>,
    sums: [Sums<WIDTH>; 2],
    planes: [u128; 2],
}

impl Evaluator {
    pub(super) fn new(variant: Variant) -> Self {
        let network = NETWORKS[variant.layout() as usize].get();
        Self { network, sums: [network.blank(); 2], planes: [0; 2] }
    }

    #[inline(always)]
    pub(super) fn score(&mut self, board: &Board) -> i32 {
        let [men, kings] = inputs::planes(board);
        self.update(0, men);
        self.update(1, kings);
        let (mover, output) = (board.turn().index(), inputs::output(board));
        let score = self.network.score(&self.sums[mover], &self.sums[1 - mover], output);
        score.clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    #[inline(always)]
    fn update(&mut self, plane: usize, now: u128) {
        let before = std::mem::replace(&mut self.planes[plane], now);
        let (mut gone, mut come, first) = (before & !now, now & !before, plane * PLANE);
        while gone | come != 0 {
            let (old, new) = (inputs::take(&mut gone), inputs::take(&mut come));
            for viewer in 0..2 {
                let sums = &mut self.sums[viewer];
                self.network.replace(sums, first + old[viewer], first + new[viewer]);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_board, any_flying_board, draughts, english, seeded};
    use crate::{Piece, Player, Square};

    fn evaluate(board: &Board) -> i32 {
        Evaluator::new(board.rules().variant()).score(board)
    }

    #[test]
    fn where_kings_fly_a_man_counts_and_a_lone_king_holds_two() {
        let large = |fen| evaluate(&draughts(Variant::International, fen));
        let small = |fen| evaluate(&draughts(Variant::Russian, fen));
        assert!(large("W:W31-50:B1-20").abs() < 20);
        assert!((50..300).contains(&large("W:W31-50:B1-19")));
        assert!(large("W:WK46,K48:BK3").abs() < 40);
        assert!(large("W:WK47,36,38,40:B6,12,14,16") > 100);
        assert!(small("W:Wa1,c1,e1,g1,b2,d2,f2,h2:Bb8,d8,f8,h8,a7,c7,e7") > 50);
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
        fn both_colours_are_judged_alike(board in prop_oneof![any_board(), any_flying_board()]) {
            let last = board.rules().squares().count() as u8;
            let turned = board.pieces().map(|(square, piece)| {
                (Square::new(last + 1 - square.number()), Piece { owner: !piece.owner, ..piece })
            });
            let turned = Board::from_pieces(turned, !board.turn(), board.rules()).unwrap();
            prop_assert_eq!(evaluate(&board), evaluate(&turned));
        }

        #[test]
        fn updated_sums_are_those_of_the_inputs_that_training_sees(
            boards in prop_oneof![[any_board(), any_board()], [any_flying_board(), any_flying_board()]],
        ) {
            let mut evaluator = Evaluator::new(boards[0].rules().variant());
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
