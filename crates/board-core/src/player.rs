use core::ops::Not;

/// One of the two sides. Each game names its own colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Player {
    /// The side that opens the usual game: White in chess, Black or X in the others. Under
    /// other rules, ask the start for its [`turn`](crate::Position::turn).
    First,
    /// The side that replies.
    Second,
}

impl Player {
    /// Both players, in order of play.
    pub const ALL: [Self; 2] = [Self::First, Self::Second];

    /// The other side. `!player` means the same.
    #[inline]
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// 0 for the first player and 1 for the second, to index a pair of values.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl Not for Player {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        self.opponent()
    }
}
