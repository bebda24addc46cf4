//! What a move achieves, as data.

use alloc::vec::Vec;
use core::fmt;
use core::mem::discriminant;

use crate::view::Figure;
use board_core::Cell;

/// What a move achieves. It displays as a phrase such as "wins a knight".
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It wins within this many of the mover's moves, itself included.
    WinsIn(u32),
    /// It wins by at least this margin.
    WinsBy(i32),
    /// It wins, in a number of moves that was not counted.
    WinsByForce,
    /// There is no other move.
    OnlyMove,
    /// Once the exchange is over, the mover has taken these pieces for those.
    WinsMaterial {
        /// What is taken, without what is traded for its like.
        won: Vec<Figure>,
        /// What is given for it.
        lost: Vec<Figure>,
    },
    /// It takes the piece that has just captured.
    Recaptures,
    /// It stops a mate in one.
    StopsMate,
    /// A pawn becomes this piece.
    Promotes(Figure),
    /// The piece that stood on this cell could be taken at a profit, and now can't.
    Saves(Figure, Cell),
    /// A man becomes a king.
    Crowns,
    /// It takes this corner.
    TakesCorner(Cell),
    /// The opponent could have taken this corner, and now can't.
    GuardsCorner(Cell),
    /// The opponent has no move.
    ForcesPass,
    /// The opponent could have completed a line of this length, and now can't.
    StopsLine(u8),
    /// The mover could complete a line of this length next.
    ThreatensLine(u8),
    /// The opponent could have threatened two wins at once, and now can't.
    StopsDoubleThreat,
    /// The opponent could have made an open four, and now can't.
    StopsOpenFour,
    /// The mover could make five next.
    MakesFour,
    /// The mover could make an open four next.
    MakesOpenThree,
}

impl Reason {
    /// Whether one of these is of the same kind, whatever its cells and numbers.
    pub fn is_among(&self, reasons: &[Self]) -> bool {
        reasons.iter().any(|other| discriminant(other) == discriminant(self))
    }

    /// The reasons that are paired with `true`.
    pub fn those_that_hold<const N: usize>(candidates: [(Self, bool); N]) -> Vec<Self> {
        candidates.into_iter().filter_map(|(reason, holds)| holds.then_some(reason)).collect()
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WinsIn(1) => f.write_str("wins at once"),
            Self::WinsIn(moves) => write!(f, "wins in {moves}"),
            Self::WinsBy(margin) => write!(f, "wins by {margin}"),
            Self::WinsByForce => f.write_str("wins by force"),
            Self::OnlyMove => f.write_str("is the only move"),
            Self::WinsMaterial { won, lost } => match (won.as_slice(), lost.as_slice()) {
                ([won], []) => write!(f, "wins a {}", won.name()),
                ([won, other], []) if won == other => write!(f, "wins two {}s", won.name()),
                ([won], [lost]) => write!(f, "wins a {} for a {}", won.name(), lost.name()),
                _ => f.write_str("wins material"),
            },
            Self::Recaptures => f.write_str("recaptures"),
            Self::StopsMate => f.write_str("stops a mate in one"),
            Self::Promotes(figure) => write!(f, "promotes to a {}", figure.name()),
            Self::Saves(figure, _) => write!(f, "saves the {}", figure.name()),
            Self::Crowns => f.write_str("crowns a king"),
            Self::TakesCorner(_) => f.write_str("takes a corner"),
            Self::GuardsCorner(_) => f.write_str("guards a corner"),
            Self::ForcesPass => f.write_str("makes the opponent pass"),
            Self::StopsLine(5) => f.write_str("stops five in a row"),
            Self::StopsLine(length) => write!(f, "stops {length} in a row"),
            Self::ThreatensLine(length) => write!(f, "threatens {length} in a row"),
            Self::StopsDoubleThreat => f.write_str("stops a double threat"),
            Self::StopsOpenFour => f.write_str("stops an open four"),
            Self::MakesFour => f.write_str("makes a four"),
            Self::MakesOpenThree => f.write_str("makes an open three"),
        }
    }
}
