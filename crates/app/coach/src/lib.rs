//! Hints, win chances and the review of a game.
//!
//! A [`Coach`] is a full-strength engine that explains itself. This crate is internal, names no
//! game and knows no screen.

mod chance;
mod coach;
mod label;
mod reason;
mod review;

pub use chance::Chance;
pub use coach::{Coach, Evaluation, EvaluationLine, HINT_TIME, Hint};
pub use label::Label;
pub use review::{Judgement, Progress, Review, ReviewLimits};
