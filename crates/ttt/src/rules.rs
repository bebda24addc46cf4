use alloc::format;
use core::ops::RangeInclusive;

use stones::Goal;

use crate::{Grid, SetupError, SetupErrorKind};

/// The widths, heights and lengths of line that are supported.
pub(crate) const LENGTHS: RangeInclusive<u8> = 1..=16;

/// The size of the board and the length of a winning line. The default is 3x3, three in a row.
///
/// ```
/// use ttt::{Board, Position, Rules};
///
/// let rules = Rules::new(10, 4, 8)?;
/// assert_eq!(Board::start(rules).count_moves(), 40);
/// # Ok::<(), ttt::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) grid: Grid,
    pub(crate) in_a_row: u8,
}

impl Rules {
    /// The game on this board in which `in_a_row` marks in a row, or more, win.
    ///
    /// # Errors
    /// Unless each number is from 1 to 16.
    pub fn new(width: u8, height: u8, in_a_row: u8) -> Result<Self, SetupError> {
        let (least, most) = LENGTHS.into_inner();
        let supported = LENGTHS.contains(&width) && LENGTHS.contains(&height);
        let problem = match Grid::new(width, height).filter(|_| supported) {
            Some(grid) if LENGTHS.contains(&in_a_row) => return Ok(Self { grid, in_a_row }),
            Some(_) => format!("the line has length {in_a_row}; it"),
            None => format!("the board is {width}x{height}; a side"),
        };
        let message = format_args!("{problem} must be {least} to {most}");
        Err(SetupError::new(SetupErrorKind::Unsupported, message))
    }

    /// The size of the board.
    pub const fn grid(self) -> Grid {
        self.grid
    }

    /// The length of the shortest line that wins.
    pub const fn in_a_row(self) -> u8 {
        self.in_a_row
    }

    #[inline(always)]
    pub(crate) const fn goal(self) -> Goal {
        Goal::at_least(self.in_a_row)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self { grid: const { Grid::new(3, 3).expect("a supported size") }, in_a_row: 3 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_number_is_bounded() {
        let refusal =
            |width, height, line| Rules::new(width, height, line).unwrap_err().to_string();
        assert_eq!(refusal(0, 3, 3), "the board is 0x3; a side must be 1 to 16");
        assert_eq!(refusal(3, 17, 3), "the board is 3x17; a side must be 1 to 16");
        assert_eq!(refusal(3, 3, 0), "the line has length 0; it must be 1 to 16");
        assert_eq!(refusal(3, 3, 17), "the line has length 17; it must be 1 to 16");
        assert_eq!(Rules::new(16, 1, 16).map(Rules::in_a_row), Ok(16));
    }
}
