//! The selective search: iterative deepening over a principal variation search, on several threads.
//!
//! - One search serves every game. A game implements `SearchState`, a walk with `push` and `pop`
//!   for each thread, and names its `Techniques`. Each is a step of the node behind its own flag; a
//!   game that leaves one off pays nothing for it, and searches the same tree as without it.
//! - Lazy SMP: every thread searches the same root, and they share only the table and a count of
//!   nodes. The caller's thread leads. It is plain, because voting by depth, putting off moves that
//!   another thread is searching and keeping helpers a ply ahead each gained nothing in matches.
//! - A search allocates while it sets up and between iterations, never for a node.
//! - A halted search unwinds through `Result`, so no unfinished score is stored.
//! - One thread with a limit of depth or nodes is deterministic. So such a search waits for a
//!   game's endgame tables, where one against the clock does without them until they are ready.
//! - Scores are estimates. Once the depth covers the rest of the game, pruning is off and the score
//!   is exact. With pruning off throughout it equals plain negamax, which is how it is tested.

mod deepening;
mod evaluation;
mod learning;
mod mating_line;
mod moves;
mod node;
mod picker;
mod probcut;
mod pruning;
mod quiescence;
mod reduction;
mod repetition;
mod root;
mod short_mates;
mod singular;
mod static_score;
mod variation;
mod worker;

use board_core::internal::cpu::Cpu;
use engine_kit::search::{SearchState, Tuning};
use rayon::ThreadPool;

use self::deepening::Iteration;
use self::worker::{Shared, Worker};
use crate::budget::Budget;
use crate::evaluator::BoxedEvaluator;
use crate::history::History;
use crate::supervisor::Supervisor;
use crate::timer::Timer;
use crate::transposition::TranspositionTable;
use crate::{Game, Limits, Report, Searchable, StopHandle};

/// What an engine keeps between searches.
pub(crate) struct Resources {
    pub(crate) tt: TranspositionTable,
    /// For proofs of short mates, which would otherwise push the search's entries out.
    pub(crate) mate_tt: Option<TranspositionTable>,
    /// One for each thread, the caller's first.
    pub(crate) histories: Vec<History>,
    /// As many threads as `histories`, unless that is one.
    pub(crate) pool: Option<ThreadPool>,
    /// The game's, unless training has changed it.
    pub(crate) tuning: Tuning,
    pub(crate) pruning: bool,
    pub(crate) endgame_tables: bool,
}

impl Resources {
    pub(crate) fn threads(&self) -> usize {
        self.histories.len()
    }

    /// Runs `work` where `rayon::join` reaches this engine's threads and no others.
    pub(crate) fn on_all_threads<R: Send>(&self, work: impl FnOnce() -> R + Send) -> R {
        match &self.pool {
            Some(pool) => pool.install(work),
            None => work(),
        }
    }
}

/// What one search is asked to do.
#[derive(Debug)]
pub(crate) struct Task<'a, P: Searchable> {
    pub(crate) game: &'a Game<P>,
    pub(crate) limits: Limits,
    pub(crate) lines: usize,
    pub(crate) among: Vec<P::Move>,
    pub(crate) stop: StopHandle,
    pub(crate) timer: Timer,
}

impl<'a, P: Searchable> Task<'a, P> {
    pub(crate) fn new(game: &'a Game<P>, limits: Limits, timer: Timer) -> Self {
        Self { game, limits, lines: 1, among: Vec::new(), stop: StopHandle::new(), timer }
    }

    /// A search for the one best line of the same game, which the same handle stops.
    pub(crate) fn with_limits(&self, limits: Limits) -> Self {
        Self { stop: self.stop.clone(), ..Self::new(self.game, limits, self.timer) }
    }
}

/// `evaluators` has one for each thread, or is empty.
pub(crate) fn run<P: Searchable, C: Cpu>(
    cpu: C,
    resources: &mut Resources,
    evaluators: &mut [BoxedEvaluator<P>],
    task: &Task<'_, P>,
    on_progress: &mut dyn FnMut(&Report<P::Move>),
) -> Report<P::Move> {
    resources.tt.age();
    let plies_left = P::State::new(task.game.position(), cpu).moves_left();
    let supervisor = Supervisor::new(task, Budget::new(&task.limits, plies_left));
    let shared = Shared {
        task,
        tt: &resources.tt,
        mate_tt: resources.mate_tt.as_ref(),
        supervisor: &supervisor,
        earlier_keys: &repetition::earlier_keys(task.game, cpu),
        tuning: resources.tuning,
        pruning: resources.pruning,
        endgame_tables: resources.endgame_tables,
    };
    let (own_history, other_histories) = resources.histories.split_at_mut(1);
    let mut helped: Vec<_> = other_histories.iter().map(|_| Iteration::default()).collect();
    let mut evaluators = evaluators.iter_mut();
    let own_evaluator = evaluators.next();
    let lead = || {
        // Also on a panic in a game or a listener, or the helpers would search for ever.
        let _end_helpers = supervisor.halt_on_drop();
        Worker::new(cpu, &shared, &mut own_history[0], own_evaluator).deepen(Some(on_progress))
    };
    let own = match &resources.pool {
        None => lead(),
        Some(pool) => pool.in_place_scope(|scope| {
            for (history, iteration) in other_histories.iter_mut().zip(&mut helped) {
                let evaluator = evaluators.next();
                scope.spawn(|_| {
                    *iteration = Worker::new(cpu, &shared, history, evaluator).deepen(None);
                });
            }
            lead()
        }),
    };
    helped.into_iter().fold(own, Iteration::or_better).report(task.game.position(), &supervisor)
}
