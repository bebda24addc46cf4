use crate::Position;

/// An evaluation of your own, for [`Engine::set_evaluator`](crate::Engine::set_evaluator).
///
/// A closure such as `|board: &chess::Board| ...` is one. Implement the trait to follow the search
/// move by move, and keep a score up to date instead of working it out afresh:
///
/// ```
/// use ai::{Evaluator, Position};
///
/// /// Counts once at the root, and then adds what each move gains.
/// #[derive(Clone)]
/// struct Running<P: Position> {
///     count: fn(&P) -> i32,
///     gain: fn(&P, P::Move) -> i32,
///     scores: Vec<i32>,
/// }
///
/// impl<P: Position> Evaluator<P> for Running<P> {
///     fn evaluate(&mut self, _: &P) -> i32 {
///         self.scores[self.scores.len() - 1]
///     }
///     fn reset(&mut self, root: &P) {
///         self.scores = vec![(self.count)(root)];
///     }
///     fn push(&mut self, before: &P, mv: P::Move) {
///         let score = self.evaluate(before) + (self.gain)(before, mv);
///         self.scores.push(-score);
///     }
///     fn pop(&mut self) {
///         self.scores.pop();
///     }
/// }
/// ```
///
/// Each thread of the engine keeps a clone of its own from search to search, so nothing needs a
/// lock. Share large weights, and whatever you want to read afterwards, through an `Arc`.
pub trait Evaluator<P: Position>: Send {
    /// How good the position looks for the side to move: 0 is level, and more is better.
    ///
    /// Any scale will do, but values beyond ±20,000 are cut off there. The engine remembers scores,
    /// so the same position must get the same one until the engine is
    /// [cleared](crate::Engine::clear). The position may be a finished one.
    fn evaluate(&mut self, position: &P) -> i32;

    /// The search stands at its root. Forget any moves that were not taken back.
    fn reset(&mut self, _root: &P) {}

    /// The search makes a legal move from the position `before`.
    fn push(&mut self, _before: &P, _mv: P::Move) {}

    /// The search takes its last move back.
    fn pop(&mut self) {}
}

impl<P: Position, F: FnMut(&P) -> i32 + Send> Evaluator<P> for F {
    fn evaluate(&mut self, position: &P) -> i32 {
        self(position)
    }
}

/// One thread's evaluator. Behind a pointer, it needs no search of its own to be compiled.
pub(crate) type BoxedEvaluator<P> = Box<dyn Evaluator<P>>;
