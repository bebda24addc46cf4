//! What the tests of several modules share.

use board_core::{MoveError, Position};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use crate::Board;

/// The six standard perft positions, between them rich in every special move.
pub(crate) const STANDARD_POSITIONS: [&str; 6] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
    "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
    "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8",
    "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
];

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(960), failure_persistence: None, ..Config::default() }
}

pub(crate) fn board(fen: &str) -> Board {
    fen.parse().unwrap()
}

/// The positions of a game of random moves, in either variant.
pub(crate) fn random_game() -> impl Strategy<Value = Vec<Board>> {
    let shuffled = || (0..960u16).prop_map(|number| Board::chess960(number).unwrap());
    // With only kings, rooks and pawns, castling comes up often.
    let ready_to_castle = shuffled().prop_map(|mut board| {
        let pieces = &mut board.placement;
        pieces.clear(pieces.diagonal_sliders() | pieces.kind(crate::PieceKind::Knight));
        board
    });
    let start =
        prop_oneof![select(&STANDARD_POSITIONS[..]).prop_map(board), shuffled(), ready_to_castle];
    (start, prop::collection::vec(any::<Index>(), 0..160)).prop_map(|(mut board, choices)| {
        let mut game = vec![board];
        for choice in choices {
            let moves = Vec::from_iter(board.legal_moves());
            if !moves.is_empty() {
                board.play_unchecked(*choice.get(&moves));
                game.push(board);
            }
        }
        game
    })
}

/// The same position with the colours exchanged, but without castling and en passant.
#[cfg(feature = "engine")]
pub(crate) fn mirrored(original: &Board) -> Board {
    let text = original.to_string();
    let ranks: Vec<_> = text.split([' ', '/']).take(8).collect();
    let swap_case = |c: char| if c.is_ascii_alphabetic() { char::from(c as u8 ^ 32) } else { c };
    let placement: String =
        Vec::from_iter(ranks.into_iter().rev()).join("/").chars().map(swap_case).collect();
    board(&format!("{placement} {}", ["b", "w"][original.turn().index()]))
}

/// The SAN of a move as it was typed, or why it is refused.
pub(crate) fn read(fen: &str, text: &str) -> Result<String, MoveError> {
    let board = board(fen);
    board.parse_move(text).map(|mv| board.move_text(mv))
}
