//! Positions for tests.

use board_core::{Player, Position};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{Board, Piece, Rules, Square, Variant};

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(32),
        failure_persistence: None,
        ..<_>::default()
    }
}

pub(crate) fn english(fen: &str) -> Board {
    fen.parse().unwrap()
}

pub(crate) fn damisah(fen: &str) -> Board {
    Board::parse(fen, Rules::new(Variant::Damisah)).unwrap()
}

pub(crate) fn draughts(variant: Variant, fen: &str) -> Board {
    Board::parse(fen, Rules::new(variant)).unwrap()
}

/// The legal moves as text, sorted.
pub(crate) fn legal(board: Board) -> Vec<String> {
    let mut moves: Vec<String> = board.legal_moves().map(|mv| mv.to_string()).collect();
    moves.sort();
    moves
}

/// In English checkers or Damisah.
pub(crate) fn any_board() -> impl Strategy<Value = Board> {
    board_of(prop_oneof![3 => Just(Variant::English), 1 => Just(Variant::Damisah)])
}

/// In international, Russian or Brazilian draughts.
pub(crate) fn any_flying_board() -> impl Strategy<Value = Board> {
    board_of(prop::sample::select(&Variant::ALL[Variant::International as usize..]))
}

/// From a few pieces to a full board.
fn board_of(variant: impl Strategy<Value = Variant>) -> impl Strategy<Value = Board> {
    (any::<[u8; 50]>(), 4..32u8, 0..2usize, variant).prop_filter_map(
        "an empty board",
        |(lots, sparseness, turn, variant)| {
            let rules = Rules::new(variant);
            let piece = |(square, lot): (Square, u8)| {
                let kind = usize::from(lot % sparseness);
                let owner = *Player::ALL.get(kind / 2)?;
                Some((square, if kind % 2 == 1 { Piece::king(owner) } else { Piece::man(owner) }))
            };
            let pieces = rules.squares().zip(lots).filter_map(piece);
            Board::from_pieces(pieces, Player::ALL[turn], rules).ok()
        },
    )
}
