use crate::Position;

/// All that the `ai` crate needs to play a game of your own, beyond its rules.
pub trait Evaluate: Position {
    /// How good an unfinished position looks for the side to move: 0 is level, and more is better.
    ///
    /// Make a small, clear advantage about 100. Values beyond ±20,000 are cut off there.
    fn evaluate(&self) -> i32;
}
