use board_core::Grid;

/// The choice of rules. So far there is only the standard game on 8x8.
///
/// ```
/// assert_eq!(othello::Rules::new().grid().to_string(), "8x8");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {}

impl Rules {
    /// The standard rules.
    pub const fn new() -> Self {
        Self {}
    }

    /// The size of the board.
    pub const fn grid(self) -> Grid {
        Grid::EIGHT_BY_EIGHT
    }
}
