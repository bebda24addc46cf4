//! What the solvers answer, and how they report on the way.

use std::ops::RangeInclusive;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::Outcome;
use crate::supervisor::Supervisor;

pub(crate) const PROGRESS_INTERVAL: Duration = Duration::from_secs(1);

pub(crate) type Listener<'a, M> = &'a mut dyn FnMut(&Solution<M>);

/// What [`Engine::solve`](crate::Engine::solve) has proved, so far or in the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution<M> {
    pub(crate) outcome: Option<Outcome>,
    pub(crate) margins: Option<RangeInclusive<i32>>,
    pub(crate) line: Vec<M>,
    pub(crate) nodes: u64,
    pub(crate) elapsed: Duration,
}

impl<M: Copy> Solution<M> {
    /// The result with perfect play, once the solution is complete.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The final lead of the side to move with perfect play, once the solution is complete.
    /// Only a game that is scored by its margin has one.
    pub fn margin(&self) -> Option<i32> {
        self.margin_range().filter(|range| range.start() == range.end()).map(|range| *range.start())
    }

    /// The range in which the margin is proved to lie, in a game that has one.
    pub fn margin_range(&self) -> Option<RangeInclusive<i32>> {
        self.margins.clone()
    }

    /// A move that keeps the result if the solution is complete, or else the best so far.
    /// A finished game has none.
    pub fn best_move(&self) -> Option<M> {
        self.line.first().copied()
    }

    /// The best move, and perhaps more play that keeps the result.
    ///
    /// A win with no margin is played out as far as the limits allowed. It need not be the
    /// shortest, unless the game asks for that.
    pub fn line(&self) -> &[M] {
        &self.line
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

/// Runs `work`, and meanwhile tells any listener of the solution so far.
pub(crate) fn while_reporting<M>(
    supervisor: &Supervisor<'_>,
    work: impl FnOnce() + Send,
    listener: Option<Listener<'_, M>>,
    so_far: impl Fn() -> Solution<M>,
) {
    let Some(listener) = listener else { return work() };
    thread::scope(|scope| {
        let (running, done) = mpsc::channel::<()>();
        scope.spawn(move || {
            work();
            drop(running);
        });
        let _end_on_panic = supervisor.halt_on_drop();
        while done.recv_timeout(PROGRESS_INTERVAL) == Err(RecvTimeoutError::Timeout) {
            listener(&so_far());
        }
    });
}
