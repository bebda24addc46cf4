//! Sharing a position's younger moves between threads.

use std::iter;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use board_core::internal::cpu::Cpu;

use super::node::{Best, Child, Solver};
use crate::Searchable;
use crate::supervisor::{Halted, Supervisor};

/// Nodes between two looks at the clock.
const CHECK_INTERVAL: u64 = 8192;

/// A position whose moves several threads are trying.
struct SplitPoint<'a> {
    next_move: AtomicUsize,
    /// Set once a move has cut off, which makes all other work below this point useless.
    settled: AtomicBool,
    above: Option<&'a SplitPoint<'a>>,
}

/// One job's way down the tree. It lives on that job's stack, never in its thread.
#[derive(Default)]
pub(super) struct Job<'a> {
    /// Not yet handed to the supervisor.
    pub(super) nodes: u64,
    below: Option<&'a SplitPoint<'a>>,
}

impl Job<'_> {
    /// Counts a node, unless the job has become useless or has to stop.
    #[inline(always)]
    pub(super) fn visit(&mut self, supervisor: &Supervisor<'_>) -> Result<(), Halted> {
        self.nodes += 1;
        if self.nodes >= CHECK_INTERVAL {
            self.report(supervisor);
            supervisor.grant()?;
        }
        let mut points = iter::successors(self.below, |point| point.above);
        if points.any(|point| point.settled.load(Relaxed)) { Err(Halted) } else { Ok(()) }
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
            let mut job = Job { nodes: 0, below: Some(point) };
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
