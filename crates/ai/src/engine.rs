use std::fmt;
use std::marker::PhantomData;

use board_core::internal::cpu::{Avx2, Portable};
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::history::History;
use crate::search::{self, Resources, Task};
use crate::table::Table;
use crate::{EngineError, EngineErrorKind, Game, Limits, Options, Report, Request, Searchable};

/// Room for the deepest search in a build without optimisation.
const STACK_BYTES: usize = 8 << 20;

/// A search engine for the game `P`.
///
/// It owns its threads and its table, and remembers what it learned from one search to the next,
/// so keep it for a whole game.
pub struct Engine<P: Searchable> {
    options: Options,
    resources: Resources,
    /// Keys don't cover the rules, so what was learned under other rules must go.
    learned_rules: Option<P::Rules>,
    game: PhantomData<fn(P)>,
}

impl<P: Searchable> Engine<P> {
    /// Allocates the table and starts the threads.
    ///
    /// # Errors
    /// If an option is out of range, or the system refuses the memory or the threads.
    pub fn new(options: Options) -> Result<Self, EngineError> {
        options.check()?;
        let table = Table::new(options.hash_mb).map_err(|_| {
            let message = format!("there is no memory for a hash of {} MB", options.hash_mb);
            EngineError::new(EngineErrorKind::Resources, message)
        })?;
        let resources = Resources {
            table,
            histories: vec![History::new(P::HISTORY_SLOTS); options.threads],
            helpers: (options.threads > 1).then(|| start_pool(options.threads - 1)).transpose()?,
            pruning: options.pruning,
        };
        Ok(Self { options, resources, learned_rules: None, game: PhantomData })
    }

    /// The options that the engine was made with.
    pub fn options(&self) -> Options {
        self.options
    }

    /// Finds the best move in the game's current position.
    ///
    /// The history counts for repetition. A position that is drawn by rule is still searched.
    pub fn search(&mut self, game: &Game<P>, limits: Limits) -> Report<P::Move> {
        self.prepare(game, limits).run()
    }

    /// Sets up a search with more to it: several lines, a stop handle or progress reports.
    pub fn prepare<'a>(&'a mut self, game: &'a Game<P>, limits: Limits) -> Request<'a, P> {
        Request::new(self, Task::new(game, limits))
    }

    /// Forgets everything, as for a new game.
    pub fn clear(&mut self) {
        if self.learned_rules.take().is_some() {
            self.resources.table.clear();
            self.resources.histories.iter_mut().for_each(History::clear);
        }
    }

    pub(crate) fn run(
        &mut self,
        task: &Task<'_, P>,
        on_progress: &mut dyn FnMut(&Report<P::Move>),
    ) -> Report<P::Move> {
        let rules = Some(task.game.position().rules());
        if self.learned_rules != rules {
            self.clear();
        }
        self.learned_rules = rules;
        match Avx2::detect().filter(|_| !self.options.portable) {
            Some(cpu) => search::run(cpu, &mut self.resources, task, on_progress),
            None => search::run(Portable, &mut self.resources, task, on_progress),
        }
    }
}

fn start_pool(threads: usize) -> Result<ThreadPool, EngineError> {
    ThreadPoolBuilder::new()
        .num_threads(threads)
        .stack_size(STACK_BYTES)
        .thread_name(|index| format!("search-{index}"))
        .build()
        .map_err(|error| {
            let message = format!("can't start {threads} more threads: {error}");
            EngineError::new(EngineErrorKind::Resources, message)
        })
}

impl<P: Searchable> fmt::Debug for Engine<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("options", &self.options).finish_non_exhaustive()
    }
}
