use core::{fmt, iter};

use crate::{Cell, Direction, MoveError};

/// No grid is wider or higher than this.
pub const MAX_SIDE: u8 = 22;

/// The size of a rectangular board, and the geometry that follows from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    width: u8,
    height: u8,
}

impl Grid {
    /// The board of [`Square`](crate::Square) and [`Bitboard`](crate::Bitboard).
    pub const EIGHT_BY_EIGHT: Self = Self { width: 8, height: 8 };

    /// A grid of this size, or `None` if a side is 0 or longer than supported (at least 22).
    pub const fn new(width: u8, height: u8) -> Option<Self> {
        match (width, height) {
            (1..=MAX_SIDE, 1..=MAX_SIDE) => Some(Self { width, height }),
            _ => None,
        }
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> u8 {
        self.height
    }

    /// The number of cells.
    #[inline]
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The middle cell; on an even side, the later of the middle two.
    #[inline]
    pub const fn centre(self) -> Cell {
        Cell::new(self.width / 2, self.height / 2)
    }

    /// Whether the cell lies on this board.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        cell.column() < self.width && cell.row() < self.height
    }

    /// The place of a cell of this board in [`cells`](Self::cells). For a cell that the board
    /// doesn't [contain](Self::contains) it means nothing.
    #[inline]
    pub const fn index(self, cell: Cell) -> usize {
        cell.row() as usize * self.width as usize + cell.column() as usize
    }

    /// Every cell, row by row from a1.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.height).flat_map(move |row| (0..self.width).map(move |col| Cell::new(col, row)))
    }

    /// The cell `steps` away from `cell` (backwards if negative), if that is on the board.
    #[inline]
    pub const fn step(self, cell: Cell, direction: Direction, steps: i8) -> Option<Cell> {
        let (columns, rows) = direction.offset();
        let column = cell.column() as i32 + columns as i32 * steps as i32;
        let row = cell.row() as i32 + rows as i32 * steps as i32;
        if column >= 0 && column < self.width as i32 && row >= 0 && row < self.height as i32 {
            Some(Cell::new(column as u8, row as u8))
        } else {
            None
        }
    }

    /// The cells from `cell`, which is left out, to the edge.
    #[inline]
    pub fn ray(self, cell: Cell, direction: Direction) -> impl Iterator<Item = Cell> + Clone {
        let next = move |&cell: &Cell| self.step(cell, direction, 1);
        iter::successors(next(&cell), next)
    }

    /// Reads the name of a cell of this board, in either case.
    ///
    /// # Errors
    /// If the text names no cell, or one off the board.
    pub fn parse_cell(self, text: &str) -> Result<Cell, MoveError> {
        let cell = text.parse()?;
        if self.contains(cell) { Ok(cell) } else { Err(MoveError::off_board(cell)) }
    }
}

/// Writes the size as `7x6`.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_bounded() {
        assert_eq!(Grid::new(0, 3), None);
        assert_eq!(Grid::new(3, 23), None);
        assert_eq!(Grid::new(22, 1).map(Grid::area), Some(22));
    }

    #[test]
    fn rays_stop_at_the_edge() {
        let grid = Grid::new(4, 3).unwrap();
        let lengths = Direction::ALL.map(|way| grid.ray(Cell::new(1, 0), way).count());
        assert_eq!(lengths, [2, 2, 2, 0, 0, 0, 1, 1]);
    }

    #[test]
    fn indexes_follow_the_order_of_cells() {
        let grid = Grid::new(5, 3).unwrap();
        assert!(grid.cells().map(|cell| grid.index(cell)).eq(0..15));
    }

    #[test]
    fn a_cell_past_the_edge_is_named() {
        let error = Grid::EIGHT_BY_EIGHT.parse_cell("I1").unwrap_err();
        assert_eq!(error.to_string(), "i1 is off the board");
    }
}
