//! The line-mode front end: a printed board and a prompt.
//!
//! It works in any terminal and through pipes, names no game and knows no rule.

mod analysis;
mod diagram;
mod editor;
mod list;
mod play;
mod practice;
mod puzzles;
mod report;
mod review;
mod status;

pub use analysis::{describe_analysis, describe_proof};
pub use list::choose;
pub use play::{Console, play};
pub use puzzles::{PuzzleProgress, describe_answer, describe_puzzle};
pub use report::{describe_progress, describe_report, follow_reviews};
pub use review::{describe_review, review_with_progress};
pub use status::{describe_game, list_moves};
