//! A motif with what it gains, in words.

use alloc::string::String;
use core::fmt;

use super::{Motif, MotifKind, Reason};
use crate::view::Figure;

/// How a line gets what it gets. It displays as "forks the king and rook, and wins a rook".
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Tactic {
    /// The means.
    pub motif: Motif,
    /// The move that shows it.
    pub mv: String,
    /// The win or the material, unless the motif is its own reward.
    pub gain: Option<Reason>,
}

impl Tactic {
    /// The motif as a noun with its article, such as "a fork" or "a two-for-one shot".
    pub fn noun(&self) -> impl fmt::Display {
        let Motif { kind, figures, given, .. } = &self.motif;
        fmt::from_fn(move |f| match (kind, figures.as_slice()) {
            (MotifKind::Shot, _) => {
                write!(f, "a {}-for-{} shot", number(figures.len()), number(given.len()))
            }
            (MotifKind::HangingPiece, [piece]) => write!(f, "a hanging {}", piece.name()),
            (MotifKind::WinByFours, _) => f.write_str("a run of fours"),
            (MotifKind::WinByThreats, _) => f.write_str("a run of threats"),
            (MotifKind::Opposition, _) => f.write_str("the opposition"),
            _ => write!(f, "{}", kind.with_article()),
        })
    }

    /// What the move that shows the motif does, if that can be said of one move.
    fn deed(&self) -> Option<String> {
        use MotifKind::*;
        use alloc::format;
        let Motif { kind, figures, cells, .. } = &self.motif;
        Some(match (kind, figures.as_slice()) {
            (Fork, []) => format!("forks, with threats at {} and {}", cells.get(1)?, cells.get(2)?),
            (Fork, [Figure::Disc, ..] | [_, Figure::Disc, ..]) => "forks two pieces".into(),
            (Fork, [one, other, ..]) if one == other => format!("forks two {}s", one.name()),
            (Fork, [one, other, ..]) => format!("forks the {} and {}", one.name(), other.name()),
            (Pin, [front, back]) => format!("pins the {} to the {}", front.name(), back.name()),
            (Pin, [front]) => format!("exploits the pin on the {}", front.name()),
            (Skewer, [front, back]) if front == back => format!("skewers two {}s", back.name()),
            (Skewer, [front, back]) => format!("skewers the {} and {}", front.name(), back.name()),
            (DiscoveredAttack, [Figure::King]) => "gives a discovered check".into(),
            (DiscoveredAttack, [it]) => format!("discovers an attack on the {}", it.name()),
            (DoubleCheck, _) => "gives a double check".into(),
            (TrappedPiece, [Figure::Disc]) => "traps a man".into(),
            (TrappedPiece, [piece]) => format!("traps the {}", piece.name()),
            (Promotion, [piece]) => format!("promotes to a {}", piece.name()),
            (OpenFour | DoubleFour | FourThree | DoubleThree, _) => {
                format!("makes {}", self.noun())
            }
            (ForcedFoul, _) => format!("forces a foul at {}", cells.get(1)?),
            _ => return None,
        })
    }
}

impl fmt::Display for Tactic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, deed) = (self.motif.kind, self.deed());
        match (&self.gain, deed) {
            (Some(gain), _) if kind.goes_without_saying() => write!(f, "{gain}"),
            (Some(gain), Some(deed)) if self.motif.ply == 0 => write!(f, "{deed}, and {gain}"),
            (Some(gain), Some(_)) => write!(f, "{gain} with {} ({})", self.noun(), self.mv),
            (Some(gain), None) => write!(f, "{gain} with {}", self.noun()),
            (None, Some(deed)) if self.motif.ply == 0 => f.write_str(&deed),
            (None, _) if kind == MotifKind::Breakthrough => {
                write!(f, "gets a man through to be crowned ({})", self.mv)
            }
            (None, _) => write!(f, "leads to {} ({})", self.noun(), self.mv),
        }
    }
}

impl MotifKind {
    /// Its label after "a" or "an".
    pub(super) fn with_article(self) -> impl fmt::Display {
        let article = if self.label().starts_with(['o', 'X']) { "an" } else { "a" };
        fmt::from_fn(move |f| write!(f, "{article} {}", self.label()))
    }

    fn goes_without_saying(self) -> bool {
        matches!(self, Self::Mate | Self::Line | Self::HangingPiece)
    }
}

/// A count as a word, while it is small.
pub(super) fn number(count: usize) -> impl fmt::Display {
    const WORDS: [&str; 10] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    fmt::from_fn(move |f| match WORDS.get(count) {
        Some(word) => f.write_str(word),
        None => write!(f, "{count}"),
    })
}
