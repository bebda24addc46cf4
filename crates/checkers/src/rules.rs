use core::fmt::{self, Display};

use board_core::{Cell, Grid, Player};

use crate::Square;
use crate::layout::Layout;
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
    /// International draughts, on 10x10. Kings fly, men also capture backward, and a capture must
    /// take the most pieces. A man is crowned only if its move ends on the far row.
    International,
    /// Russian draughts, on 8x8. Kings fly, men also capture backward, and any capture may be
    /// chosen. A man that reaches the far row captures on as a king.
    Russian,
    /// Brazilian draughts: the international moves on 8x8.
    Brazilian,
}

engine_kit::name_variants!(
    "checkers": English = "english",
    Damisah = "damisah",
    International = "international",
    Russian = "russian",
    Brazilian = "brazilian"
);

impl Variant {
    /// Whether kings fly and men capture backward. White then moves first.
    #[inline(always)]
    pub(crate) const fn flies(self) -> bool {
        !matches!(self, Self::English | Self::Damisah)
    }

    #[inline(always)]
    pub(crate) const fn has_majority_rule(self) -> bool {
        matches!(self, Self::International | Self::Brazilian)
    }

    /// Whether squares are written `c3` rather than by number.
    pub(crate) const fn is_algebraic(self) -> bool {
        matches!(self, Self::Russian | Self::Brazilian)
    }

    /// What stands between the squares of a capture.
    pub(crate) const fn capture_sign(self) -> char {
        if matches!(self, Self::Russian) { ':' } else { 'x' }
    }

    #[inline(always)]
    pub(crate) const fn layout(self) -> Layout {
        if self.flies() { self.flying_layout() } else { Layout::English }
    }

    /// The layout of a variant that is known to fly.
    #[inline(always)]
    pub(crate) const fn flying_layout(self) -> Layout {
        if matches!(self, Self::International) { Layout::Large } else { Layout::Small }
    }

    /// A square as the variant writes it.
    pub(crate) fn name(self, spot: Spot) -> impl Display {
        fmt::from_fn(move |f| match self.is_algebraic() {
            true => self.layout().cell(spot).fmt(f),
            false => self.layout().square(spot).fmt(f),
        })
    }
}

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

    /// The player who has the white pieces: the first in international, Russian and Brazilian
    /// draughts, and otherwise the second.
    pub const fn white(self) -> Player {
        if self.variant.flies() { Player::First } else { Player::Second }
    }

    /// The player who has the black pieces.
    pub const fn black(self) -> Player {
        self.white().opponent()
    }

    /// The names of the first and the second player.
    pub(crate) const fn sides(self) -> [&'static str; 2] {
        if self.variant.flies() { ["White", "Black"] } else { ["Black", "White"] }
    }

    #[inline(always)]
    pub(crate) const fn layout(self) -> Layout {
        self.variant.layout()
    }

    /// The size of the board, light squares included.
    pub const fn grid(self) -> Grid {
        self.layout().grid()
    }

    /// The squares in play, in order of number.
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (1..=(self.grid().area() / 2) as u8).map(Square::new)
    }

    /// Where a square lies, with the first player on the lowest rows; `None` if it is off the board.
    pub fn cell_of(self, square: Square) -> Option<Cell> {
        self.layout().spot(square).map(|spot| self.layout().cell(spot))
    }

    /// The square at a cell; `None` if that is light or off the board.
    pub fn square_at(self, cell: Cell) -> Option<Square> {
        self.layout().spot_at(cell).map(|spot| self.layout().square(spot))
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
    fn where_white_begins_square_one_is_at_the_top_left() {
        let name = |variant, number| Rules::new(variant).cell_of(Square::new(number)).unwrap();
        let large = [1, 5, 6, 46, 50].map(|it| name(Variant::International, it).to_string());
        assert_eq!(large, ["b10", "j10", "a9", "a1", "i1"]);
        assert_eq!([1, 29].map(|it| name(Variant::Russian, it).to_string()), ["b8", "a1"]);
    }

    #[test]
    fn only_dark_cells_have_numbers() {
        for rules in Variant::ALL.iter().copied().map(Rules::new) {
            let numbered = rules.grid().cells().filter_map(|cell| rules.square_at(cell));
            assert_eq!(numbered.count(), rules.grid().area() / 2);
            for square in (0..=u8::MAX).map(Square::new) {
                let back = rules.cell_of(square).and_then(|cell| rules.square_at(cell));
                assert_eq!(back, rules.squares().find(|&it| it == square));
            }
        }
    }
}
