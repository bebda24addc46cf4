use board_core::Grid;

/// A kind of chess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Orthodox chess.
    #[default]
    Standard,
    /// The home rows are shuffled, so king and rook may castle from any file.
    Chess960,
}

engine_kit::name_variants!("chess": Standard = "standard", Chess960 = "chess960");

/// The rules in force. The default is orthodox chess.
///
/// ```
/// use chess::{Board, Position, Rules, Variant};
///
/// let board = Board::parse("1k6/8/8/8/8/8/8/1K3R2 w K -", Rules::new(Variant::Chess960))?;
/// assert_eq!(board.uci_text(board.parse_move("O-O")?), "b1f1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    variant: Variant,
}

impl Rules {
    /// The rules of this variant.
    pub const fn new(variant: Variant) -> Self {
        Self { variant }
    }

    /// The variant.
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// The size of the board.
    pub const fn grid(self) -> Grid {
        Grid::EIGHT_BY_EIGHT
    }
}
