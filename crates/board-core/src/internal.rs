//! What the crates of this workspace share with each other.
//!
//! **Nothing here is a promise.** It is public only to cross crate boundaries, and changes freely.

pub mod cpu;
#[cfg(feature = "std")]
pub mod record;
pub mod text;

pub use crate::grid::MAX_SIDE;

pub use crate::move_list::first_move_length;
