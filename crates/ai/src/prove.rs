//! Proofs for games that are won or lost, with no margin.
//!
//! The prover asks whether one side, the attacker, wins by force within a budget, and raises the
//! budget until the answer is yes, or no whatever the budget. Two such noes are a draw.
//!
//! - It has none of the search's pruning. A game may leave out attacks, which can only leave the
//!   answer open, but it must offer every defence that could hold.
//! - The game sets what an attack costs, so that forcing play is followed furthest. Where it proves
//!   the shortest win, a win in the table counts only within its own budget.
//! - Below the root, a draw by rule refutes an attack. The root itself is played on from, as when
//!   nobody has claimed the draw.
//! - Every thread does all of the work, in an order of its own, and they help each other through
//!   the table.

mod node;
mod publish;
mod root;
mod store;
mod tables;

use std::sync::OnceLock;

use board_core::internal::cpu::Cpu;

pub(crate) use self::node::Prover;
use crate::budget::Budget;
use crate::search::{self, Resources, Task};
use crate::solution::{Listener, while_reporting};
use crate::supervisor::{NodeCounter, Supervisor, Tick};
use crate::{Limits, Score, Searchable, Solution};

/// An ordinary search comes first, for the move to name if nothing is proved.
const PRESEARCH_NODES: u64 = 300_000;
/// It takes at most one part in this many of a limit.
const PRESEARCH_RATIO: u32 = 10;
/// Against the clock, a short proof is tried before any waiting for endgame tables.
const POSITIONS_WITHOUT_TABLES: u32 = 10_000;
/// A win of up to this many plies is proved, though tables hold it: theirs need not be the shortest.
const SHORT_WIN: i32 = 7;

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
    let presearch = search::run(cpu, resources, &mut [], &task.with_limits(limits), &mut |_| ());

    let supervisor = Supervisor::new(task, budget).after(presearch.nodes, presearch.elapsed);
    let win_in = presearch.score().and_then(Score::win_in);
    if win_in.is_none_or(|plies| plies.abs() > SHORT_WIN)
        && let Some((outcome, line)) = tables::solution(task.game)
    {
        let (nodes, elapsed) = (supervisor.nodes(), supervisor.elapsed());
        return Solution { outcome: Some(outcome), margins: None, line, nodes, elapsed };
    }
    let without_tables = budget.deadline().map_or(0, |_| POSITIONS_WITHOUT_TABLES);
    let proof = OnceLock::new();
    let prove = |thread, tick: Tick<'_>| {
        let _end_others = supervisor.halt_on_drop();
        let mut prover = Prover::new(task.game, &resources.tt, NodeCounter::new(&supervisor, tick));
        (prover.thread, prover.without_tables) = (thread, without_tables);
        if let Ok(Some(result)) = prover.decide() {
            let _ = proof.set(result);
        }
        prover.counter.report();
    };
    let work = |tick: Tick<'_>| match &resources.pool {
        Some(pool) => drop(pool.broadcast(|context| prove(context.index(), None))),
        None => prove(0, tick),
    };
    let so_far = || Solution {
        outcome: None,
        margins: None,
        line: Vec::from_iter(presearch.best_move()),
        nodes: supervisor.nodes(),
        elapsed: supervisor.elapsed(),
    };
    while_reporting(resources, &supervisor, work, listener, so_far);

    let Some((outcome, first_move)) = proof.into_inner() else { return so_far() };
    let supervisor = supervisor.after(supervisor.nodes(), supervisor.elapsed());
    let line = match outcome.winner() {
        Some(winner) => root::winning_line(
            task.game,
            winner,
            first_move,
            without_tables,
            &resources.tt,
            &supervisor,
        ),
        None => Vec::from_iter(first_move),
    };
    let (nodes, elapsed) = (supervisor.nodes(), supervisor.elapsed());
    Solution { outcome: Some(outcome), margins: None, line, nodes, elapsed }
}
