//! The rules of checkers (English draughts), and of international, Russian and Brazilian draughts.
//!
//! Black and White have twelve men each on the dark squares of an 8x8 board, and Black moves first.
//! A man steps one square diagonally forward, or captures by jumping an opposing piece onto the
//! empty square behind it. Capturing is compulsory, and a piece jumps on for as long as it can. A
//! man that reaches the far row is crowned, which ends the move; a king also moves backward. A side
//! with no piece or no move loses. A [`Game`] is drawn when a position stands for the third time,
//! or after 40 moves each with no capture and no move of a man.
//!
//! [`Variant::Damisah`] is a set of house rules: one jump a turn, and a blocked side passes.
//! In [international](Variant::International), [Russian](Variant::Russian) and
//! [Brazilian](Variant::Brazilian) draughts White moves first, kings fly and men capture backward.
//!
//! ```
//! use checkers::{Game, Position, Square};
//!
//! let mut game = Game::default();
//! game.play_text("1. 11-15 22-18")?;
//! let refusal = game.position().parse_move("9-13").unwrap_err();
//! assert_eq!(refusal.to_string(), "you must capture: 15x22");
//!
//! let capture = game.position().parse_move("15x22")?;
//! assert!(capture.captured().eq([Square::new(18)]));
//! game.play(capture)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Notation
//!
//! The dark squares are numbered 1 to 32, from Black's side. A step is written `11-15`, and a
//! capture with every landing square, `9x18x27`. Also read are `9x27` where that fits one route,
//! either sign or a space between any squares, and coordinates such as `a3-b4`, with Black on ranks
//! 1 to 3. A position is a PDN FEN: `B:W21,22:B1,K9`.
//!
//! International draughts numbers its squares 1 to 50, and the other two write a1 to h8 from White's
//! side. There [`move_text`](Position::move_text) gives a capture's ends alone (`28x19`, in Russian
//! `d4:b6`) unless another has the same. Routes with the same ends and the same victims are one
//! move, and any of them is read.
//!
//! ```
//! use checkers::{Game, Position, Rules, Variant};
//!
//! let mut game = Game::new(Rules::new(Variant::International));
//! game.play_text("1. 32-28 19-23 2. 28x19 14x23")?;
//! assert_eq!(game.position().turn(), game.position().rules().white());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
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
//! use checkers::{Encode, Game, Position, Setup, StableKey};
//!
//! let game = Game::new("international".parse()?);
//! let board = game.position();
//! assert_eq!(board.rules().to_string(), "international");
//! assert_eq!(Setup::of(board).build()?.stable_key(), board.stable_key());
//!
//! let mv = board.parse_move("32-28")?;
//! assert_eq!(board.move_of(board.action(mv)), Some(mv));
//! assert_eq!((board.action_count(), board.shape()), (3012, [8, 10, 10]));
//! assert_eq!(board.images().count(), 2);
//! println!("{:?}", game.rollout(|_position, moves| moves / 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! - `std` (default): game records. Without it the crate is `no_std` and needs only `alloc`.
//! - `engine`: what the `ai` crate needs to play checkers.
//! - `serde`: stores [`Rules`], [`Board`], [`Move`], [`Outcome`] and [`Game`], and refuses what the
//!   rules don't allow. A board is `{"rules": "international", "position": "..."}`, and a game has
//!   `rules`, `start`, `moves` and `undone`.

#![cfg_attr(not(any(feature = "std", test)), no_std)]

extern crate alloc;

mod board;
mod edit;
mod encode;
#[cfg(feature = "engine")]
#[cfg_attr(not(feature = "training"), allow(dead_code, unreachable_pub))]
mod engine;
mod fen;
mod flying;
mod layout;
mod moves;
mod mv;
mod notation;
mod piece;
#[cfg(feature = "std")]
pub mod record;
mod rules;
mod setup;
mod square;
mod stored;
#[cfg(test)]
mod testing;
mod view;

pub use board::Board;
pub use board_core::{
    Cell, DrawRule, Encode, Fault, FaultKind, Grid, MoveError, MoveErrorKind, MoveListError,
    Outcome, Pieces, Player, Position, SetupError, SetupErrorKind, StableKey, Symmetry, perft,
};
#[cfg(feature = "training")]
#[doc(hidden)]
pub use engine::training;
pub use moves::Moves;
pub use mv::Move;
pub use piece::{Piece, PieceKind};
pub use rules::{Rules, Variant};
pub use setup::{Extras, Setup};
pub use square::Square;

/// A game of checkers, with its history and the draws by rule.
pub type Game = board_core::Game<Board>;

/// The side that opens English checkers, from squares 1 to 12. Its pieces are often red.
///
/// In the variants that White opens, ask [`Rules::black`] and [`Rules::white`].
pub const BLACK: Player = Player::First;
/// The other side of English checkers, from squares 21 to 32.
pub const WHITE: Player = Player::Second;
