//! What every board game here shares: geometry, players, the rules trait and a game's history.
//!
//! A game implements [`Position`]. [`Game`] then adds history, undo and the draws by rule,
//! [`perft`] counts its move sequences, and [`Evaluate`] lets the `ai` crate play it.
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
//! With the default `std` feature off, the crate is `no_std` and needs only `alloc`.

#![cfg_attr(not(any(feature = "std", test)), no_std)]

extern crate alloc;

mod bitboard;
mod cell;
mod cell_set;
mod direction;
mod error;
mod evaluate;
mod game;
mod grid;
#[doc(hidden)]
pub mod internal;
mod move_list;
mod outcome;
mod perft;
mod player;
mod position;
#[cfg(feature = "std")]
pub mod record;
mod square;
#[cfg(test)]
mod test_game;

pub use bitboard::{Bitboard, Squares};
pub use cell::Cell;
pub use cell_set::{CellSet, Cells};
pub use direction::Direction;
pub use error::{MoveError, MoveErrorKind, MoveListError, SetupError, SetupErrorKind};
pub use evaluate::Evaluate;
pub use game::Game;
pub use grid::Grid;
pub use outcome::{DrawRule, Outcome};
pub use perft::perft;
pub use player::Player;
pub use position::Position;
pub use square::Square;
