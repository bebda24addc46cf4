//! Tic-tac-toe on any board, with any length of line: the m,n,k games.
//!
//! X and O take turns to mark an empty cell, X first. Whoever gets the required number of marks in
//! a row, or more, across, down or diagonally, wins. A full board with no such line is a draw.
//!
//! [`Rules`] sets the width, the height and the length of the line, each from 1 to 16. The default
//! is 3x3 with three in a row. A line that doesn't fit the board is allowed, and every game draws.
//!
//! ```
//! use ttt::{Game, Outcome, Position, Rules, X};
//!
//! let mut game = Game::new(Rules::default());
//! game.play_text("a1 a2 b2 a3")?;
//! let refusal = game.position().parse_move("b2").unwrap_err();
//! assert_eq!(refusal.to_string(), "b2 is taken");
//!
//! game.play("c3".parse()?)?;
//! assert_eq!(game.outcome(), Some(Outcome::Win(X)));
//! assert_eq!(game.position().to_string(), "O.X/OX./X.. O");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A move is a [`Cell`], written `b2`, with a1 at the bottom left. [`Board`] describes the text of
//! a position.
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
//! use ttt::{Encode, Game, Position, Setup, StableKey};
//!
//! let game = Game::new("7x6 4-in-a-row".parse()?);
//! let board = game.position();
//! assert_eq!(board.rules().to_string(), "7x6 4-in-a-row");
//! assert_eq!(Setup::of(board).build()?.stable_key(), board.stable_key());
//!
//! let mv = board.parse_move("d1")?;
//! assert_eq!(board.move_of(board.action(mv)), Some(mv));
//! assert_eq!((board.action_count(), board.shape()), (42, [3, 6, 7]));
//! assert_eq!(board.images().count(), 4);
//! println!("{:?}", game.rollout(|_position, moves| moves / 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! - `std` (default): game records. Without it the crate is `no_std` and needs only `alloc`.
//! - `engine`: what the `ai` crate needs to play tic-tac-toe.
//! - `serde`: stores [`Rules`], [`Board`], [`Move`], [`Outcome`] and [`Game`], and refuses what the
//!   rules don't allow. A board is `{"rules": "7x6 4-in-a-row", "position": "..."}`, and a game has
//!   `rules`, `start`, `moves` and `undone`.

#![cfg_attr(not(any(feature = "std", test)), no_std)]

extern crate alloc;

mod board;
mod edit;
mod encode;
#[cfg(feature = "engine")]
mod engine;
#[cfg(feature = "std")]
pub mod record;
mod rules;
mod setup;
mod stored;
mod view;

pub use board::Board;
pub use board_core::{
    Cell, CellSet, Cells, Direction, DrawRule, Encode, Fault, FaultKind, Grid, MoveError,
    MoveErrorKind, MoveListError, Outcome, Pieces, Player, Position, SetupError, SetupErrorKind,
    StableKey, Symmetry, perft,
};
pub use rules::Rules;
pub use setup::Setup;

/// A game in progress, with its history.
pub type Game = board_core::Game<Board>;
/// A move: the cell to mark.
pub type Move = Cell;
/// The legal moves of a position.
pub type Moves = Cells;

/// The side that moves first.
pub const X: Player = Player::First;
/// The side that moves second.
pub const O: Player = Player::Second;
