//! Sharing a position's younger moves between threads.
//!
//! A node shares them only after the eldest has failed to cut off. Each split point has a flag and a
//! link to the one above. A cut-off sets the flag, and all work below it unwinds without storing
//! anything. A waiting `join` runs other jobs on the same stack, so a job's state lives in its
//! [`Job`], never in its thread.

use std::iter;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use board_core::internal::cpu::Cpu;

use super::node::{Best, Child, Solver};
use crate::Searchable;
use crate::supervisor::{Halted, Supervisor, Tick};

/// Nodes between two looks at the clock.
const CHECK_INTERVAL: u64 = 8192;

/// A position whose moves several threads are trying.
struct SplitPoint<'a> {
    next_move: AtomicUsize,
    /// Set once a move has cut off, which makes all other work below this point useless.
    settled: AtomicBool,
    above: Option<&'a SplitPoint<'a>>,
}

/// One thread's way down from the root, or from a split point.
pub(super) struct Job<'a> {
    /// Not yet handed to the supervisor.
    pub(super) nodes: u64,
    /// When it has that many, it looks at the limits.
    granted: u64,
    below: Option<&'a SplitPoint<'a>>,
    tick: Tick<'a>,
}

impl<'a> Job<'a> {
    pub(super) fn new(tick: Tick<'a>) -> Self {
        Self { nodes: 0, granted: 0, below: None, tick }
    }

    /// Counts a node, unless the job has become useless or has to stop.
    #[inline(always)]
    pub(super) fn visit(&mut self, supervisor: &Supervisor<'_>) -> Result<(), Halted> {
        self.nodes += 1;
        if self.nodes >= self.granted {
            self.check(supervisor)?;
        }
        let mut points = iter::successors(self.below, |point| point.above);
        if points.any(|point| point.settled.load(Relaxed)) { Err(Halted) } else { Ok(()) }
    }

    #[cold]
    fn check(&mut self, supervisor: &Supervisor<'_>) -> Result<(), Halted> {
        self.report(supervisor);
        if let Some(tick) = self.tick {
            tick();
        }
        self.granted = supervisor.check(supervisor.elapsed())?.min(CHECK_INTERVAL);
        Ok(())
    }

    pub(super) fn report(&mut self, supervisor: &Supervisor<'_>) {
        supervisor.count(std::mem::take(&mut self.nodes));
    }
}

impl<P: Searchable, C: Cpu> Solver<'_, P, C> {
    /// The best of `children`, which are in order, or any one that is above `alpha`.
    pub(super) fn split(
        &self,
        children: &[Child<P>],
        alpha: i32,
        job: &Job<'_>,
    ) -> Result<Best, Halted> {
        let point = SplitPoint { next_move: 0.into(), settled: false.into(), above: job.below };
        self.share(&point, children, alpha, self.threads.min(children.len()))
    }

    /// Offers the point to `jobs` threads. A job that nobody steals finds the moves all taken.
    fn share(
        &self,
        point: &SplitPoint<'_>,
        children: &[Child<P>],
        alpha: i32,
        jobs: usize,
    ) -> Result<Best, Halted> {
        if jobs == 1 {
            let mut job = Job { granted: CHECK_INTERVAL, below: Some(point), ..Job::new(None) };
            let result = self.take_moves(point, children, alpha, &mut job);
            job.report(self.supervisor);
            return result;
        }
        let share = |jobs| move || self.share(point, children, alpha, jobs);
        match rayon::join(share(jobs / 2), share(jobs - jobs / 2)) {
            // A cut-off is a proof by itself, whatever became of the other moves.
            (Ok(best), _) | (_, Ok(best)) if best.margin > alpha => Ok(best),
            (one, other) => Ok(one?.max(other?)),
        }
    }

    fn take_moves(
        &self,
        point: &SplitPoint<'_>,
        children: &[Child<P>],
        alpha: i32,
        job: &mut Job<'_>,
    ) -> Result<Best, Halted> {
        let mut best = Best { margin: -Self::MAX_MARGIN, tag: 0 };
        while let Some(child) = children.get(point.next_move.fetch_add(1, Relaxed)) {
            best = best.max(self.test_child(child, alpha, job)?);
            if best.margin > alpha {
                point.settled.store(true, Relaxed);
                break;
            }
        }
        Ok(best)
    }
}
