//! The patterns that a line of play shows, as data.

use alloc::vec::Vec;

use crate::view::Figure;
use board_core::Cell;

/// A pattern that was found on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Motif {
    /// Which pattern it is.
    pub kind: MotifKind,
    /// The index in its line of the move that shows it.
    pub ply: usize,
    /// Where it is: the cell that acts, and then those that it acts on.
    pub cells: Vec<Cell>,
    /// The pieces that it acts on, in a game whose pieces differ. A pin names the piece behind only if its move makes the pin.
    pub figures: Vec<Figure>,
    /// The pieces that a shot gives for them.
    pub given: Vec<Figure>,
}

impl Motif {
    /// One that names no piece.
    pub fn new(kind: MotifKind, ply: usize, cells: impl IntoIterator<Item = Cell>) -> Self {
        let cells = cells.into_iter().collect();
        Self { kind, ply, cells, figures: Vec::new(), given: Vec::new() }
    }

    /// The first of each kind, in the order of their moves.
    pub fn in_order(mut motifs: Vec<Self>) -> Vec<Self> {
        let mut kept = Vec::new();
        while let Some(first) = motifs.iter().min_by_key(|motif| motif.ply).cloned() {
            motifs.retain(|motif| motif.kind != first.kind);
            kept.push(first);
        }
        kept
    }
}

macro_rules! motif_kinds {
    ($($kind:ident $name:literal $label:literal $doc:literal,)*) => {
        /// The patterns that have a name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
        pub enum MotifKind {
            $(#[doc = $doc] $kind,)*
        }

        impl MotifKind {
            /// Every kind.
            pub const ALL: &[Self] = &[$(Self::$kind),*];

            /// Its name in files and JSON, which never changes. Those of chess are lichess's.
            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            /// Its name for people, in lower case.
            pub fn label(self) -> &'static str {
                [$($label),*][self as usize]
            }
        }
    };
}

motif_kinds! {
    Mate "mate" "mate" "The line ends in checkmate.",
    BackRankMate "backRankMate" "back-rank mate" "The king is mated behind its own pieces.",
    Fork "fork" "fork" "One move makes two threats.",
    Pin "pin" "pin" "A piece can't leave the line to a greater one.",
    Skewer "skewer" "skewer" "A piece has to give way to an attack on the one behind it.",
    DiscoveredAttack "discoveredAttack" "discovered attack" "A move opens another piece's line.",
    DoubleCheck "doubleCheck" "double check" "Two pieces give check at once.",
    HangingPiece "hangingPiece" "hanging piece" "A piece is taken for nothing.",
    TrappedPiece "trappedPiece" "trapped piece" "A piece has no safe move, and is lost.",
    Promotion "promotion" "promotion" "A pawn promotes.",
    AdvancedPawn "advancedPawn" "advanced pawn" "A pawn gets to the last row but one.",
    PawnEnding "pawnEndgame" "pawn ending" "The last pieces are exchanged.",
    Shot "shot" "shot" "Pieces are given, and more are taken by force.",
    Breakthrough "breakthrough" "breakthrough" "A man gets through to be crowned.",
    Opposition "opposition" "opposition" "The other side runs out of safe moves first.",
    Side "side" "side square" "A piece goes to the side of the board, where it does less.",
    Exchange "exchange" "exchange" "As many pieces are given as taken.",
    BackRow "backRow" "back row" "A man leaves the row on which the other side is crowned.",
    Corner "corner" "corner" "A corner is taken.",
    XSquare "xSquare" "X-square" "A disc stands diagonally next to an empty corner.",
    CSquare "cSquare" "C-square" "A disc stands on the edge next to an empty corner.",
    Wedge "wedge" "wedge" "A disc gets in between two of the other side's on an edge.",
    Mobility "mobility" "mobility" "The other side is left with few moves.",
    Frontier "frontier" "frontier" "The other side has more discs next to empty squares.",
    Parity "parity" "parity" "The last move in a region is gained.",
    Discs "discs" "discs" "A solved ending gives more discs.",
    Line "line" "completed line" "The winning line is made at once.",
    OpenFour "openFour" "open four" "A four can be completed at either end.",
    DoubleFour "doubleFour" "double four" "One stone makes two fours.",
    FourThree "fourThree" "four-three" "One stone makes a four and an open three.",
    DoubleThree "doubleThree" "double three" "One stone makes two open threes.",
    WinByFours "winByFours" "win by fours" "Every move up to the win makes a four.",
    WinByThreats "winByThreats" "win by threats" "Every move up to the win is a threat.",
    Shape "shape" "weak shape" "A stone builds or blocks few lines.",
    SpentFour "spentFour" "spent four" "A four is played for nothing.",
    ForcedFoul "forcedFoul" "forced foul" "The only defence is forbidden to Black.",
}

impl MotifKind {
    /// The kind with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name() == name)
    }
}
