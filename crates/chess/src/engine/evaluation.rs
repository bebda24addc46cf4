//! The static score, from the network in `weights.bin`.

use alloc::vec::Vec;

use board_core::Player;
use engine_kit::network::{Network, Sums};
use engine_kit::replaceable::Replaceable;
use engine_kit::search::MAX_PLY;

use super::inputs::{self, HEADER, INPUTS, OUTPUTS, View, WIDTH};
use super::mating::{self, KNOWN_WIN};
use crate::Board;
use crate::placement::Placement;

static NETWORK: Replaceable<&Network<WIDTH>> = Replaceable::new(|| read(shipped_weights()));

/// The body of the weights file.
pub fn shipped_weights() -> &'static [u8] {
    engine_kit::shipped_weights!(HEADER, "weights.bin")
}

fn read(body: &[u8]) -> &'static Network<WIDTH> {
    Box::leak(Box::new(Network::read(body, INPUTS, OUTPUTS)))
}

/// Makes later searches in this process use this body of a weights file.
#[cfg(feature = "training")]
pub fn install(body: &[u8]) {
    NETWORK.set(read(body));
}

/// Sums, and the pieces that they are of.
#[derive(Clone, Copy, Debug)]
struct Accumulator<const SIDES: usize> {
    sums: [Sums<WIDTH>; SIDES],
    placement: Placement,
}

/// A stack of accumulators, each of which follows from the one below in a single pass.
#[derive(Debug)]
pub(super) struct Evaluator {
    network: &'static Network<WIDTH>,
    /// For each ply, and one before the root, the last position that was brought up to date there.
    stack: Vec<Accumulator<2>>,
    /// For each view, the last position that did not follow so simply. It differs in few squares.
    refreshed: Vec<Accumulator<1>>,
}

impl Evaluator {
    pub(super) fn new() -> Self {
        let (network, placement) = (NETWORK.get(), Placement::default());
        // Most plies are never reached, and many states never score a position.
        let stack = Vec::with_capacity(MAX_PLY + 2);
        let refreshed = vec![Accumulator { sums: [network.blank()], placement }; View::COUNT];
        Self { network, stack, refreshed }
    }

    #[inline(always)]
    pub(super) fn score(&mut self, board: &Board, ply: usize) -> i32 {
        if let Some(score) = mating::score(board) {
            return score;
        }
        self.catch_up(board, ply);
        let (sums, mover) = (&self.stack[ply + 1].sums, board.mover().index());
        let score = self.network.score(&sums[mover], &sums[1 - mover], inputs::output(board));
        score.clamp(1 - KNOWN_WIN, KNOWN_WIN - 1)
    }

    /// Makes the accumulator at `ply` that of `board`.
    #[inline(always)]
    pub(super) fn catch_up(&mut self, board: &Board, ply: usize) {
        if self.stack.len() < ply + 2 {
            self.grow(ply + 2);
        }
        let [below, top, ..] = &mut self.stack[ply..] else { return };
        let (before, now) = (&below.placement, &board.placement);
        if top.placement == *now {
            return;
        }
        top.placement = *now;
        let changed = before.differences(now);
        let (gone, come) = (changed & before.occupied(), changed & now.occupied());
        let simple = gone.first().zip(come.first()).filter(|_| come.len() == 1 && gone.len() <= 2);
        for viewer in Player::ALL {
            let (view, side) = (View::of(now, viewer), viewer.index());
            let (sums, earlier) = (&mut top.sums[side], &below.sums[side]);
            match simple.filter(|_| View::of(before, viewer) == view) {
                Some((from, to)) => {
                    let (old, new) = (view.input(before, from), view.input(now, to));
                    match (gone ^ from.into()).first() {
                        None => self.network.advance(sums, earlier, [old], new),
                        Some(second) => {
                            let old = [old, view.input(before, second)];
                            self.network.advance(sums, earlier, old, new);
                        }
                    }
                }
                None if changed.is_empty() => *sums = *earlier,
                None => *sums = *self.refreshed[view.index()].refresh(self.network, view, now),
            }
        }
    }

    #[cold]
    fn grow(&mut self, length: usize) {
        let (sums, placement) = ([self.network.blank(); 2], Placement::default());
        self.stack.resize(length, Accumulator { sums, placement });
    }
}

impl Accumulator<1> {
    #[inline(always)]
    fn refresh(&mut self, network: &Network<WIDTH>, view: View, now: &Placement) -> &Sums<WIDTH> {
        let (before, [sums]) = (std::mem::replace(&mut self.placement, *now), &mut self.sums);
        view.for_each_change(
            &before,
            now,
            #[inline(always)]
            |input, is_set| {
                if is_set { network.add(sums, input) } else { network.remove(sums, input) }
            },
        );
        sums
    }
}

#[cfg(test)]
mod tests {
    use board_core::internal::cpu::{Avx2, Cpu};
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{board, mirrored, random_game, seeded};

    fn evaluate(board: &Board) -> i32 {
        Evaluator::new().score(board, 0)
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
            let (mut evaluator, network) = (Evaluator::new(), NETWORK.get());
            let plies = game.iter().enumerate();
            for (ply, board) in plies.clone().chain(plies.rev().step_by(7)) {
                let ply = ply % 20;
                evaluator.catch_up(board, ply);
                for viewer in Player::ALL {
                    let mut fresh = network.blank();
                    inputs::for_each(board, viewer, |input| network.add(&mut fresh, input));
                    prop_assert_eq!(evaluator.stack[ply + 1].sums[viewer.index()], fresh);
                }
            }
        }

        #[test]
        fn the_vector_path_gives_the_same_scores(game in random_game()) {
            let mut evaluator = Evaluator::new();
            for (cpu, board) in Avx2::detect().into_iter().cycle().zip(&game) {
                prop_assert_eq!(cpu.run(#[inline(always)] || evaluator.score(board, 0)), evaluate(board));
            }
        }
    }

    #[test]
    fn the_network_is_whole_and_within_four_megabytes() {
        assert!((1..4_000_000).contains(&shipped_weights().len()));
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
