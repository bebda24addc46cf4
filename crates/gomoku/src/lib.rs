//! Gomoku and renju, on square boards from 5x5 to 22x22.
//!
//! Black and White take turns to place a stone on an empty point, Black first. Five in a row,
//! across, down or diagonally, wins. A full board with no five is a draw.
//!
//! | [`Variant`] | Six or more in a row | Also |
//! |---|---|---|
//! | freestyle, the default | win | |
//! | standard | count for nothing | |
//! | renju | win for White | Black may not commit a [`Foul`], and either side may pass |
//! | caro | win | a five between two opposing stones counts for nothing |
//! | caro-exact | count for nothing | the same |
//!
//! An opening rule such as swap2 decides who takes which colour, which is for the caller to keep
//! track of: the stones still go down in turn.
//!
//! ```
//! use gomoku::{BLACK, Foul, Game, Outcome, Position, Rules, Variant};
//!
//! let mut game = Game::new(Rules::new(Variant::Renju, 15)?);
//! game.play_text("f8 a1 g8 a3 h6 a5 h7 a7")?;
//! assert_eq!(game.position().foul_at("h8".parse()?), Some(Foul::DoubleThree));
//! let refusal = game.position().parse_move("h8").unwrap_err();
//! assert_eq!(refusal.to_string(), "h8 is forbidden to Black: double three");
//!
//! game.play_text("e8 a9 d8 a11 h8")?;
//! assert_eq!(game.outcome(), Some(Outcome::Win(BLACK)));
//! assert_eq!(game.position().winning_line().len(), 5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A move is a [`Cell`], written `h8`, with a1 at the bottom left and no letter skipped. [`Board`]
//! describes the text of a position.
//!
//! # The pass
//!
//! In renju a side may play [`PASS`] once three stones are down, and two passes in succession draw.
//! [`Position::legal_moves`] lists it only when Black has nothing but fouls left. So the moves are
//! the points, as other programs count them, and a random player doesn't give its turn away.
//!
//! ```
//! use gomoku::{DrawRule, Game, PASS, Position, Rules, Variant};
//!
//! let mut game = Game::new(Rules::new(Variant::Renju, 15)?);
//! game.play_text("h8 h9 j10 pass")?;
//! assert_eq!((game.legal_moves().len(), game.position().optional_pass()), (222, Some(PASS)));
//! game.play(PASS)?;
//! assert_eq!(game.draw_rule(), Some(DrawRule::Passes));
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
//! use gomoku::{Encode, Game, Position, Setup, StableKey};
//!
//! let game = Game::new("renju 15x15".parse()?);
//! let board = game.position();
//! assert_eq!(board.rules().to_string(), "renju 15x15");
//! assert_eq!(Setup::of(board).build()?.stable_key(), board.stable_key());
//!
//! let mv = board.parse_move("h8")?;
//! assert_eq!(board.move_of(board.action(mv)), Some(mv));
//! assert_eq!((board.action_count(), board.shape()), (226, [5, 15, 15]));
//! assert_eq!(board.images().count(), 8);
//! println!("{:?}", game.rollout(|_position, moves| moves / 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! - `std` (default): game records. Without it the crate is `no_std` and needs only `alloc`.
//! - `engine`: what the `ai` crate needs to play gomoku.
//! - `serde`: stores [`Rules`], [`Board`], [`Move`], [`Outcome`] and [`Game`], and refuses what the
//!   rules don't allow. A board is `{"rules": "renju 15x15", "position": "..."}`, and a game has
//!   `rules`, `start`, `moves` and `undone`.

#![cfg_attr(not(any(feature = "std", test)), no_std)]

extern crate alloc;

mod board;
mod edit;
mod encode;
#[cfg(feature = "engine")]
#[cfg_attr(not(feature = "training"), allow(dead_code, unreachable_pub))]
mod engine;
mod foul;
mod moves;
#[cfg(feature = "std")]
pub mod record;
mod rules;
mod setup;
mod stored;
#[cfg(test)]
mod test_boards;
mod view;

pub use board::Board;
pub use board_core::{
    Cell, CellSet, Cells, Direction, DrawRule, Encode, Fault, FaultKind, Grid, MoveError,
    MoveErrorKind, MoveListError, Outcome, Pieces, Player, Position, SetupError, SetupErrorKind,
    StableKey, Symmetry, perft,
};
#[cfg(feature = "training")]
#[doc(hidden)]
pub use engine::training;
pub use foul::Foul;
pub use moves::{Moves, PASS};
pub use rules::{Rules, Variant};
pub use setup::{Extras, Setup};

/// A game in progress, with its history.
pub type Game = board_core::Game<Board>;
/// A move: the point on which to place a stone, or in renju [`PASS`].
pub type Move = Cell;

/// The side that moves first, written `X`.
pub const BLACK: Player = Player::First;
/// The side that moves second, written `O`.
pub const WHITE: Player = Player::Second;
