//! The starting arrays.

use alloc::vec::Vec;

use board_core::{Player, SetupError, SetupErrorKind, Square};

use crate::PieceKind::{self, *};
use crate::castling::Rights;
use crate::placement::Placement;
use crate::{Board, Piece, Rules, Variant, side};

pub(crate) const ARRAYS: u16 = 960;

impl Board {
    /// A starting position of Chess960, by its usual number. The orthodox array is 518.
    ///
    /// ```
    /// let board = chess::Board::chess960(0)?;
    /// assert_eq!(board.to_string(), "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1");
    /// # Ok::<(), chess::SetupError>(())
    /// ```
    ///
    /// # Errors
    /// If the number is above 959.
    pub fn chess960(number: u16) -> Result<Self, SetupError> {
        if number >= ARRAYS {
            let message = format_args!("Chess960 has no position {number}; they run from 0 to 959");
            return Err(SetupError::new(SetupErrorKind::Unsupported, message));
        }
        Ok(Self::from_array(array(number.into()), Rules::new(Variant::Chess960)))
    }

    pub(crate) fn orthodox(rules: Rules) -> Self {
        Self::from_array([Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook], rules)
    }

    /// Inlined, so that the compiler works out the orthodox array.
    #[inline(always)]
    fn from_array(array: [PieceKind; 8], rules: Rules) -> Self {
        let mut placement = Placement::default();
        for owner in Player::ALL {
            for (column, kind) in (0..8).map(|column| (column, array[column])) {
                let on_row = |row| {
                    Square::from_index_wrapping(8 * usize::from(side::row(owner, row)) + column)
                };
                placement.put(Piece { owner, kind }, on_row(0));
                placement.put(Piece { owner, kind: Pawn }, on_row(1));
            }
        }
        let rights = Rights::on(placement.kind(Rook));
        Self { rights, ..Self::unchecked(placement, 0, rules) }
    }
}

/// Scharnagl's numbering: its digits place the bishops, the queen and the knights in turn.
fn array(number: usize) -> [PieceKind; 8] {
    let mut array = [Rook; 8];
    array[2 * (number % 4) + 1] = Bishop;
    array[2 * (number / 4 % 4)] = Bishop;
    let mut free: Vec<usize> = (0..8).filter(|&column| array[column] == Rook).collect();
    array[free.remove(number / 16 % 6)] = Queen;
    let mut pairs = (0..5).flat_map(|left| (left + 1..5).map(move |right| (left, right)));
    if let Some((left, right)) = pairs.nth(number / 96) {
        array[free.remove(right)] = Knight;
        array[free.remove(left)] = Knight;
    }
    array[free[1]] = King;
    array
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use board_core::Position;

    use super::*;

    #[test]
    fn the_numbers_give_960_different_arrays() {
        let boards: HashSet<_> =
            (0..ARRAYS).map(|number| Board::chess960(number).unwrap()).collect();
        assert_eq!(boards.len(), 960);
        for board in boards {
            assert_eq!(Board::parse(&board.to_string(), board.rules()), Ok(board));
        }
        assert_eq!(Board::chess960(518), Ok(Board::start(Rules::new(Variant::Chess960))));
        assert!(Board::chess960(959).unwrap().to_string().starts_with("rkrnnqbb/"));
        assert_eq!(Board::chess960(960).unwrap_err().kind(), SetupErrorKind::Unsupported);
    }
}
