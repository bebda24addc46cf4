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
//! # Storing, building and learning
//!
//! These are the same in all five games. [`Board`] gives the details under each trait.
//!
//! | To | Use |
//! |---|---|
//! | store a game | `Display` and `FromStr` of its [`Rules`], or the `serde` feature |
//! | store a hash | [`StableKey`] |
//! | read any cell, or build a position from pieces | [`Pieces`] and [`Setup`] |
//! | number the moves, fill a network's input, mirror the board | [`Encode`] |
//! | play at random to the end | [`Game::rollout`](board_core::Game::rollout) |
//! | tell a forced draw from one to claim | [`Game::forced_draw`](board_core::Game::forced_draw) |
//! | search by your own evaluation | the `engine` feature, and `ai::Engine::set_evaluator` |
//!
//! ```
//! use othello::{Encode, Game, Position, Setup, StableKey};
//!
//! let game = Game::new("standard".parse()?);
//! let board = game.position();
//! assert_eq!(board.rules().to_string(), "standard");
//! assert_eq!(Setup::of(board).build()?.stable_key(), board.stable_key());
//!
//! let mv = board.parse_move("f5")?;
//! assert_eq!(board.move_of(board.action(mv)), Some(mv));
//! assert_eq!((board.action_count(), board.shape()), (65, [3, 8, 8]));
//! assert_eq!(board.images().count(), 8);
//! println!("{:?}", game.rollout(|_position, moves| moves / 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! - `std` (default): game records, and AVX2 where the processor has it. Without it the crate is
//!   `no_std` and needs only `alloc`.
//! - `engine`: what the `ai` crate needs to play Othello.
//! - `serde`: stores [`Rules`], [`Board`], [`Move`], [`Outcome`] and [`Game`], and refuses what the
//!   rules don't allow. A board is `{"rules": "standard", "position": "..."}`, and a game has
//!   `rules`, `start`, `moves` and `undone`.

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
