use std::ops::RangeInclusive;
use std::time::Duration;

use crate::{Outcome, Player};

/// What [`Engine::solve`](crate::Engine::solve) has proved, so far or in the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution<M> {
    pub(crate) mover: Player,
    pub(crate) margins: RangeInclusive<i32>,
    pub(crate) best_move: Option<M>,
    pub(crate) nodes: u64,
    pub(crate) elapsed: Duration,
}

impl<M: Copy> Solution<M> {
    /// The result with perfect play, once the solution is complete.
    pub fn outcome(&self) -> Option<Outcome> {
        self.margin().map(|margin| match margin {
            1.. => Outcome::Win(self.mover),
            0 => Outcome::Draw,
            _ => Outcome::Win(!self.mover),
        })
    }

    /// The final lead of the side to move with perfect play, once the solution is complete.
    pub fn margin(&self) -> Option<i32> {
        (self.margins.start() == self.margins.end()).then_some(*self.margins.start())
    }

    /// The range in which the margin is proved to lie.
    pub fn margin_range(&self) -> RangeInclusive<i32> {
        self.margins.clone()
    }

    /// A perfect move if the solution is complete, or else the best so far. A finished game has none.
    pub fn best_move(&self) -> Option<M> {
        self.best_move
    }

    /// The number of positions visited, by all threads.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The time taken.
    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }
}
