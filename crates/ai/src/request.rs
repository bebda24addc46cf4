use std::fmt;

use crate::search::Task;
use crate::{Engine, Report, Searchable, Solution, StopHandle};

type Listener<'a, News> = Box<dyn FnMut(&News) + 'a>;

/// A search that is being set up. [`Engine::prepare_search`] makes one, and [`run`](Self::run) runs it.
///
/// ```
/// use ai::{Engine, Game, Limits, Report, Searchable, StopHandle};
///
/// fn top_three<P: Searchable>(engine: &mut Engine<P>, game: &Game<P>, stop: &StopHandle) {
///     let show = |report: &Report<P::Move>| println!("{:?}", report.lines());
///     engine.prepare_search(game, Limits::new()).lines(3).stop_handle(stop).on_progress(show).run();
/// }
/// ```
#[must_use = "nothing is searched until `run` is called"]
pub struct SearchRequest<'a, P: Searchable> {
    engine: &'a mut Engine<P>,
    task: Task<'a, P>,
    on_progress: Listener<'a, Report<P::Move>>,
}

impl<'a, P: Searchable> SearchRequest<'a, P> {
    pub(crate) fn new(engine: &'a mut Engine<P>, task: Task<'a, P>) -> Self {
        Self { engine, task, on_progress: Box::new(|_| ()) }
    }

    /// Finds this many best lines, each with its own score, instead of one. 0 counts as 1.
    pub fn lines(mut self, count: usize) -> Self {
        self.task.lines = count.max(1);
        self
    }

    /// Chooses among these moves only. If none of them is legal, all moves are searched.
    pub fn among(mut self, moves: impl IntoIterator<Item = P::Move>) -> Self {
        self.task.among = moves.into_iter().collect();
        self
    }

    /// Lets this handle, or a clone of it, end the search.
    pub fn stop_handle(mut self, handle: &StopHandle) -> Self {
        self.task.stop = handle.clone();
        self
    }

    /// Calls `listener` after each complete iteration, on the thread that calls `run`.
    pub fn on_progress(mut self, listener: impl FnMut(&Report<P::Move>) + 'a) -> Self {
        self.on_progress = Box::new(listener);
        self
    }

    /// Searches, and returns when all threads have ended.
    pub fn run(mut self) -> Report<P::Move> {
        self.engine.run(&self.task, &mut *self.on_progress)
    }
}

impl<P: Searchable> fmt::Debug for SearchRequest<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SearchRequest").field("task", &self.task).finish_non_exhaustive()
    }
}

/// A proof that is being set up. [`Engine::prepare_solve`] makes one, and [`run`](Self::run) runs it.
#[must_use = "nothing is solved until `run` is called"]
pub struct SolveRequest<'a, P: Searchable> {
    engine: &'a mut Engine<P>,
    task: Task<'a, P>,
    on_progress: Option<Listener<'a, Solution<P::Move>>>,
}

impl<'a, P: Searchable> SolveRequest<'a, P> {
    pub(crate) fn new(engine: &'a mut Engine<P>, task: Task<'a, P>) -> Self {
        Self { engine, task, on_progress: None }
    }

    /// Lets this handle, or a clone of it, end the work.
    pub fn stop_handle(mut self, handle: &StopHandle) -> Self {
        self.task.stop = handle.clone();
        self
    }

    /// Calls `listener` about once a second, on the thread that calls `run`.
    pub fn on_progress(mut self, listener: impl FnMut(&Solution<P::Move>) + 'a) -> Self {
        self.on_progress = Some(Box::new(listener));
        self
    }

    /// Solves, and returns when all threads have ended.
    pub fn run(mut self) -> Solution<P::Move> {
        self.engine.run_solver(&self.task, self.on_progress.as_mut().map(|it| &mut **it as _))
    }
}

impl<P: Searchable> fmt::Debug for SolveRequest<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SolveRequest").field("task", &self.task).finish_non_exhaustive()
    }
}
