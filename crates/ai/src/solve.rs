//! Exact solving: null-window alpha-beta whose nodes split over the threads.
//!
//! It proves the margin of a game that always ends. The game supplies an `Endgame`: its moves by
//! value, their costs, an estimate, a quick ceiling, and its own code for the last few moves.
//!
//! A short ordinary search comes first. It guesses the margin, and leaves good moves in the table.
//! Null-window tests then close in on the margin, at rising selectivity. An ordinary search turns to
//! the solver by itself when the game's estimate of the first level's work fits the limits.

mod node;
mod order;
mod proofs;
mod root;
mod selectivity;
mod split;

use std::time::Duration;

use board_core::internal::cpu::Cpu;
use engine_kit::search::Endgame;
use engine_kit::search::score::UNIT;

use self::node::Solver;
use self::root::Root;
use self::selectivity::Level;
use crate::budget::{Budget, Certainty};
use crate::search::{self, Resources, Task};
use crate::solution::{Listener, PROGRESS_INTERVAL, while_reporting};
use crate::supervisor::{Supervisor, Tick};
use crate::{Limits, Line, Report, Score, Searchable, Solution};

/// The first search gets one node for this many that the first level is expected to take.
const PRESEARCH_RATIO: u64 = 6;
/// However hard the position, a longer first search would guess little better.
const MAX_PRESEARCH_NODES: u64 = 200_000_000;
/// A cautious speed for one thread, by which time is turned into nodes.
const NODES_A_SECOND: f64 = 12e6;
/// A search with no limit of time solves what takes about this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// Solves the task's position, as far as its limits allow.
pub(crate) fn run<P: Searchable, C: Cpu>(
    cpu: C,
    rules: P::Endgame<C>,
    resources: &mut Resources,
    task: &Task<'_, P>,
    mut listener: Option<Listener<'_, P::Move>>,
) -> Solution<P::Move> {
    let limit = Solver::<P, C>::MAX_MARGIN;
    let presearch = presearch(cpu, rules, resources, task, &mut |report| {
        if let Some(listener) = listener.as_mut().filter(|_| report.elapsed >= PROGRESS_INTERVAL) {
            let (line, margins) = (Vec::from_iter(report.best_move()), Some(-limit..=limit));
            let (nodes, elapsed) = (report.nodes, report.elapsed);
            listener(&Solution { outcome: None, margins, line, nodes, elapsed });
        }
    });
    let supervisor = supervise(rules, task, &presearch);
    let solver = Solver::new(cpu, rules, resources, &supervisor);
    let root = Root::new(&solver, task.game.position(), &presearch);
    let mut line = Vec::new();
    let work = |tick: Tick<'_>| {
        let mut levels = Level::rising(rules.moves_left(task.game.position()), true);
        // If it is halted, the root keeps what has been proved.
        let _ = levels.try_for_each(|level| root.narrow(level, tick));
        line = root.line();
    };
    while_reporting(resources, &supervisor, work, listener, || root.solution());
    Solution { line, ..root.solution() }
}

/// Whether an ordinary search had better solve its position.
pub(crate) fn is_within_reach<P: Searchable, C: Cpu>(
    rules: P::Endgame<C>,
    resources: &Resources,
    task: &Task<'_, P>,
) -> bool {
    let position = task.game.position();
    let (moves_left, effort) = (rules.moves_left(position), rules.selective_effort(position));
    let time = Budget::new(&task.limits, Some(moves_left)).deadline().unwrap_or(PATIENCE);
    let affordable = time.as_secs_f64() * NODES_A_SECOND * resources.threads() as f64;
    let wants_one_best_line = task.lines == 1 && task.among.is_empty() && resources.pruning;
    wants_one_best_line
        && position.outcome().is_none()
        && task.limits.depth.is_none_or(|depth| depth >= moves_left)
        && effort <= task.limits.nodes.unwrap_or(u64::MAX).min(affordable as u64)
}

/// Solves in place of an ordinary search. If time runs out, the last level's result stands.
pub(crate) fn run_as_search<P: Searchable, C: Cpu>(
    cpu: C,
    rules: P::Endgame<C>,
    resources: &mut Resources,
    task: &Task<'_, P>,
    on_progress: &mut dyn FnMut(&Report<P::Move>),
) -> Report<P::Move> {
    let position = task.game.position();
    let mut report = presearch(cpu, rules, resources, task, on_progress);
    let supervisor = supervise(rules, task, &report);
    let solver = Solver::new(cpu, rules, resources, &supervisor);
    let root = Root::new(&solver, position, &report);
    let moves_left = rules.moves_left(position);
    for level in Level::rising(moves_left, false) {
        let (narrowed, moves) =
            resources.on_all_threads(|| (root.narrow(level, None), root.line()));
        (report.nodes, report.elapsed) = (supervisor.nodes(), supervisor.elapsed());
        let (score, depth) = match (root.solution().margin(), root.likely_margin()) {
            // The line is cut short if time ran out just after the proof.
            (Some(margin), _) => {
                let plies = root.ends_game(&moves).then_some(moves.len() as u32);
                (Score::of_margin(margin, plies), moves_left)
            }
            (None, Some(margin)) => (Score::new(margin * UNIT, None), moves_left - 1),
            (None, None) => (report.score().unwrap_or(Score::new(0, None)), report.depth),
        };
        if moves.first().copied() != report.best_move() || root.likely_margin().is_some() {
            (report.lines, report.depth) = (vec![Line { score, moves }], depth);
        }
        if narrowed.is_err() {
            break;
        }
        on_progress(&report);
        if !supervisor.allows_iteration(Certainty::SURE) {
            break;
        }
    }
    report
}

fn presearch<P: Searchable, C: Cpu>(
    cpu: C,
    rules: P::Endgame<C>,
    resources: &mut Resources,
    task: &Task<'_, P>,
    on_progress: &mut dyn FnMut(&Report<P::Move>),
) -> Report<P::Move> {
    let position = task.game.position();
    let share = (rules.selective_effort(position) / PRESEARCH_RATIO).clamp(1, MAX_PRESEARCH_NODES);
    let nodes = Some(task.limits.nodes.map_or(share, |nodes| nodes.min(share)));
    // One ply short of the end, since the last iteration would be a slow exact search.
    let depth = Some(rules.moves_left(position).saturating_sub(1));
    let limits = Limits { nodes, depth, ..task.limits };
    search::run(cpu, resources, &mut [], &task.with_limits(limits), on_progress)
}

fn supervise<'a, P: Searchable, C: Cpu>(
    rules: P::Endgame<C>,
    task: &'a Task<'_, P>,
    presearch: &Report<P::Move>,
) -> Supervisor<'a> {
    let budget = Budget::new(&task.limits, Some(rules.moves_left(task.game.position())));
    Supervisor::new(task, budget).after(presearch.nodes, presearch.elapsed)
}
