use std::fmt;
use std::sync::{Mutex, PoisonError};

use board_core::internal::cpu::{Avx2, Cpu, Portable};
use engine_kit::search::{Endgame, Techniques};
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::evaluator::BoxedEvaluator;
use crate::history::History;
use crate::search::{self, Resources, Task};
use crate::solution::Listener;
use crate::transposition::TranspositionTable;
use crate::{
    EngineError, EngineErrorKind, Game, Limits, Options, Report, SearchRequest, Searchable,
};
use crate::{Evaluator, Solution, SolveRequest, prove, solve};

/// Room for the deepest search in a build without optimisation.
const STACK_BYTES: usize = 8 << 20;
const MATE_HASH_MB: usize = 1;

/// A search engine for the game `P`.
///
/// It owns its threads and its table, and remembers what it learned from one search to the next,
/// so keep it for a whole game.
pub struct Engine<P: Searchable> {
    options: Options,
    resources: Resources,
    /// One for each thread, or none. The lock is never taken: it only keeps the engine `Sync`.
    evaluators: Mutex<Vec<BoxedEvaluator<P>>>,
    /// The rules under which the tables were filled, and whether by an evaluator. Keys cover neither.
    learned_under: Option<(P::Rules, bool)>,
}

impl<P: Searchable> Engine<P> {
    /// Allocates the table and starts the threads.
    ///
    /// # Errors
    /// If an option is out of range, or the system refuses the memory or the threads.
    pub fn new(options: Options) -> Result<Self, EngineError> {
        options.check()?;
        let allocate = |megabytes| {
            TranspositionTable::new(megabytes).map_err(|_| {
                let message = format!("there is no memory for a hash of {} MB", options.hash_mb);
                EngineError::new(EngineErrorKind::Resources, message)
            })
        };
        let proves_mates =
            P::TUNING.techniques.contains(Techniques::SHORT_MATES) && options.pruning;
        let resources = Resources {
            tt: allocate(options.hash_mb)?,
            mate_tt: proves_mates.then(|| allocate(MATE_HASH_MB)).transpose()?,
            histories: vec![History::new::<P>(); options.threads],
            pool: (options.threads > 1).then(|| start_pool(options.threads)).transpose()?,
            tuning: P::TUNING,
            pruning: options.pruning,
            endgame_tables: options.endgame_tables,
        };
        Ok(Self { options, resources, evaluators: Mutex::default(), learned_under: None })
    }

    /// Searches by this evaluation from now on, in place of the game's, and forgets all scores.
    ///
    /// ```
    /// use ai::{Engine, Searchable};
    ///
    /// fn prefer_mobility<P: Searchable>(engine: &mut Engine<P>) {
    ///     engine.set_evaluator(|position: &P| position.count_moves() as i32);
    /// }
    /// ```
    ///
    /// The search keeps the game's order of moves, its captures and threats past the horizon, its
    /// draws by rule, and the wins and draws that it knows for certain. It drops whatever was fitted
    /// to the game's own evaluation: pruning by margins, null moves, corrections of the score, and
    /// the switch to an endgame solver. So it is less deep in the same time. A finished game scores
    /// as a win, a draw or a loss, whatever its margin.
    ///
    /// [`solve`](Self::solve) proves results, and has no use for an evaluator.
    pub fn set_evaluator(&mut self, evaluator: impl Evaluator<P> + Clone + 'static) {
        let clone = |_| Box::new(evaluator.clone()) as BoxedEvaluator<P>;
        self.evaluators = Mutex::new((0..self.options.threads).map(clone).collect());
        self.clear();
    }

    /// Searches with these numbers from now on. Of the techniques, only the game's own can be on.
    #[cfg(feature = "training")]
    #[doc(hidden)]
    pub fn set_tuning(&mut self, tuning: engine_kit::search::Tuning) {
        self.resources.tuning = tuning;
    }

    /// The options that the engine was made with.
    pub fn options(&self) -> Options {
        self.options
    }

    /// Finds the best move in the game's current position.
    ///
    /// The history counts for repetition. A position that is drawn by rule is still searched, and
    /// only [`Game::play_on`] then takes the move.
    pub fn search(&mut self, game: &Game<P>, limits: Limits) -> Report<P::Move> {
        self.prepare_search(game, limits).run()
    }

    /// Sets up a search with more to it: several lines, a stop handle or progress reports.
    pub fn prepare_search<'a>(
        &'a mut self,
        game: &'a Game<P>,
        limits: Limits,
    ) -> SearchRequest<'a, P> {
        let task = Task::new(game, limits, self.options.timer);
        SearchRequest::new(self, task)
    }

    /// Proves the result of the current position with perfect play. If a limit of time or nodes
    /// comes first, the solution is incomplete. A limit of depth has no effect.
    ///
    /// A win has to come before the move limit, and without any position of the game standing for
    /// the third time. A position that is itself drawn by rule is played on from, as when nobody
    /// claims the draw. Where play can go on for long, a draw may never be proved.
    pub fn solve(&mut self, game: &Game<P>, limits: Limits) -> Solution<P::Move> {
        self.prepare_solve(game, limits).run()
    }

    /// Sets up a proof with more to it: a stop handle or progress reports.
    pub fn prepare_solve<'a>(
        &'a mut self,
        game: &'a Game<P>,
        limits: Limits,
    ) -> SolveRequest<'a, P> {
        let task = Task::new(game, limits, self.options.timer);
        SolveRequest::new(self, task)
    }

    /// Forgets everything, as for a new game. An evaluator stays.
    pub fn clear(&mut self) {
        if self.learned_under.take().is_some() {
            self.resources.tt.clear();
            if let Some(mate_tt) = &mut self.resources.mate_tt {
                mate_tt.clear();
            }
            for history in &mut self.resources.histories {
                history.clear();
            }
        }
    }

    pub(crate) fn run(
        &mut self,
        task: &Task<'_, P>,
        on_progress: &mut dyn FnMut(&Report<P::Move>),
    ) -> Report<P::Move> {
        let has_evaluator = !unlocked(&mut self.evaluators).is_empty();
        match self.get_ready(task, has_evaluator) {
            Some(cpu) => self.run_on(cpu, task, on_progress),
            None => self.run_on(Portable, task, on_progress),
        }
    }

    fn run_on<C: Cpu>(
        &mut self,
        cpu: C,
        task: &Task<'_, P>,
        on_progress: &mut dyn FnMut(&Report<P::Move>),
    ) -> Report<P::Move> {
        let evaluators = unlocked(&mut self.evaluators);
        match P::Endgame::new(cpu).filter(|_| evaluators.is_empty()) {
            Some(rules) if solve::is_within_reach::<P, C>(rules, &self.resources, task) => {
                solve::run_as_search(cpu, rules, &mut self.resources, task, on_progress)
            }
            _ => search::run(cpu, &mut self.resources, evaluators, task, on_progress),
        }
    }

    pub(crate) fn run_solver(
        &mut self,
        task: &Task<'_, P>,
        listener: Option<Listener<'_, P::Move>>,
    ) -> Solution<P::Move> {
        match self.get_ready(task, false) {
            Some(cpu) => self.solve_on(cpu, task, listener),
            None => self.solve_on(Portable, task, listener),
        }
    }

    fn solve_on<C: Cpu>(
        &mut self,
        cpu: C,
        task: &Task<'_, P>,
        listener: Option<Listener<'_, P::Move>>,
    ) -> Solution<P::Move> {
        match P::Endgame::new(cpu) {
            Some(rules) => solve::run(cpu, rules, &mut self.resources, task, listener),
            None => prove::run(cpu, &mut self.resources, task, listener),
        }
    }

    /// Drops what doesn't hold for this task, and chooses the CPU features.
    fn get_ready(&mut self, task: &Task<'_, P>, has_evaluator: bool) -> Option<Avx2> {
        let conditions = Some((task.game.position().rules(), has_evaluator));
        if self.learned_under != conditions {
            self.clear();
        }
        self.learned_under = conditions;
        Avx2::detect().filter(|_| !self.options.portable)
    }
}

fn unlocked<T>(mutex: &mut Mutex<T>) -> &mut T {
    mutex.get_mut().unwrap_or_else(PoisonError::into_inner)
}

fn start_pool(threads: usize) -> Result<ThreadPool, EngineError> {
    ThreadPoolBuilder::new()
        .num_threads(threads)
        .stack_size(STACK_BYTES)
        .thread_name(|index| format!("search-{index}"))
        .build()
        .map_err(|error| {
            let message = format!("can't start {threads} threads: {error}");
            EngineError::new(EngineErrorKind::Resources, message)
        })
}

impl<P: Searchable> fmt::Debug for Engine<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("options", &self.options).finish_non_exhaustive()
    }
}
