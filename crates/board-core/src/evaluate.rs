use crate::Position;

/// All that the `ai` crate needs to play a game of your own, beyond its rules.
pub trait Evaluate: Position {
    /// How good an unfinished position looks for the side to move: 0 is level, and more is better.
    ///
    /// Make a small, clear advantage about 100. Values beyond ±20,000 are cut off there.
    fn evaluate(&self) -> i32;

    /// Whether a legal move changes the score so much, as a capture does, that the position can't
    /// be judged without trying it.
    ///
    /// Noisy moves are tried first, and the search follows them past its depth. There the mover may
    /// also decline them all, and keep the score that [`evaluate`](Self::evaluate) gives.
    #[inline]
    fn is_noisy(&self, _mv: Self::Move) -> bool {
        false
    }
}
