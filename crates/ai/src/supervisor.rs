//! Counts the nodes and the time of all threads, and tells them when to stop.
//!
//! It has no thread of its own. Each searching thread asks it for a batch of nodes at a time.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use crate::budget::{Budget, Certainty};
use crate::search::Task;
use crate::timer::Timer;
use crate::{Searchable, StopHandle};

/// A thread looks at the clock at least this often, in time and in nodes.
const CHECK_TIME: Duration = Duration::from_millis(1);
const CHECK_NODES: u64 = 512;
/// The longest that work goes on although it is due to stop.
const GRACE_TIME: Duration = Duration::from_millis(10);
/// Within that time, even a search that has none looks at its moves.
const GRACE_NODES: u64 = 512;

/// The search was cut off, and the unfinished result means nothing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Halted;

/// What a thread calls each time that it looks at the clock.
pub(crate) type Tick<'a> = Option<&'a dyn Fn()>;

/// Aligned, so that its counter shares no cache line with what threads read at every node.
#[repr(align(128))]
pub(crate) struct Supervisor<'a> {
    timer: Timer,
    /// What the timer read at the start of this phase of the task.
    started: Duration,
    /// The time that the earlier phases took.
    earlier: Duration,
    budget: Budget,
    node_limit: u64,
    /// The count of nodes at which the grace ends.
    grace_nodes: u64,
    handle: &'a StopHandle,
    nodes: AtomicU64,
    halted: AtomicBool,
}

impl<'a> Supervisor<'a> {
    pub(crate) fn new<P: Searchable>(task: &'a Task<'_, P>, budget: Budget) -> Self {
        Self {
            timer: task.timer,
            started: task.timer.now(0),
            earlier: Duration::ZERO,
            budget,
            node_limit: task.limits.nodes.unwrap_or(u64::MAX),
            grace_nodes: GRACE_NODES,
            handle: &task.stop,
            nodes: AtomicU64::new(0),
            halted: AtomicBool::new(false),
        }
    }

    /// A new phase of the same task, which counts on from an earlier one.
    pub(crate) fn after(&self, nodes: u64, elapsed: Duration) -> Self {
        Self {
            started: self.timer.now(nodes),
            earlier: elapsed,
            grace_nodes: nodes + GRACE_NODES,
            nodes: nodes.into(),
            halted: false.into(),
            ..*self
        }
    }

    /// For a small job beside the search, with the same deadline and an allowance of its own.
    pub(crate) fn side_job(&self, node_limit: u64) -> Self {
        Self { node_limit, grace_nodes: node_limit, ..self.after(0, self.elapsed()) }
    }

    pub(crate) fn count(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.earlier + self.timer.now(self.nodes()).saturating_sub(self.started)
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// Whether time that is not spent now can be spent on a later move.
    pub(crate) fn saves_time(&self) -> bool {
        self.budget.saves_time_for_later() && !self.handle.is_pondering()
    }

    pub(crate) fn allows_iteration(&self, certainty: Certainty) -> bool {
        self.handle.is_pondering() || self.budget.allows_iteration(self.elapsed(), certainty)
    }

    pub(crate) fn halt_on_drop(&self) -> impl Drop {
        struct Guard<'a>(&'a AtomicBool);
        impl Drop for Guard<'_> {
            fn drop(&mut self) {
                self.0.store(true, Relaxed);
            }
        }
        Guard(&self.halted)
    }

    /// The nodes that are left, which is never 0, if work may go on at this time.
    pub(crate) fn check(&self, elapsed: Duration) -> Result<u64, Halted> {
        let nodes = self.nodes();
        let is_due = self.handle.is_stopped()
            || (!self.handle.is_pondering() && self.budget.is_spent(elapsed));
        let has_grace = nodes < self.grace_nodes && elapsed < self.earlier + GRACE_TIME;
        if nodes >= self.node_limit || self.halted.load(Relaxed) || (is_due && !has_grace) {
            return Err(Halted);
        }
        Ok(self.node_limit - nodes)
    }
}

/// One thread's count of nodes, which it hands in a batch at a time.
///
/// The batches shrink where nodes are slow, as a costly evaluation or a crowded board makes them.
pub(crate) struct NodeCounter<'a> {
    supervisor: &'a Supervisor<'a>,
    tick: Tick<'a>,
    reported: u64,
    unreported: u64,
    granted: u64,
    batch: u64,
    checked: Duration,
}

impl<'a> NodeCounter<'a> {
    pub(crate) fn new(supervisor: &'a Supervisor<'a>, tick: Tick<'a>) -> Self {
        Self {
            supervisor,
            tick,
            reported: 0,
            unreported: 0,
            granted: 0,
            batch: 1,
            checked: supervisor.earlier,
        }
    }

    #[inline(always)]
    pub(crate) fn count(&mut self) -> Result<(), Halted> {
        if self.unreported == self.granted {
            self.check()?;
        }
        self.unreported += 1;
        Ok(())
    }

    /// This thread's nodes so far.
    pub(crate) fn total(&self) -> u64 {
        self.reported + self.unreported
    }

    pub(crate) fn report(&mut self) {
        debug_assert!(self.unreported <= self.granted);
        self.supervisor.count(self.unreported);
        self.reported += self.unreported;
        self.granted -= self.unreported;
        self.unreported = 0;
    }

    /// Looks at the limits now, and takes a new batch.
    #[cold]
    pub(crate) fn check(&mut self) -> Result<(), Halted> {
        self.report();
        if let Some(tick) = self.tick {
            tick();
        }
        let elapsed = self.supervisor.elapsed();
        let taken = elapsed.saturating_sub(self.checked).as_micros().max(1);
        let fitting = (u128::from(self.batch) * CHECK_TIME.as_micros() / taken) as u64;
        (self.batch, self.checked) = (fitting.clamp(1, CHECK_NODES.min(2 * self.batch)), elapsed);
        self.granted = self.supervisor.check(elapsed)?.min(self.batch);
        Ok(())
    }
}
