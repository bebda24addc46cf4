//! What the solvers answer, and how they report on the way.

use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::sync::mpsc::{self, RecvTimeoutError};

use std::time::Duration;

use crate::Outcome;
use crate::search::Resources;
use crate::supervisor::{Supervisor, Tick};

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

    /// The best move, and after a complete solution the play that follows, to the end of the game.
    /// A draw with no margin has only its first move.
    ///
    /// A win need not be the shortest, unless the game asks for that. A limit that comes just
    /// after the proof can cut the line short.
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

/// Runs `work` on the engine's threads, and meanwhile tells any listener of the solution so far.
///
/// With no pool there is no thread to wait on, so the work itself has to call the tick it is given.
pub(crate) fn while_reporting<M>(
    resources: &Resources,
    supervisor: &Supervisor<'_>,
    work: impl FnOnce(Tick<'_>) + Send,
    listener: Option<Listener<'_, M>>,
    so_far: impl Fn() -> Solution<M>,
) {
    let Some(listener) = listener else { return resources.on_all_threads(|| work(None)) };
    let Some(pool) = &resources.pool else {
        let reporter = RefCell::new((listener, supervisor.elapsed()));
        return work(Some(&|| {
            let (listener, reported) = &mut *reporter.borrow_mut();
            if supervisor.elapsed() >= *reported + PROGRESS_INTERVAL {
                *reported = supervisor.elapsed();
                listener(&so_far());
            }
        }));
    };
    pool.in_place_scope(|scope| {
        let (running, done) = mpsc::channel::<()>();
        scope.spawn(move |_| {
            work(None);
            drop(running);
        });
        let _end_on_panic = supervisor.halt_on_drop();
        while done.recv_timeout(PROGRESS_INTERVAL) == Err(RecvTimeoutError::Timeout) {
            listener(&so_far());
        }
    });
}
