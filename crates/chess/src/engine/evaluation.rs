//! The static score, from the network in `weights.bin`.

use std::sync::LazyLock;

use board_core::Player;
use engine_kit::network::{Network, Sums};

use super::inputs::{self, INPUTS, OUTPUTS, View, WIDTH};
use super::mating::{self, KNOWN_WIN};
use crate::Board;
use crate::placement::Placement;

/// The shipped network.
pub const FILE: &[u8; Network::<WIDTH>::file_bytes(INPUTS, OUTPUTS)] =
    include_bytes!("weights.bin");
static NETWORK: LazyLock<Network<WIDTH>> = LazyLock::new(|| Network::read(FILE, INPUTS, OUTPUTS));

/// For each view, the sums of the last position that was scored from it.
///
/// A search scores positions that differ in a few squares, so only those are updated. A position
/// that is never scored costs nothing, and no move needs undoing.
#[derive(Debug)]
pub(super) struct Evaluator {
    network: &'static Network<WIDTH>,
    sums: [Sums<WIDTH>; View::COUNT],
    placements: [Placement; View::COUNT],
}

impl Evaluator {
    pub(super) fn new() -> Self {
        let network = &*NETWORK;
        Self { network, sums: [network.blank(); View::COUNT], placements: Default::default() }
    }

    #[inline(always)]
    pub(super) fn score(&mut self, board: &Board) -> i32 {
        if let Some(score) = mating::score(board) {
            return score;
        }
        let mover = self.catch_up(board, board.mover());
        let other = self.catch_up(board, !board.mover());
        let score = self.network.score(&self.sums[mover], &self.sums[other], inputs::output(board));
        score.clamp(1 - KNOWN_WIN, KNOWN_WIN - 1)
    }

    /// Brings one side's sums up to date, and gives their index.
    #[inline(always)]
    fn catch_up(&mut self, board: &Board, viewer: Player) -> usize {
        let view = View::of(board, viewer);
        let (sums, now) = (&mut self.sums[view.index()], &board.placement);
        let before = std::mem::replace(&mut self.placements[view.index()], *now);
        let changed = before.differences(now);
        for square in changed & before.occupied() {
            self.network.remove(sums, view.input(&before, square));
        }
        for square in changed & now.occupied() {
            self.network.add(sums, view.input(now, square));
        }
        view.index()
    }
}

#[cfg(test)]
mod tests {
    use board_core::internal::cpu::{Avx2, Cpu};
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{board, mirrored, random_game, seeded};

    fn evaluate(board: &Board) -> i32 {
        Evaluator::new().score(board)
    }

    proptest! {
        #![proptest_config(seeded(40))]

        #[test]
        fn the_colours_are_treated_alike(game in random_game()) {
            for position in game {
                prop_assert_eq!(evaluate(&position), evaluate(&mirrored(&position)), "{}", position);
            }
        }

        #[test]
        fn updated_sums_are_those_of_the_inputs_that_training_sees(game in random_game()) {
            let mut evaluator = Evaluator::new();
            for board in game.iter().chain(game.iter().rev().step_by(7)) {
                for viewer in Player::ALL {
                    let mut fresh = NETWORK.blank();
                    inputs::for_each(board, viewer, |input| NETWORK.add(&mut fresh, input));
                    let index = evaluator.catch_up(board, viewer);
                    prop_assert_eq!(evaluator.sums[index], fresh);
                }
            }
        }

        #[test]
        fn the_vector_path_gives_the_same_scores(game in random_game()) {
            let mut evaluator = Evaluator::new();
            for (cpu, board) in Avx2::detect().into_iter().cycle().zip(&game) {
                prop_assert_eq!(cpu.run(#[inline(always)] || evaluator.score(board)), evaluate(board));
            }
        }
    }

    #[test]
    fn the_network_is_within_a_megabyte() {
        assert!(FILE.len() <= 1_000_000);
    }

    #[test]
    fn white_prefers_the_first_of_each_pair() {
        for (why, better, worse) in [
            ("a knight", "4k3/pp6/8/8/3N4/8/PP6/4K3 w", "4k3/pp6/8/8/8/8/PP6/4K3 w"),
            ("sound pawns", "4k3/ppp5/8/8/8/8/PPP5/4K3 w", "4k3/ppp5/8/8/8/P7/P1P5/4K3 w"),
            (
                "a far passer",
                "r5k1/5ppp/2P5/8/8/8/5PPP/2R3K1 w",
                "r5k1/5ppp/8/8/8/2P5/5PPP/2R3K1 w",
            ),
            ("shelter", "rq3rk1/5ppp/8/8/8/8/5PPP/1QR2RK1 w", "rq3rk1/5ppp/8/8/5PPP/8/8/1QR2RK1 w"),
        ] {
            assert!(evaluate(&board(better)) > evaluate(&board(worse)), "{why}");
        }
    }

    #[test]
    fn material_that_cannot_win_counts_for_little() {
        for fen in ["4k3/8/8/8/8/8/8/1N2K1N1 w", "1n2k3/8/8/8/8/8/8/R3K3 w"] {
            assert!(evaluate(&board(fen)).abs() < 100, "{fen}");
        }
    }
}
