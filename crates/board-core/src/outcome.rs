use core::fmt;

use crate::Player;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This player won.
    Win(Player),
    /// Nobody won.
    Draw,
}

impl Outcome {
    /// The winner, unless the game was drawn.
    #[inline]
    pub const fn winner(self) -> Option<Player> {
        match self {
            Self::Win(player) => Some(player),
            Self::Draw => None,
        }
    }
}

/// A rule that draws a game in which legal moves remain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DrawRule {
    /// The same position stands for the third time.
    Repetition,
    /// Too many moves have passed without progress.
    MoveLimit,
    /// Neither side can win any more.
    DeadPosition,
    /// Both sides have passed, one after the other.
    Passes,
}

impl fmt::Display for DrawRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Repetition => "threefold repetition",
            Self::MoveLimit => "too many moves without progress",
            Self::DeadPosition => "neither side can win",
            Self::Passes => "both sides passed",
        })
    }
}
