use core::fmt;
use core::str::FromStr;

use crate::internal::text::{pad, quote};
use crate::{MoveError, MoveErrorKind};

/// A place on a board of any size, written as a column letter and a row number.
///
/// Cells sort as their names do: by letter, then by number.
///
/// ```
/// use board_core::Cell;
///
/// let cell: Cell = "H10".parse()?;
/// assert_eq!((cell.column(), cell.row()), (7, 9));
/// assert_eq!(cell.to_string(), "h10");
/// # Ok::<(), board_core::MoveError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    column: u8,
    row: u8,
}

impl Cell {
    /// The cell in this column and row, both counted from 0 at a1. A column past z is written `?`.
    #[inline]
    pub const fn new(column: u8, row: u8) -> Self {
        Self { column, row }
    }

    /// The column: 0 for the letter a.
    #[inline]
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The row: 0 for the number 1.
    #[inline]
    pub const fn row(self) -> u8 {
        self.row
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = ('a'..='z').nth(self.column.into()).unwrap_or('?');
        pad(f, format_args!("{letter}{}", u16::from(self.row) + 1))
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Cell {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Self, MoveError> {
        let text = text.trim();
        match text.as_bytes() {
            [letter, digits @ ..]
                if letter.is_ascii_alphabetic()
                    && !digits.is_empty()
                    && digits.iter().all(u8::is_ascii_digit) =>
            {
                let row = text[1..].parse::<u8>().ok().and_then(|number| number.checked_sub(1));
                row.map(|row| Self::new(letter.to_ascii_lowercase() - b'a', row))
                    .ok_or_else(|| MoveError::off_board(quote(text)))
            }
            _ => Err(MoveError::new(
                MoveErrorKind::Syntax,
                format_args!("'{}' is not a letter and a number, such as b2", quote(text)),
            )),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_round_trip() {
        for cell in (0..26).flat_map(|column| (0..26).map(move |row| Cell::new(column, row))) {
            assert_eq!(cell.to_string().parse(), Ok(cell));
        }
    }

    #[test]
    fn a_name_lines_up_in_a_column() {
        assert_eq!(format!("{:>4}|{:<4}|", Cell::new(7, 9), Cell::new(0, 0)), " h10|a1  |");
    }

    #[test]
    fn other_text_is_refused_by_kind() {
        let kind = |text: &str| text.parse::<Cell>().unwrap_err().kind();
        for text in ["", "a", "1a", "é1", "a+1", "a1b2"] {
            assert_eq!(kind(text), MoveErrorKind::Syntax, "{text}");
        }
        for text in ["a0", "a99999999999"] {
            assert_eq!(kind(text), MoveErrorKind::OffBoard, "{text}");
        }
    }
}
