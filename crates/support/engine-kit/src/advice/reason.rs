//! What a move achieves, as data.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;
use core::mem::discriminant;

use super::concession::counted;
use super::tactic::number;
use super::{Motif, MotifKind, Tactic};
use crate::view::Figure;
use board_core::Cell;

/// What a move achieves. It displays as a phrase such as "wins a knight".
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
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
    /// Once the exchange is over, the mover has made good what the opponent has just taken.
    WinsBack,
    /// Its line shows a motif.
    Tactic(Box<Tactic>),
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
    /// It forces an exchange, after which the mover has the opposition and had not before.
    TakesOpposition,
    /// It takes this corner.
    TakesCorner(Cell),
    /// The opponent could have taken this corner, and now can't.
    GuardsCorner(Cell),
    /// The opponent has no move.
    ForcesPass,
    /// It gets in between two of the opponent's discs on an edge.
    Wedges,
    /// It takes the last square of a region, or leaves an even number there.
    KeepsParity,
    /// The opponent has so many moves, and after no other move fewer.
    LimitsMoves(usize),
    /// The opponent had the first number of moves, and has the second, which is smaller.
    CutsMoves([usize; 2]),
    /// The mover had the first number of moves, and would have the second, which is greater.
    GainsMoves([usize; 2]),
    /// It turns no disc that is next to an empty square.
    IsQuiet,
    /// The mover has so many discs next to an empty square, and after no other move fewer.
    LimitsFrontier(usize),
    /// The opponent could have played here without turning a disc on the frontier.
    TakesQuietMove,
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
    /// The mover could bring this off next.
    Threatens(MotifKind),
    /// The opponent could have brought this off, and now can't.
    Stops(MotifKind),
}

impl Reason {
    /// The motif of its line, if it has one.
    pub fn motif(&self) -> Option<&Motif> {
        if let Self::Tactic(tactic) = self { Some(&tactic.motif) } else { None }
    }

    /// What it gains, without the means.
    pub fn gain(&self) -> &Self {
        match self {
            Self::Tactic(tactic) => tactic.gain.as_ref().unwrap_or(self),
            _ => self,
        }
    }

    /// Whether it is a forced win.
    pub fn is_win(&self) -> bool {
        matches!(self.gain(), Self::WinsIn(_) | Self::WinsBy(_) | Self::WinsByForce)
    }

    /// Whether it makes a threat that must be answered.
    pub fn is_threat(&self) -> bool {
        matches!(
            self,
            Self::ThreatensLine(_) | Self::MakesFour | Self::MakesOpenThree | Self::Threatens(_)
        )
    }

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
                ([first, ..], []) if won.iter().all(|it| it == first) => {
                    write!(f, "wins {} {}s", number(won.len()), first.name())
                }
                ([won, other], []) => write!(f, "wins a {} and a {}", won.name(), other.name()),
                ([won], [lost]) => write!(f, "wins a {} for a {}", won.name(), lost.name()),
                _ => f.write_str("wins material"),
            },
            Self::WinsBack => f.write_str("wins the material back"),
            Self::Tactic(tactic) => tactic.fmt(f),
            Self::Recaptures => f.write_str("recaptures"),
            Self::StopsMate => f.write_str("stops a mate in one"),
            Self::Promotes(figure) => write!(f, "promotes to a {}", figure.name()),
            Self::Saves(figure, _) => write!(f, "saves the {}", figure.name()),
            Self::Crowns => f.write_str("crowns a king"),
            Self::TakesOpposition => f.write_str("takes the opposition"),
            Self::TakesCorner(_) => f.write_str("takes a corner"),
            Self::GuardsCorner(_) => f.write_str("guards a corner"),
            Self::ForcesPass => f.write_str("makes the opponent pass"),
            Self::Wedges => f.write_str("wedges between two discs on the edge"),
            Self::KeepsParity => f.write_str("plays into an odd region, for its last move"),
            Self::LimitsMoves(moves) => {
                write!(f, "holds the opponent to {}", counted(*moves, "move"))
            }
            Self::CutsMoves([from, to]) => {
                write!(f, "cuts the opponent's moves from {from} to {to}")
            }
            Self::GainsMoves([from, to]) => {
                write!(f, "raises its side's moves from {from} to {to}")
            }
            Self::IsQuiet => f.write_str("turns only inner discs"),
            Self::LimitsFrontier(discs) => {
                write!(f, "keeps the frontier to {}", counted(*discs, "disc"))
            }
            Self::TakesQuietMove => f.write_str("takes a quiet move from the opponent"),
            Self::StopsLine(5) => f.write_str("stops five in a row"),
            Self::StopsLine(length) => write!(f, "stops {length} in a row"),
            Self::ThreatensLine(length) => write!(f, "threatens {length} in a row"),
            Self::StopsDoubleThreat => f.write_str("stops a double threat"),
            Self::StopsOpenFour => f.write_str("stops an open four"),
            Self::MakesFour => f.write_str("makes a four"),
            Self::MakesOpenThree => f.write_str("makes an open three"),
            Self::Threatens(MotifKind::HangingPiece) => f.write_str("attacks a piece"),
            Self::Stops(MotifKind::HangingPiece) => f.write_str("saves the piece that is attacked"),
            Self::Threatens(kind) => write!(f, "threatens {}", kind.with_article()),
            Self::Stops(kind) => write!(f, "stops {}", kind.with_article()),
        }
    }
}
