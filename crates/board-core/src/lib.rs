//! What every board game here shares: geometry, players, the rules trait and a game's history.
//!
//! A game implements [`Position`]. [`Game`] then adds history, undo and the draws by rule,
//! [`perft`] counts its move sequences, and [`Evaluate`] lets the `ai` crate play it.
//! [`Pieces`] reads any board and builds one from a [`Setup`], [`StableKey`] gives a hash to store,
//! and [`Encode`] gives the actions, planes and symmetries for learning.
//! Each game crate re-exports what its users need from here.
//!
//! ```
//! use board_core::{Cell, Direction, Grid};
//!
//! let grid = Grid::new(7, 6).expect("a supported size");
//! let corner = Cell::new(0, 0);
//! let diagonal: Vec<String> =
//!     grid.ray(corner, Direction::NorthEast).map(|cell| cell.to_string()).collect();
//! assert_eq!(diagonal, ["b2", "c3", "d4", "e5", "f6"]);
//! ```
//!
//! With the default `std` feature off, the crate is `no_std` and needs only `alloc`. The `serde`
//! feature stores a [`Game`], an [`Outcome`] and a [`Cell`].

#![cfg_attr(not(any(feature = "std", test)), no_std)]

extern crate alloc;

mod bitboard;
mod cell;
mod cell_set;
mod direction;
mod encode;
mod error;
mod evaluate;
mod fault;
mod game;
mod grid;
#[doc(hidden)]
pub mod internal;
mod move_list;
mod outcome;
mod perft;
mod pieces;
mod player;
mod position;
#[cfg(feature = "std")]
pub mod record;
mod setup;
mod square;
mod stable_key;
mod symmetry;
#[cfg(test)]
mod test_game;

pub use bitboard::{Bitboard, Squares};
pub use cell::Cell;
pub use cell_set::{CellSet, Cells};
pub use direction::Direction;
pub use encode::Encode;
pub use error::{MoveError, MoveErrorKind, MoveListError, SetupError, SetupErrorKind};
pub use evaluate::Evaluate;
pub use fault::{Fault, FaultKind};
pub use game::Game;
pub use grid::Grid;
pub use outcome::{DrawRule, Outcome};
pub use perft::perft;
pub use pieces::Pieces;
pub use player::Player;
pub use position::Position;
pub use setup::Setup;
pub use square::Square;
pub use stable_key::StableKey;
pub use symmetry::Symmetry;
