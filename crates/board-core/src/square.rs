use core::fmt;
use core::str::FromStr;

use crate::{Cell, Direction, Grid, MoveError};

macro_rules! squares {
    ($($name:ident)*) => {
        /// A cell of the 8x8 board, numbered by rows from a1 (0) to h8 (63).
        ///
        /// ```
        /// use board_core::{Direction, Square};
        ///
        /// assert_eq!("e4".parse(), Ok(Square::E4));
        /// assert_eq!(Square::E4.step(Direction::NorthWest), Some(Square::D5));
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[repr(u8)]
        pub enum Square {
            $(#[doc = concat!("The square ", stringify!($name), ".")] $name,)*
        }

        impl Square {
            /// Every square, in order of index.
            pub const ALL: [Self; 64] = [$(Self::$name),*];

            /// The square with this index, taken modulo 64.
            #[inline(always)]
            pub const fn from_index_wrapping(index: usize) -> Self {
                // This match compiles to nothing, where a look-up in `ALL` would cost a load.
                $(const $name: u8 = Square::$name as u8;)*
                match (index % 64) as u8 {
                    $($name => Self::$name,)*
                    _ => unreachable!(),
                }
            }
        }
    };
}

squares! {
    A1 B1 C1 D1 E1 F1 G1 H1
    A2 B2 C2 D2 E2 F2 G2 H2
    A3 B3 C3 D3 E3 F3 G3 H3
    A4 B4 C4 D4 E4 F4 G4 H4
    A5 B5 C5 D5 E5 F5 G5 H5
    A6 B6 C6 D6 E6 F6 G6 H6
    A7 B7 C7 D7 E7 F7 G7 H7
    A8 B8 C8 D8 E8 F8 G8 H8
}

impl Square {
    /// The square at this cell, if the cell lies within 8x8.
    #[inline]
    pub const fn from_cell(cell: Cell) -> Option<Self> {
        let grid = Grid::EIGHT_BY_EIGHT;
        if grid.contains(cell) { Some(Self::from_index_wrapping(grid.index(cell))) } else { None }
    }

    /// The number of the square, which is also its bit in a [`Bitboard`](crate::Bitboard).
    #[inline(always)]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The column or file: 0 for the letter a.
    #[inline(always)]
    pub const fn column(self) -> u8 {
        self as u8 % 8
    }

    /// The row or rank: 0 for the number 1.
    #[inline(always)]
    pub const fn row(self) -> u8 {
        self as u8 / 8
    }

    /// The same place as a cell.
    #[inline]
    pub const fn cell(self) -> Cell {
        Cell::new(self.column(), self.row())
    }

    /// The neighbour in this direction, unless the edge is in the way.
    #[inline]
    pub const fn step(self, direction: Direction) -> Option<Self> {
        match Grid::EIGHT_BY_EIGHT.step(self.cell(), direction, 1) {
            Some(cell) => Self::from_cell(cell),
            None => None,
        }
    }
}

impl From<Square> for Cell {
    fn from(square: Square) -> Self {
        square.cell()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cell().fmt(f)
    }
}

impl FromStr for Square {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Self, MoveError> {
        let cell = text.parse()?;
        Self::from_cell(cell).ok_or_else(|| MoveError::off_board(cell))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn indexes_and_names_agree() {
        for (index, square) in Square::ALL.into_iter().enumerate() {
            assert_eq!(Square::from_index_wrapping(index), square);
            assert_eq!(square.to_string(), format!("{square:?}").to_lowercase());
            assert_eq!(square.to_string().parse(), Ok(square));
        }
    }
}
