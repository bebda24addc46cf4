use core::ops::RangeInclusive;

use stones::Goal;

use crate::{Grid, SetupError, SetupErrorKind};

/// The sizes of board that are supported.
pub(crate) const SIZES: RangeInclusive<u8> = 5..=22;

/// What wins, and what is forbidden.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Five or more in a row win.
    #[default]
    Freestyle,
    /// Exactly five in a row win. Longer lines are allowed, and count for nothing.
    Standard,
    /// Black wins with exactly five and may not commit a [`Foul`](crate::Foul).
    /// White wins with five or more.
    Renju,
    /// Five in a row win unless opposing stones touch both ends. A longer line always wins.
    Caro,
    /// As caro, but a longer line counts for nothing. Gomocup's caro tournament plays this.
    CaroExact,
}

engine_kit::name_variants!("gomoku":
    Freestyle = "freestyle",
    Standard = "standard",
    Renju = "renju",
    Caro = "caro",
    CaroExact = "caro-exact"
);

impl Variant {
    /// What wins for Black, and for White.
    #[inline(always)]
    pub(crate) const fn goals(self) -> [Goal; 2] {
        match self {
            Self::Freestyle => [Goal::at_least(5); 2],
            Self::Standard => [Goal::exactly(5); 2],
            Self::Renju => [Goal::exactly(5), Goal::at_least(5)],
            Self::Caro => [Goal::at_least(5).unless_blocked(); 2],
            Self::CaroExact => [Goal::exactly(5).unless_blocked(); 2],
        }
    }
}

/// The variant and the size of the board. The default is freestyle on 15x15.
///
/// ```
/// use gomoku::{Board, Position, Rules, Variant};
///
/// let rules = Rules::new(Variant::Standard, 19)?;
/// assert_eq!(Board::start(rules).count_moves(), 361);
/// # Ok::<(), gomoku::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) variant: Variant,
    pub(crate) grid: Grid,
}

impl Rules {
    /// The variant on a board of `size` by `size` points.
    ///
    /// # Errors
    /// Unless the size is from 5 to 22.
    pub fn new(variant: Variant, size: u8) -> Result<Self, SetupError> {
        Self::with_sides(variant, size, size)
    }

    pub(crate) fn with_sides(variant: Variant, width: u8, height: u8) -> Result<Self, SetupError> {
        let grid = Grid::new(width, height).filter(|_| width == height && SIZES.contains(&width));
        grid.map(|grid| Self { variant, grid }).ok_or_else(|| {
            let (least, most) = SIZES.into_inner();
            let message = format_args!(
                "the board is {width}x{height}; it must be square, with a side of {least} to {most}"
            );
            SetupError::new(SetupErrorKind::Unsupported, message)
        })
    }

    /// What wins, and what is forbidden.
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// The number of points along a side.
    pub const fn size(self) -> u8 {
        self.grid.width()
    }

    /// The geometry of the board.
    pub const fn grid(self) -> Grid {
        self.grid
    }
}

impl Default for Rules {
    fn default() -> Self {
        let grid = const { Grid::new(15, 15).expect("a supported size") };
        Self { variant: Variant::default(), grid }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boards_are_square_and_bounded() {
        let sizes = (0..=u8::MAX).filter(|&size| Rules::new(Variant::Renju, size).is_ok());
        assert!(sizes.eq(5..=22));
        let error = Rules::with_sides(Variant::Renju, 15, 14).unwrap_err();
        assert!(error.to_string().starts_with("the board is 15x14; it must be square"));
    }
}
