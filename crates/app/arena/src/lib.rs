//! Matches between two players, and their statistics.
//!
//! A [`Match`] plays each of its [`Openings`] with both colours and keeps a [`Standing`], from
//! which come an [`Elo`] difference and the verdict of an [`Sprt`]. This crate is internal, and
//! names no game and no protocol.

mod adjudication;
mod elo;
mod game_file;
mod journal;
mod limits;
mod openings;
mod pairs;
mod referee;
mod runner;
mod scoreboard;
mod sprt;
mod standing;

pub use adjudication::Adjudication;
pub use elo::Elo;
pub use game_file::GameFile;
pub use journal::Journal;
pub use limits::PlayerLimits;
pub use openings::Openings;
pub use pairs::Pairs;
pub use referee::FinishedGame;
pub use runner::{AgentFactory, Match, MatchError, Participant};
pub use scoreboard::Scoreboard;
pub use sprt::{Hypothesis, Sprt};
pub use standing::Standing;
