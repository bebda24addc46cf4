//! Lazy SMP: every thread searches the same root, and they help each other through the table.

mod deepening;
mod node;
mod picker;
mod pruning;
mod quiescence;
mod reduction;
mod repetition;
mod root;
mod singular;
mod static_score;
mod variation;
mod worker;

use board_core::internal::cpu::Cpu;
use engine_kit::search::SearchState;
use rayon::ThreadPool;

use self::deepening::Iteration;
use self::worker::{Shared, Worker};
use crate::budget::Budget;
use crate::history::History;
use crate::supervisor::Supervisor;
use crate::transposition::TranspositionTable;
use crate::{Game, Limits, Report, Searchable, StopHandle};

/// What an engine keeps between searches.
pub(crate) struct Resources {
    pub(crate) tt: TranspositionTable,
    /// One for each thread, the caller's first.
    pub(crate) histories: Vec<History>,
    /// As many threads as `histories`, unless that is one.
    pub(crate) pool: Option<ThreadPool>,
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
}

impl<'a, P: Searchable> Task<'a, P> {
    pub(crate) fn new(game: &'a Game<P>, limits: Limits) -> Self {
        Self { game, limits, lines: 1, among: Vec::new(), stop: StopHandle::new() }
    }
}

pub(crate) fn run<P: Searchable, C: Cpu>(
    cpu: C,
    resources: &mut Resources,
    task: &Task<'_, P>,
    on_progress: &mut dyn FnMut(&Report<P::Move>),
) -> Report<P::Move> {
    resources.tt.age();
    let plies_left = P::State::new(task.game.position(), cpu).moves_left();
    let supervisor =
        Supervisor::new(&task.limits, Budget::new(&task.limits, plies_left), &task.stop);
    let shared = Shared {
        task,
        tt: &resources.tt,
        supervisor: &supervisor,
        earlier_keys: repetition::earlier_keys(task.game, cpu),
        pruning: resources.pruning,
        endgame_tables: resources.endgame_tables,
    };
    let (own_history, other_histories) = resources.histories.split_at_mut(1);
    let mut helped: Vec<_> = other_histories.iter().map(|_| Iteration::default()).collect();
    let mut lead = || {
        // Also on a panic in a game or a listener, or the helpers would search for ever.
        let _end_helpers = supervisor.halt_on_drop();
        Worker::new(cpu, &shared, &mut own_history[0]).deepen(Some(on_progress))
    };
    let own = match &resources.pool {
        None => lead(),
        Some(pool) => pool.in_place_scope(|scope| {
            for (history, iteration) in other_histories.iter_mut().zip(&mut helped) {
                scope.spawn(|_| *iteration = Worker::new(cpu, &shared, history).deepen(None));
            }
            lead()
        }),
    };
    helped.into_iter().fold(own, Iteration::or_better).report(task.game.position(), &supervisor)
}
