//! Proofs for games that are won or lost, with no margin.
//!
//! The prover asks whether one side, the attacker, wins by force within a budget, and raises the
//! budget until the answer is yes, or no whatever the budget. Two such noes are a draw. Every thread
//! does all of that, in an order of its own, and they help each other through the table.

mod node;
mod root;

use std::sync::OnceLock;

use board_core::internal::cpu::Cpu;

use self::node::Prover;
use crate::budget::Budget;
use crate::search::{self, Resources, Task};
use crate::solution::{Listener, while_reporting};
use crate::supervisor::Supervisor;
use crate::{Limits, Searchable, Solution};

/// An ordinary search comes first, for the move to name if nothing is proved.
const PRESEARCH_NODES: u64 = 300_000;
/// It takes at most one part in this many of a limit.
const PRESEARCH_RATIO: u32 = 10;

/// Proves the task's position, as far as its limits allow.
pub(crate) fn run<P: Searchable, C: Cpu>(
    cpu: C,
    resources: &mut Resources,
    task: &Task<'_, P>,
    listener: Option<Listener<'_, P::Move>>,
) -> Solution<P::Move> {
    let budget = Budget::new(&task.limits, None);
    let share = task.limits.nodes.map_or(u64::MAX, |nodes| nodes / u64::from(PRESEARCH_RATIO));
    let mut limits = Limits::new().nodes(share.min(PRESEARCH_NODES));
    limits.time = budget.deadline().map(|time| time / PRESEARCH_RATIO);
    let presearch_task = Task { stop: task.stop.clone(), ..Task::new(task.game, limits) };
    let presearch = search::run(cpu, resources, &presearch_task, &mut |_| ());

    let supervisor =
        Supervisor::new(&task.limits, budget, &task.stop).after(presearch.nodes, presearch.elapsed);
    let position = task.game.position();
    let proof = OnceLock::new();
    let prove = |thread| {
        let _end_others = supervisor.halt_on_drop();
        let mut prover = Prover::new(position, &resources.tt, &supervisor, thread);
        if let Ok(Some(result)) = prover.decide() {
            let _ = proof.set(result);
        }
        prover.counter.report();
    };
    let work = || match &resources.pool {
        Some(pool) => drop(pool.broadcast(|context| prove(context.index()))),
        None => prove(0),
    };
    let so_far = || Solution {
        outcome: None,
        margins: None,
        line: Vec::from_iter(presearch.best_move()),
        nodes: supervisor.nodes(),
        elapsed: supervisor.elapsed(),
    };
    while_reporting(&supervisor, work, listener, so_far);

    let Some((outcome, first_move)) = proof.into_inner() else { return so_far() };
    let supervisor = Supervisor::new(&task.limits, budget, &task.stop)
        .after(supervisor.nodes(), supervisor.elapsed());
    let line = Prover::new(position, &resources.tt, &supervisor, 0).line(outcome, first_move);
    let (nodes, elapsed) = (supervisor.nodes(), supervisor.elapsed());
    Solution { outcome: Some(outcome), margins: None, line, nodes, elapsed }
}
