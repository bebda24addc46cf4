//! The rules of Othello, also called Reversi.
//!
//! Black and White take turns to place a disc on an 8x8 board, Black first. A disc must close at
//! least one straight line of the opponent's discs against another of the mover's, and every line
//! that it closes is flipped. A side with no such move passes, and may not pass otherwise. When
//! neither can move, the side with more discs wins, and the empty squares count for the winner.
//!
//! There is one variant, the standard game. Diagrams have a1 at the top left.
//!
//! ```
//! use othello::{BLACK, Game, Move, Position, Square};
//!
//! let mut game = Game::default();
//! game.play_text("f5d6c3")?;
//! assert_eq!(Vec::from_iter(game.position().flips(Square::D3)), [Square::D4]);
//! game.play(Move::Place(Square::D3))?;
//! assert_eq!(game.position().disc_count(BLACK), 4);
//!
//! let refusal = game.position().parse_move("a1").unwrap_err();
//! assert_eq!(refusal.to_string(), "a1 flips nothing");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Notation
//!
//! A move is a square (`f5`) or `pass`. A list may run its moves together and leave out the passes.
//! A position is 64 of `X` (Black), `O` (White) and `-`, by rows from a1, then the side to move.
//!
//! # Features
//!
//! - `std` (default): game records, and AVX2 where the processor has it. Without it the crate is
//!   `no_std` and needs only `alloc`.
//! - `engine`: what the `ai` crate needs to play Othello.

#![cfg_attr(not(any(feature = "std", test)), no_std)]

extern crate alloc;

mod board;
mod diagram;
mod discs;
mod edit;
mod encode;
#[cfg(feature = "engine")]
#[cfg_attr(not(feature = "training"), allow(dead_code, unreachable_pub))]
mod engine;
mod moves;
#[cfg(feature = "std")]
pub mod record;
mod rules;
mod score;
mod setup;
mod stored;
#[cfg(test)]
mod testing;
mod view;

pub use board::Board;
pub use board_core::{
    Bitboard, Cell, Direction, DrawRule, Encode, Fault, FaultKind, Grid, MoveError, MoveErrorKind,
    MoveListError, Outcome, Pieces, Player, Position, SetupError, SetupErrorKind, Square, Squares,
    StableKey, Symmetry, perft,
};
#[cfg(feature = "training")]
#[doc(hidden)]
pub use engine::training;
pub use moves::{Move, Moves};
pub use rules::Rules;
pub use score::Score;
pub use setup::Setup;

/// A game of Othello, with its history.
pub type Game = board_core::Game<Board>;

/// The side that moves first, written `X`.
pub const BLACK: Player = Player::First;
/// The side that moves second, written `O`.
pub const WHITE: Player = Player::Second;
