//! Matches between two players, and their statistics.
//!
//! A [`Match`] plays each of its [`Openings`] with both colours and keeps a [`Standing`], from
//! which come an [`Elo`] difference and the verdict of an [`Sprt`]. This crate is internal, and
//! names no game and no protocol.

mod adjudication;
mod elo;
mod openings;
mod pace;
mod pairs;
mod referee;
mod runner;
mod scoreboard;
mod sprt;
mod standing;

pub use adjudication::Adjudication;
pub use elo::Elo;
pub use openings::Openings;
pub use pace::Pace;
pub use pairs::Pairs;
pub use referee::FinishedGame;
pub use runner::{Entrant, Match, MatchError, Recruiter};
pub use scoreboard::Scoreboard;
pub use sprt::{Sprt, Verdict};
pub use standing::Standing;
