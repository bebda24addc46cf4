//! Hints, win chances and the review of a game.
//!
//! A [`Coach`] is a full-strength engine that explains itself. This crate is internal, names no
//! game and knows no screen.

mod budget;
mod chance;
pub mod chart;
mod coach;
mod cost;
mod deck;
mod history;
mod label;
mod lesson;
mod puzzle;
mod reason;
mod report;
mod review;
mod searcher;
mod value;
mod versioned;
mod why;

pub use budget::ReviewLimits;
pub use chance::Chance;
pub use coach::{Coach, Evaluation, EvaluationLine, HINT_TIME, Hint};
pub use cost::Cost;
pub use deck::{Card, Deck, DeckChange, DeckCounts, DeckError};
pub use history::{FinishedGame, History, Results, Standing};
pub use label::Label;
pub use lesson::{Lesson, LessonStep};
pub use puzzle::{Attempt, Finder, Puzzle, worksheet};
pub use report::{Entry, Example, Finding, Report, Reviewed, Section, Selection, Tally, counted};
pub use review::{Judgement, Progress, Review};
pub use value::Value;
pub use versioned::Unreadable;
pub use why::Why;
