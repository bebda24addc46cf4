use core::fmt;
use core::iter::FusedIterator;
use core::mem;
use core::str::FromStr;

use board_core::internal::text::{PASS_WORDS, quote};
use board_core::{Bitboard, MoveError, MoveErrorKind, Square, Squares};

/// One turn: a disc placed, or a pass.
///
/// Parsing a move alone doesn't check that it is legal; [`parse_move`] does.
///
/// ```
/// use othello::{Move, Square};
///
/// assert_eq!("F5".parse(), Ok(Move::Place(Square::F5)));
/// assert_eq!(Move::Pass.to_string(), "pass");
/// ```
///
/// [`parse_move`]: crate::Position::parse_move
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// A disc on this square.
    Place(Square),
    /// No disc, which is legal only when none can be placed and the opponent can still move.
    Pass,
}

impl Move {
    /// Where the disc goes, unless the move is a pass.
    #[inline]
    pub const fn square(self) -> Option<Square> {
        match self {
            Self::Place(square) => Some(square),
            Self::Pass => None,
        }
    }
}

impl From<Square> for Move {
    #[inline]
    fn from(square: Square) -> Self {
        Self::Place(square)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(square) => square.fmt(f),
            Self::Pass => f.pad("pass"),
        }
    }
}

/// Reads a square, or `pass`, `PA` or `--`, in either case.
impl FromStr for Move {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Self, MoveError> {
        let text = text.trim();
        if PASS_WORDS.iter().any(|pass| pass.eq_ignore_ascii_case(text)) {
            return Ok(Self::Pass);
        }
        text.parse().map(Self::Place).map_err(|error| match error.kind() {
            MoveErrorKind::Syntax => MoveError::new(
                MoveErrorKind::Syntax,
                format_args!("'{}' is not a move, such as f5 or pass", quote(text)),
            ),
            _ => error,
        })
    }
}

/// The legal moves of a [`Board`](crate::Board), by rows from a1.
#[derive(Clone, Debug)]
pub struct Moves {
    squares: Squares,
    pass: bool,
}

impl Moves {
    #[inline(always)]
    pub(crate) fn new(squares: Bitboard, pass: bool) -> Self {
        Self { squares: squares.iter(), pass }
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        match self.squares.next() {
            Some(square) => Some(Move::Place(square)),
            None => mem::take(&mut self.pass).then_some(Move::Pass),
        }
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.squares.len() + usize::from(self.pass);
        (count, Some(count))
    }

    /// Keeps the pass out of the loop.
    #[inline(always)]
    fn fold<B, F: FnMut(B, Move) -> B>(self, mut value: B, mut step: F) -> B {
        if self.pass {
            return step(value, Move::Pass);
        }
        for square in self.squares {
            value = step(value, Move::Place(square));
        }
        value
    }
}

impl ExactSizeIterator for Moves {}
impl FusedIterator for Moves {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pass_has_three_spellings() {
        for text in ["pass", "PASS", "PA", "pa", "--", " pass\r\n"] {
            assert_eq!(text.parse(), Ok(Move::Pass), "{text}");
        }
    }

    #[test]
    fn other_text_is_refused_by_kind() {
        let kind = |text: &str| text.parse::<Move>().unwrap_err().kind();
        for text in ["", "5f", "f", "passe", "é5", "f5f6"] {
            assert_eq!(kind(text), MoveErrorKind::Syntax, "{text}");
        }
        for text in ["i1", "a9", "a0", "z99999"] {
            assert_eq!(kind(text), MoveErrorKind::OffBoard, "{text}");
        }
    }
}
