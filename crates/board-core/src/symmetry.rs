use crate::{Bitboard, Cell, Grid, Player, Square};

const MIRRORS_COLUMNS: u8 = 1;
const MIRRORS_ROWS: u8 = 2;
/// Columns and rows change places before either is mirrored.
const TRANSPOSES: u8 = 4;
const SWAPS_SIDES: u8 = 8;

/// A way to turn or mirror a board. Where pieces move forward, the sides may change places too.
///
/// [`Encode::images`](crate::Encode::images) lists those that suit a position.
///
/// ```
/// use board_core::{Square, Symmetry};
///
/// assert_eq!(Symmetry::QUARTER_TURN.square(Square::A2), Square::B8);
/// assert_eq!(Symmetry::QUARTER_TURN.inverse().square(Square::B8), Square::A2);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry(u8);

impl Symmetry {
    /// Leaves everything as it is.
    pub const IDENTITY: Self = Self(0);
    /// The first column becomes the last.
    pub const MIRROR_COLUMNS: Self = Self(MIRRORS_COLUMNS);
    /// The first row becomes the last.
    pub const MIRROR_ROWS: Self = Self(MIRRORS_ROWS);
    /// Turns the board by 180 degrees.
    pub const HALF_TURN: Self = Self(MIRRORS_COLUMNS | MIRRORS_ROWS);
    /// Turns a square board by 90 degrees: clockwise, if row 1 is at the bottom.
    pub const QUARTER_TURN: Self = Self(TRANSPOSES | MIRRORS_ROWS);
    /// The eight that leave the sides as they are, the identity first.
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// The same, with each side taking the other's pieces and turn.
    #[must_use]
    pub const fn swapping_sides(self) -> Self {
        Self(self.0 | SWAPS_SIDES)
    }

    /// Whether each side takes the other's pieces and turn.
    pub const fn swaps_sides(self) -> bool {
        self.has(SWAPS_SIDES)
    }

    /// The one that undoes this.
    #[must_use]
    pub const fn inverse(self) -> Self {
        let is_quarter_turn =
            self.has(TRANSPOSES) && self.has(MIRRORS_COLUMNS) != self.has(MIRRORS_ROWS);
        if is_quarter_turn { Self(self.0 ^ Self::HALF_TURN.0) } else { self }
    }

    /// Whether it maps this board onto itself. Half of them need a square one.
    #[inline]
    pub const fn fits(self, grid: Grid) -> bool {
        !self.has(TRANSPOSES) || grid.width() == grid.height()
    }

    /// Who takes this side's place.
    pub const fn player(self, player: Player) -> Player {
        if self.swaps_sides() { player.opponent() } else { player }
    }

    /// Where a cell goes. It stays if it is off the board, or the symmetry doesn't fit that.
    #[inline]
    pub const fn cell(self, cell: Cell, grid: Grid) -> Cell {
        if !grid.contains(cell) || !self.fits(grid) {
            return cell;
        }
        let (column, row) = (cell.column(), cell.row());
        let (column, row) = if self.has(TRANSPOSES) { (row, column) } else { (column, row) };
        Cell::new(
            if self.has(MIRRORS_COLUMNS) { grid.width() - 1 - column } else { column },
            if self.has(MIRRORS_ROWS) { grid.height() - 1 - row } else { row },
        )
    }

    /// Where a square goes.
    #[inline]
    pub const fn square(self, square: Square) -> Square {
        let grid = Grid::EIGHT_BY_EIGHT;
        Square::from_index_wrapping(grid.index(self.cell(square.cell(), grid)))
    }

    /// Where some squares go.
    #[inline]
    pub fn squares(self, squares: Bitboard) -> Bitboard {
        let bits = if self.has(TRANSPOSES) { transposed(squares.bits()) } else { squares.bits() };
        let bits = if self.has(MIRRORS_COLUMNS) { bits.reverse_bits().swap_bytes() } else { bits };
        Bitboard::from_bits(if self.has(MIRRORS_ROWS) { bits.swap_bytes() } else { bits })
    }

    #[inline]
    const fn has(self, part: u8) -> bool {
        self.0 & part != 0
    }
}

/// Swaps the corners off the diagonal in each block of 2, of 4 and of 8 squares a side.
#[inline]
fn transposed(mut bits: u64) -> u64 {
    for (distance, corner) in
        [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0x0000_0000_f0f0_f0f0)]
    {
        let differing = (bits ^ (bits >> distance)) & corner;
        bits ^= differing | (differing << distance);
    }
    bits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sets_move_as_their_squares_do_and_the_inverse_returns() {
        for (symmetry, square) in Symmetry::ALL.iter().flat_map(|it| Square::ALL.map(|at| (it, at)))
        {
            let image = symmetry.square(square);
            assert_eq!(symmetry.squares(square.into()), image.into());
            assert_eq!(symmetry.inverse().square(image), square);
        }
    }

    #[test]
    fn an_oblong_has_four() {
        let grid = Grid::new(4, 3).unwrap();
        let fitting = Symmetry::ALL.into_iter().filter(|symmetry| symmetry.fits(grid));
        let images = fitting.map(|symmetry| symmetry.cell(Cell::new(1, 0), grid).to_string());
        assert!(images.eq(["b1", "c1", "b3", "c3"]));
    }
}
