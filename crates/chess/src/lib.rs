//! The rules of chess and Chess960, with FEN, SAN and UCI notation.
//!
//! White moves first, and whoever checkmates wins. Castling, en passant and promotion follow the
//! laws of chess. Stalemate is a draw. A [`Game`] is also drawn, with no claim needed, by the third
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
//! [`Board`] is one position, and tells how positions and moves are written. With the default
//! `std` feature off, the crate is `no_std` and needs only `alloc`. The `engine` feature lets the
//! `ai` crate play chess.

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
