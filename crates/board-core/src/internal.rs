//! What the crates of this workspace share with each other.
//!
//! **Nothing here is a promise.** It is public only to cross crate boundaries, and changes freely.

pub mod cpu;
#[cfg(feature = "std")]
pub mod record;
#[cfg(feature = "serde")]
pub mod stored;
pub mod text;

pub use crate::grid::MAX_SIDE;

pub use crate::move_list::first_move_length;
pub use crate::perft::perft_on;
pub use crate::stable_key::hash_text;

/// The pass, in a game whose moves are cells. It lies on no board.
pub const PASS_CELL: crate::Cell = crate::Cell::new(u8::MAX, u8::MAX);
