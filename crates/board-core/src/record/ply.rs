use super::Recordable;

/// One turn in a record, which may hold what the rules refuse in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ply<M> {
    /// A legal move.
    Move(M),
    /// A skipped turn, with which an annotator shows a threat.
    Null,
    /// A forbidden move that was made all the same, and lost the game.
    Foul(M),
}

impl<M: Copy> Ply<M> {
    /// The move, if it is a legal one.
    pub fn legal_move(self) -> Option<M> {
        match self {
            Self::Move(mv) => Some(mv),
            Self::Null | Self::Foul(_) => None,
        }
    }

    #[inline(always)]
    #[doc(hidden)]
    pub fn apply<P: Recordable<Move = M>>(self, position: &mut P) {
        match self {
            Self::Move(mv) => position.play_unchecked(mv),
            Self::Null | Self::Foul(_) => *position = position.after_irregular(self),
        }
    }

    #[doc(hidden)]
    pub fn text<P: Recordable<Move = M>>(self, position: &P) -> String {
        match self {
            Self::Move(mv) | Self::Foul(mv) => position.move_text(mv),
            Self::Null => "--".into(),
        }
    }
}
