use core::fmt;

use crate::Player;

/// How a game ended. In JSON it is `{"win": "first"}`, `{"win": "second"}` or `"draw"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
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
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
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
    /// The same position stands for the fifth time. Only [`Game::forced_draw`] gives this.
    ///
    /// [`Game::forced_draw`]: crate::Game::forced_draw
    FivefoldRepetition,
}

impl fmt::Display for DrawRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Repetition => "threefold repetition",
            Self::MoveLimit => "too many moves without progress",
            Self::DeadPosition => "neither side can win",
            Self::Passes => "both sides passed",
            Self::FivefoldRepetition => "fivefold repetition",
        })
    }
}
