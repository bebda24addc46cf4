//! The scale of scores, which are always for the side to move.
//!
//! An estimate or a final margin lies within ±[`MAX_ESTIMATE`], with 100 for a pawn, a man or a
//! disc. Beyond that, a score is a win or a loss and tells its distance.

use board_core::{Outcome, Position};

/// The score of a draw.
pub const DRAW: i32 = 0;
/// The score of one pawn, man or disc.
pub const UNIT: i32 = 100;
/// The limit of scores that are not wins or losses at a known distance.
pub const MAX_ESTIMATE: i32 = 20_000;
/// Above every score.
pub const INFINITE: i32 = WON + 1;

const WON: i32 = 32_000;

/// The score for winning after this many plies.
#[inline(always)]
pub const fn win_in(plies: usize) -> i32 {
    WON - plies as i32
}

/// The score for losing after this many plies.
#[inline(always)]
pub const fn loss_in(plies: usize) -> i32 {
    -win_in(plies)
}

/// Whether the score is a win or a loss at a known distance.
#[inline(always)]
pub const fn is_decisive(score: i32) -> bool {
    score.abs() > MAX_ESTIMATE
}

/// The distance in plies of a decisive score.
#[inline(always)]
pub const fn distance(score: i32) -> u32 {
    (WON - score.abs()) as u32
}

/// The score of a finished position in a game without margins.
#[inline]
pub fn of_outcome<P: Position>(position: &P) -> i32 {
    match position.outcome() {
        Some(Outcome::Win(winner)) if winner == position.turn() => win_in(0),
        Some(Outcome::Win(_)) => loss_in(0),
        Some(Outcome::Draw) | None => DRAW,
    }
}

/// The range in which a position's true score lies. Distances count from that position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The score is at least this.
    pub lower: i32,
    /// The score is at most this.
    pub upper: i32,
}

impl Bounds {
    /// Nothing is known.
    pub const UNKNOWN: Self = Self { lower: -INFINITE, upper: INFINITE };

    /// The score is known.
    #[inline(always)]
    pub const fn exact(score: i32) -> Self {
        Self { lower: score, upper: score }
    }

    /// What a [`table_score`](super::SearchState::table_score) says. A win leaves room for a search
    /// to find its distance.
    #[inline(always)]
    pub const fn of_table_score(score: i32) -> Self {
        match score {
            UNIT.. => Self { lower: score, ..Self::UNKNOWN },
            _ if score <= -UNIT => Self { upper: score, ..Self::UNKNOWN },
            _ => Self::exact(score),
        }
    }
}
