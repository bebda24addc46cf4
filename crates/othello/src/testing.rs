//! Positions for tests.

use board_core::{Bitboard, Player};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::discs::Discs;
use crate::{Board, Game};

pub(crate) const BLACK_MUST_PASS: &str = "d3c3b3b2f5a3a1c1";
pub(crate) const WIPE_OUT: &str = "d3c3b3d2e1d6d7e3f4";

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let config = ProptestConfig::with_cases(cases);
    ProptestConfig { rng_seed: RngSeed::Fixed(64), failure_persistence: None, ..config }
}

pub(crate) fn after(moves: &str) -> Board {
    let mut game = Game::default();
    game.play_text(moves).unwrap();
    *game.position()
}

/// Sparse and crowded boards, even and lopsided, so that lines of every length occur.
pub(crate) fn any_discs() -> impl Strategy<Value = Discs> {
    let any_set = || {
        (any::<[u64; 3]>(), 0..5usize)
            .prop_map(|([a, b, c], density)| [a & b & c, a & b, a, a | b, a | b | c][density])
            .prop_map(Bitboard::from_bits)
    };
    (any_set(), any_set()).prop_map(|(taken, own)| Discs { own: taken & own, other: taken & !own })
}

pub(crate) fn any_board() -> impl Strategy<Value = Board> {
    (any_discs(), 0..2usize).prop_map(|(discs, turn)| Board { discs, turn: Player::ALL[turn] })
}
