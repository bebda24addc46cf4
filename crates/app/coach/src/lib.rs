//! Hints, win chances and the review of a game.
//!
//! A [`Coach`] is a full-strength engine that explains itself. This crate is internal, names no
//! game and knows no screen.

mod adviser;
mod chance;
mod reason;
mod review;
mod verdict;

pub use adviser::{Coach, HINT_TIME, Hint, Outlook, OutlookLine};
pub use chance::Chance;
pub use review::{Judgement, Pace, Progress, Review};
pub use verdict::Label;
