//! What a move gives away, as data.

use std::fmt;

use gameplay::{Motif, MotifKind, Reason};

/// What a move gives away. It displays as a phrase such as "allows a fork".
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Why {
    /// The refutation shows this, and the better move doesn't allow it.
    Allows(Motif),
    /// The better move achieves this, and this one doesn't.
    Misses(Reason),
}

impl Why {
    /// The pattern that it allows or misses, if that has a name.
    pub fn motif(&self) -> Option<MotifKind> {
        match self {
            Self::Allows(motif) => Some(motif.kind),
            Self::Misses(_) => None,
        }
    }

    /// What such mistakes have in common, as `fork`, `lost material` or `missed win`.
    pub fn topic(&self) -> String {
        self.motif().map_or("missed chance", MotifKind::label).to_owned()
    }
}

impl fmt::Display for Why {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Allows(motif) => write!(f, "allows a {}", motif.kind.label()),
            Self::Misses(reason) => write!(f, "misses a move that {reason}"),
        }
    }
}
