//! The rules of chess and Chess960, with FEN, SAN and UCI notation.
//!
//! White moves first, and whoever checkmates wins. Castling, en passant and promotion follow the
//! laws of chess. Stalemate is a draw. A [`Game`] is also drawn, as if claimed at once, by the third
//! occurrence of a position, by fifty moves of each side without a capture or a pawn move, and
//! when the material left could never mate.
//!
//! | [`Variant`] | Start |
//! |---|---|
//! | `Standard` | The orthodox array |
//! | `Chess960` | One of 960 arrays, from [`Board::chess960`]. Castling ends on the usual squares. |
//!
//! ```
//! use chess::{BLACK, Game, Outcome, Position, Square};
//!
//! let mut game = Game::default();
//! game.play_text("1. f3 e5 2. g4")?;
//! let board = *game.position();
//! let mate = board.find_move(Square::D8, Square::H4, None)?;
//! assert_eq!(board.move_text(mate), "Qh4#");
//! game.play(mate)?;
//! assert_eq!(game.outcome(), Some(Outcome::Win(BLACK)));
//! assert_eq!(game.position().checkers().first(), Some(Square::H4));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Board`] is one position, and tells how positions and moves are written.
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
//! | search with Syzygy tables | the `syzygy` feature, and `syzygy::open` |
//! | search by your own evaluation | the `engine` feature, and `ai::Engine::set_evaluator` |
//!
//! ```
//! use chess::{Encode, Game, Position, Setup, StableKey};
//!
//! let game = Game::new("chess960".parse()?);
//! let board = game.position();
//! assert_eq!(board.rules().to_string(), "chess960");
//! assert_eq!(Setup::of(board).build()?.stable_key(), board.stable_key());
//!
//! let mv = board.parse_move("Nf3")?;
//! assert_eq!(board.move_of(board.action(mv)), Some(mv));
//! assert_eq!((board.action_count(), board.shape()), (4240, [16, 8, 8]));
//! assert_eq!(board.images().count(), 2);
//! println!("{:?}", game.rollout(|_position, moves| moves / 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! - `std` (default): game records, and AVX2 where the processor has it. Without it the crate is
//!   `no_std` and needs only `alloc`.
//! - `engine`: what the `ai` crate needs to play chess.
//! - `serde`: stores [`Rules`], [`Board`], [`Move`], [`Outcome`] and [`Game`], and refuses what the
//!   rules don't allow. A board is `{"rules": "chess960", "position": "..."}`, and a game has
//!   `rules`, `start`, `moves` and `undone`.

#![cfg_attr(not(any(feature = "std", test)), no_std)]

extern crate alloc;

pub mod attacks;
mod board;
mod castling;
mod chess960;
mod chess_move;
mod edit;
mod encode;
#[cfg(feature = "engine")]
#[cfg_attr(not(feature = "training"), allow(dead_code, unreachable_pub))]
mod engine;
mod fen;
mod generate;
mod helpmate;
mod legality;
mod moves;
mod notation;
mod piece;
mod placement;
mod play;
mod polyglot;
mod position;
#[cfg(feature = "std")]
pub mod record;
mod refusal;
mod rules;
mod setup;
mod side;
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
pub use castling::Wing;
pub use chess_move::Move;
#[cfg(feature = "syzygy")]
pub use engine::syzygy;
#[cfg(feature = "training")]
#[doc(hidden)]
pub use engine::training;
pub use moves::Moves;
pub use piece::{Piece, PieceKind};
pub use rules::{Rules, Variant};
pub use setup::{Extras, Setup};
pub use side::{BLACK, WHITE};

/// A game of chess in progress: its moves, undo and redo, and the draws by rule.
pub type Game = board_core::Game<Board>;
