//! Counts the nodes and the time of all threads, and tells them when to stop.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::budget::Budget;
use crate::{Limits, StopHandle};

/// Nodes between two looks at the clock: well under a millisecond.
const CHECK_INTERVAL: u64 = 512;

/// The search was cut off, and the unfinished result means nothing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Halted;

/// Aligned, so that its counter shares no cache line with what threads read at every node.
#[repr(align(128))]
pub(crate) struct Supervisor<'a> {
    started: Instant,
    budget: Budget,
    node_limit: u64,
    handle: &'a StopHandle,
    nodes: AtomicU64,
    halted: AtomicBool,
}

impl<'a> Supervisor<'a> {
    pub(crate) fn new(limits: &Limits, budget: Budget, handle: &'a StopHandle) -> Self {
        Self {
            started: Instant::now(),
            budget,
            node_limit: limits.nodes.unwrap_or(u64::MAX),
            handle,
            nodes: AtomicU64::new(0),
            halted: AtomicBool::new(false),
        }
    }

    /// Counts on from an earlier phase of the same task.
    pub(crate) fn after(self, nodes: u64, elapsed: Duration) -> Self {
        let started = self.started.checked_sub(elapsed).unwrap_or(self.started);
        Self { started, nodes: nodes.into(), ..self }
    }

    pub(crate) fn count(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// Whether time that is not spent now can be spent on a later move.
    pub(crate) fn saves_time(&self) -> bool {
        self.budget.saves_time_for_later() && !self.handle.is_pondering()
    }

    pub(crate) fn allows_iteration(&self, stable_iterations: usize) -> bool {
        self.handle.is_pondering()
            || self.budget.allows_iteration(self.elapsed(), stable_iterations)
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

    /// How many more nodes a thread may visit before it asks again.
    pub(crate) fn grant(&self) -> Result<u64, Halted> {
        let nodes_left = self.node_limit.saturating_sub(self.nodes());
        let out_of_time = !self.handle.is_pondering() && self.budget.is_spent(self.elapsed());
        if nodes_left == 0 || out_of_time || self.halted.load(Relaxed) || self.handle.is_stopped() {
            return Err(Halted);
        }
        Ok(nodes_left.min(CHECK_INTERVAL))
    }
}

/// One thread's count of nodes, which it hands in a batch at a time.
pub(crate) struct NodeCounter<'a> {
    supervisor: &'a Supervisor<'a>,
    unreported: u64,
    granted: u64,
}

impl<'a> NodeCounter<'a> {
    /// The first batch is granted unasked, so that even a search with no time looks at its moves.
    pub(crate) fn new(supervisor: &'a Supervisor<'a>) -> Self {
        Self { supervisor, unreported: 0, granted: supervisor.node_limit.min(CHECK_INTERVAL) }
    }

    #[inline(always)]
    pub(crate) fn count(&mut self) -> Result<(), Halted> {
        if self.unreported == self.granted {
            self.renew()?;
        }
        self.unreported += 1;
        Ok(())
    }

    pub(crate) fn report(&mut self) {
        self.supervisor.count(self.unreported);
        self.granted -= self.unreported;
        self.unreported = 0;
    }

    #[cold]
    fn renew(&mut self) -> Result<(), Halted> {
        self.report();
        self.granted = self.supervisor.grant()?;
        Ok(())
    }
}
