//! Both ends of each engine protocol.
//!
//! A [`Protocol`] serves our engine to a GUI, or connects to another program as an
//! [`Agent`](gameplay::Agent). This crate is internal. Each game's protocols are behind a feature
//! of the game's name.

// Some of what the protocols share goes unused in a build without them all.
#![cfg_attr(
    not(all(feature = "checkers", feature = "chess", feature = "gomoku", feature = "othello")),
    allow(dead_code, unused_imports)
)]

mod client;
#[cfg(feature = "othello")]
mod exact_limits;
#[cfg(feature = "gomoku")]
mod gomocup;
#[cfg(feature = "othello")]
mod gtp;
#[cfg(feature = "checkers")]
mod hub;
#[cfg(feature = "othello")]
mod nboard;
mod protocol;
mod server;
#[cfg(feature = "chess")]
mod uci;
mod words;

pub use client::EngineConfig;
pub use protocol::Protocol;
pub use server::ServerOptions;

/// What our engine calls itself.
const NAME: &str = "boardgames";
const VERSION: &str = env!("CARGO_PKG_VERSION");
const AUTHOR: &str = "the boardgames project";
