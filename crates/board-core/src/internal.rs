//! What the crates of this workspace share with each other.
//!
//! **Nothing here is a promise.** It is public only to cross crate boundaries, and changes freely.

pub mod advice;
pub mod cpu;
pub mod hash;
pub mod network;
#[cfg(feature = "std")]
pub mod record;
#[cfg(feature = "std")]
pub mod replaceable;
pub mod search;
pub mod stones;
pub mod text;
pub mod variant;
pub mod view;
