use core::fmt;
use core::str::FromStr;

use board_core::internal::text::quote;
use board_core::{MoveError, MoveErrorKind};

/// A bit of a set of squares. Only in the English [`Layout`](crate::layout::Layout) is it the cell
/// that its name says.
pub(crate) use board_core::Square as Spot;

/// A dark square, by its number in the notation. [`Rules`](crate::Rules) tell where it lies.
///
/// ```
/// use checkers::{BLACK, Board, Piece, Square};
///
/// assert_eq!(Board::default().piece_at(Square::new(11)), Some(Piece::man(BLACK)));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(u8);

impl Square {
    /// The square with this number, counted from 1. It need not be on any board.
    #[inline]
    pub const fn new(number: u8) -> Self {
        Self(number)
    }

    /// The number of the square.
    #[inline]
    pub const fn number(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Reads a number.
impl FromStr for Square {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Self, MoveError> {
        text.trim().parse().map(Self).map_err(|_| {
            let message = format_args!("'{}' is not the number of a square", quote(text));
            MoveError::new(MoveErrorKind::Syntax, message)
        })
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
