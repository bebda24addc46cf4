//! What a move gives away, as data and as a phrase.

use std::fmt;

use gameplay::view::Figure;
use gameplay::{Concession, MotifKind, Reason};

/// What a move gives away, and the best one doesn't. It displays as a phrase such as
/// "allows Nc7+, which forks the king and rook, and wins a rook".
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub enum Why {
    /// The opponent has this reply, which achieves this.
    Allows(String, Reason),
    /// It gives up something short of material.
    Concedes(Concession),
    /// The best move achieves this.
    Misses(Reason),
}

impl Why {
    /// The pattern that it allows or misses, if that has a name.
    pub fn motif(&self) -> Option<MotifKind> {
        match self {
            Self::Concedes(concession) => concession.motif().map(|motif| motif.kind),
            Self::Allows(_, Reason::Threatens(kind))
            | Self::Misses(Reason::Stops(kind) | Reason::Threatens(kind)) => Some(*kind),
            Self::Allows(_, reason) | Self::Misses(reason) => reason.motif().map(|it| it.kind),
        }
    }

    /// What such mistakes have in common, as `fork`, `lost material` or `missed win`.
    pub fn topic(&self) -> String {
        let is_material = |it: &Reason| {
            matches!(it, Reason::WinsMaterial { .. } | Reason::WinsBack | Reason::Recaptures)
        };
        let topic = match (self, self.motif()) {
            (Self::Misses(reason), _) if is_defence(reason) => "missed defence",
            (Self::Misses(reason), _) if reason.is_threat() => "missed threat",
            (Self::Allows(_, reason), _) if reason.is_threat() => "lost initiative",
            (Self::Misses(_), Some(kind)) if kind != MotifKind::Line => {
                return format!("missed {}", kind.label());
            }
            (Self::Misses(reason), _) if reason.is_win() => "missed win",
            (Self::Misses(reason), _) if is_material(reason) => "missed material",
            (Self::Misses(_), _) => "missed chance",
            (_, Some(kind)) => kind.label(),
            (Self::Allows(_, reason), None) if is_material(reason) => "lost material",
            (Self::Allows(..), None) => "forced loss",
            (Self::Concedes(_), None) => "draw allowed",
        };
        topic.to_owned()
    }
}

impl fmt::Display for Why {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Concedes(concession) => concession.fmt(f),
            Self::Allows(reply, reason) => match (mate(reason), hanging(reason)) {
                (Some(mate), _) => write!(f, "allows {mate}, by {reply}"),
                (_, Some(piece)) => write!(f, "leaves the {} hanging to {reply}", piece.name()),
                _ => write!(f, "allows {reply}, which {reason}"),
            },
            Self::Misses(reason) if is_defence(reason) => write!(f, "fails to {}", to_do(reason)),
            Self::Misses(reason) => match (mate(reason), reason.gain(), reason) {
                (Some(mate), ..) => write!(f, "misses {mate}"),
                (_, Reason::WinsIn(1), _) => f.write_str("misses a win at once"),
                (_, gain, Reason::Tactic(it)) if it.gain.is_some() && hanging(reason).is_none() => {
                    write!(f, "misses {} that {gain}", it.noun())
                }
                (.., Reason::Tactic(it)) => write!(f, "misses {}", it.noun()),
                (_, Reason::WinsIn(moves), _) => write!(f, "misses a win in {moves}"),
                (_, Reason::WinsByForce, _) => f.write_str("misses a forced win"),
                _ => write!(f, "misses the chance to {}", to_do(reason)),
            },
        }
    }
}

pub(crate) fn is_defence(reason: &Reason) -> bool {
    use Reason::*;
    matches!(
        reason,
        StopsMate
            | StopsLine(_)
            | StopsDoubleThreat
            | StopsOpenFour
            | Stops(_)
            | Saves(..)
            | GuardsCorner(_)
    )
}

/// Such as "a back-rank mate in 2".
fn mate(reason: &Reason) -> Option<String> {
    let kind = reason.motif()?.kind;
    matches!(kind, MotifKind::Mate | MotifKind::BackRankMate).then(|| match reason.gain() {
        Reason::WinsIn(moves) => format!("a {} in {moves}", kind.label()),
        _ => format!("a forced {}", kind.label()),
    })
}

fn hanging(reason: &Reason) -> Option<Figure> {
    let motif = reason.motif().filter(|motif| motif.kind == MotifKind::HangingPiece)?;
    match motif.figures[..] {
        [piece] if piece != Figure::Disc => Some(piece),
        _ => None,
    }
}

/// A reason's phrase with its verb in the infinitive. Each of those verbs is regular.
fn to_do(reason: &Reason) -> String {
    let phrase = reason.to_string();
    let (verb, rest) = phrase.split_at(phrase.find(' ').unwrap_or(phrase.len()));
    format!("{}{rest}", verb.strip_suffix('s').unwrap_or(verb))
}
