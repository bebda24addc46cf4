//! What a move gives up short of material and of the game, as data.

use alloc::string::String;
use core::fmt;

use super::{Motif, MotifKind};
use board_core::Cell;

/// What a move gives up and a better one doesn't. It displays as "gives up the corner a1".
///
/// A pair of numbers holds this move's, and then the better one's.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub enum Concession {
    /// The refutation takes this corner. The move may be on a square beside it.
    Corner(Cell, Option<MotifKind>),
    /// The move is on the X-square or the C-square of this empty corner.
    BesideCorner(Cell, MotifKind),
    /// The refutation wedges here.
    Wedge(Cell),
    /// The opponent gets the last move of a region, here.
    Parity(Cell),
    /// The opponent has so many moves.
    TheirMoves([usize; 2]),
    /// The mover has so many moves after this reply.
    OwnMoves([usize; 2], String),
    /// The mover has so many discs next to an empty square.
    Frontier([usize; 2]),
    /// The reply here turns no disc that is next to an empty square.
    QuietReply(Cell),
    /// The move turns so many discs, early in the game.
    Turns([usize; 2]),
    /// The mover's final lead with the best play.
    Discs([i32; 2]),
    /// The opponent has the opposition once the exchange is over.
    Opposition,
    /// The mover has so many moves that lose no piece, after this reply.
    SafeMoves([usize; 2], String),
    /// The same at the worst of its next few turns.
    Squeeze([usize; 2]),
    /// The opponent has so many such moves.
    TheirSafeMoves([usize; 2]),
    /// This reply would otherwise be illegal, or lose a piece.
    FreesReply(String),
    /// A piece steps to this cell at the side of the board.
    Side(Cell),
    /// The move or the reply forces an even exchange.
    Exchange,
    /// A man leaves this cell of the row on which the opponent's men are crowned.
    BackRow(Cell),
    /// The move makes a four, and the block here leaves nothing of it.
    SpentFour(Cell),
    /// The opponent has so many points at which to make an open three.
    TheirThrees([usize; 2]),
    /// The stone joins others of the mover's on so many lines with room for a win.
    Builds([usize; 2]),
    /// It stands in so many such lines of the opponent's.
    Blocks([usize; 2]),
    /// So many winning lines could pass through it.
    Room([usize; 2]),
    /// The last pieces are exchanged.
    PawnEnding,
    /// A pawn of the opponent's gets here, a step from promotion.
    AdvancedPawn(Cell),
    /// The refutation ends in a draw, for this reason.
    Draw(String),
}

impl Concession {
    /// The same as a pattern on the board, if it has a name.
    pub fn motif(&self) -> Option<Motif> {
        let (kind, cell) = match *self {
            Self::Corner(corner, None) => (MotifKind::Corner, Some(corner)),
            Self::Corner(corner, Some(kind)) | Self::BesideCorner(corner, kind) => {
                (kind, Some(corner))
            }
            Self::Wedge(cell) => (MotifKind::Wedge, Some(cell)),
            Self::Parity(cell) => (MotifKind::Parity, Some(cell)),
            Self::TheirMoves(_)
            | Self::OwnMoves(..)
            | Self::SafeMoves(..)
            | Self::Squeeze(_)
            | Self::TheirSafeMoves(_)
            | Self::FreesReply(_) => (MotifKind::Mobility, None),
            Self::Frontier(_) | Self::Turns(_) => (MotifKind::Frontier, None),
            Self::QuietReply(cell) => (MotifKind::Mobility, Some(cell)),
            Self::TheirThrees(_) | Self::Builds(_) | Self::Blocks(_) | Self::Room(_) => {
                (MotifKind::Shape, None)
            }
            Self::PawnEnding => (MotifKind::PawnEnding, None),
            Self::AdvancedPawn(cell) => (MotifKind::AdvancedPawn, Some(cell)),
            Self::Discs(_) => (MotifKind::Discs, None),
            Self::Opposition => (MotifKind::Opposition, None),
            Self::Side(cell) => (MotifKind::Side, Some(cell)),
            Self::Exchange => (MotifKind::Exchange, None),
            Self::BackRow(cell) => (MotifKind::BackRow, Some(cell)),
            Self::SpentFour(cell) => (MotifKind::SpentFour, Some(cell)),
            Self::Draw(_) => return None,
        };
        Some(Motif::new(kind, 0, cell))
    }

    /// Whether it is worth telling only where no threat is made, missed or allowed.
    pub fn is_slight(&self) -> bool {
        use Concession::*;
        matches!(
            self,
            TheirThrees(_)
                | Builds(_)
                | Blocks(_)
                | Room(_)
                | SafeMoves(..)
                | TheirSafeMoves(_)
                | FreesReply(_)
                | BackRow(_)
                | Side(_)
                | Exchange
        )
    }

    /// That pattern, and the corner that an X-square or a C-square gives up.
    pub fn motifs(&self) -> impl Iterator<Item = Motif> + use<> {
        let corner = match *self {
            Self::Corner(corner, Some(_)) => Self::Corner(corner, None).motif(),
            _ => None,
        };
        self.motif().into_iter().chain(corner)
    }
}

impl fmt::Display for Concession {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Corner(corner, None) => write!(f, "gives up the corner {corner}"),
            Self::Corner(corner, Some(kind)) => {
                write!(f, "takes {}, and gives up the corner {corner}", kind.with_article())
            }
            Self::BesideCorner(corner, kind) => {
                write!(f, "takes {} next to the empty corner {corner}", kind.with_article())
            }
            Self::Wedge(cell) => write!(f, "allows a wedge at {cell}"),
            Self::Parity(cell) => {
                write!(f, "loses parity: the opponent gets the last move of the region, at {cell}")
            }
            Self::TheirMoves([now, better]) => {
                write!(f, "gives the opponent {} instead of {better}", counted(*now, "move"))
            }
            Self::OwnMoves([now, better], reply) => {
                write!(
                    f,
                    "leaves its side {} after {reply}, instead of {better}",
                    counted(*now, "move")
                )
            }
            Self::Frontier([now, better]) => {
                write!(f, "leaves {} on the frontier instead of {better}", counted(*now, "disc"))
            }
            Self::Discs([now, better]) => {
                let discs = counted(now.abs_diff(*better) as usize, "disc");
                write!(f, "gives away {discs}: {} becomes {}", result(*better), result(*now))
            }
            Self::Opposition => f.write_str("gives up the opposition"),
            Self::SafeMoves([now, better], reply) => {
                write!(
                    f,
                    "leaves its side {} after {reply}, instead of {better}",
                    counted(*now, "safe move")
                )
            }
            Self::Squeeze([now, better]) => {
                write!(f, "runs short of safe moves: {now} within four moves, instead of {better}")
            }
            Self::TheirSafeMoves([now, better]) => {
                write!(f, "gives the opponent {now} safe moves instead of {better}")
            }
            Self::FreesReply(reply) => write!(f, "allows {reply}, which the better move rules out"),
            Self::Side(_) => f.write_str("puts a piece at the side of the board"),
            Self::Exchange => f.write_str("leads to an exchange that the better move avoids"),
            Self::BackRow(_) => f.write_str("takes a guard off the back row"),
            Self::SpentFour(cell) => {
                write!(f, "uses up a four, and gives the opponent a stone at {cell}")
            }
            Self::QuietReply(cell) => write!(f, "gives the opponent a quiet move at {cell}"),
            Self::Turns([now, better]) => {
                write!(f, "turns {now} discs early on, instead of {better}")
            }
            Self::TheirThrees([now, better]) => {
                write!(
                    f,
                    "leaves the opponent {now} ways to make an open three, instead of {better}"
                )
            }
            Self::Builds([now, better]) => {
                write!(f, "builds on {} of its own, instead of {better}", counted(*now, "line"))
            }
            Self::Blocks([now, better]) => {
                write!(f, "blocks {} of the opponent's, instead of {better}", counted(*now, "line"))
            }
            Self::Room([now, better]) => {
                write!(f, "has room for {}, instead of {better}", counted(*now, "winning line"))
            }
            Self::PawnEnding => f.write_str("allows an exchange into a pawn ending"),
            Self::AdvancedPawn(cell) => write!(f, "lets a pawn get to {cell}"),
            Self::Draw(reason) => write!(f, "allows a draw: {reason}"),
        }
    }
}

pub(super) fn counted(count: usize, noun: &str) -> impl fmt::Display {
    fmt::from_fn(move |f| match count {
        0 => write!(f, "no {noun}"),
        1 => write!(f, "one {noun}"),
        _ => write!(f, "{count} {noun}s"),
    })
}

fn result(margin: i32) -> impl fmt::Display {
    fmt::from_fn(move |f| match margin {
        0 => f.write_str("a draw"),
        1.. => write!(f, "a win by {margin}"),
        _ => write!(f, "a loss by {}", -margin),
    })
}
