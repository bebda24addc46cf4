//! What a game tells the search, the coach and the front ends, and the parts that engines share.
//!
//! This crate is internal: nothing here is a promise.

#![cfg_attr(not(any(feature = "std", test)), no_std)]

extern crate alloc;

pub mod advice;
pub mod edit;
pub mod hash;
pub mod network;
pub mod openings;
#[cfg(feature = "std")]
pub mod replaceable;
pub mod search;
pub mod variant;
pub mod view;
pub mod weights;
