use board_core::{Cell, Grid};

use crate::Square;
use crate::square::Spot;

/// A form of the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// English draughts, or American checkers.
    #[default]
    English,
    /// English rules with one jump a turn. A blocked side passes, and only capturing everything
    /// wins; if both sides are blocked, the game is drawn.
    Damisah,
}

engine_kit::name_variants!("checkers": English = "english", Damisah = "damisah");

/// The choice of rules, and the board that comes with it.
///
/// ```
/// use checkers::{Rules, Square, Variant};
///
/// let rules = Rules::new(Variant::Damisah);
/// assert_eq!(rules.square_at("a3".parse()?), Some(Square::new(12)));
/// assert_eq!(rules.squares().count(), 32);
/// # Ok::<(), checkers::MoveError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    variant: Variant,
}

impl Rules {
    /// The rules of a variant.
    pub const fn new(variant: Variant) -> Self {
        Self { variant }
    }

    /// The variant.
    #[inline]
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// The size of the board, light squares included.
    pub const fn grid(self) -> Grid {
        Grid::EIGHT_BY_EIGHT
    }

    /// The squares in play, in order of number.
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (1..=(self.grid().area() / 2) as u8).map(Square::new)
    }

    /// Where a square lies, with the first player on the lowest rows; `None` if it is off the board.
    pub fn cell_of(self, square: Square) -> Option<Cell> {
        square.spot().map(Spot::cell)
    }

    /// The square at a cell; `None` if that is light or off the board.
    pub fn square_at(self, cell: Cell) -> Option<Square> {
        let spot = Spot::from_cell(cell)?;
        Some(Square::at(spot)).filter(|square| square.spot() == Some(spot))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn squares_are_numbered_from_blacks_right_hand() {
        let rules = Rules::default();
        let name = |number| rules.cell_of(Square::new(number)).unwrap().to_string();
        assert_eq!([1, 4, 5, 12, 16, 29, 32].map(name), ["g1", "a1", "h2", "a3", "b4", "h8", "b8"]);
        assert_eq!([0, 33].map(|number| rules.cell_of(Square::new(number))), [None, None]);
    }

    #[test]
    fn only_dark_cells_have_numbers() {
        let rules = Rules::default();
        assert_eq!(rules.grid().cells().filter_map(|cell| rules.square_at(cell)).count(), 32);
        for square in rules.squares() {
            assert_eq!(rules.square_at(rules.cell_of(square).unwrap()), Some(square));
        }
    }
}
