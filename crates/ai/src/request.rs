use std::fmt;

use crate::search::Task;
use crate::{Engine, Report, Searchable, StopHandle};

type Listener<'a, M> = Box<dyn FnMut(&Report<M>) + 'a>;

/// A search that is being set up. [`Engine::prepare`] makes one, and [`run`](Self::run) runs it.
///
/// ```
/// use ai::{Engine, Game, Limits, Report, Searchable, StopHandle};
///
/// fn top_three<P: Searchable>(engine: &mut Engine<P>, game: &Game<P>, stop: &StopHandle) {
///     let show = |report: &Report<P::Move>| println!("{:?}", report.lines());
///     engine.prepare(game, Limits::new()).lines(3).stop_handle(stop).on_progress(show).run();
/// }
/// ```
#[must_use = "nothing is searched until `run` is called"]
pub struct Request<'a, P: Searchable> {
    engine: &'a mut Engine<P>,
    task: Task<'a, P>,
    on_progress: Listener<'a, P::Move>,
}

impl<'a, P: Searchable> Request<'a, P> {
    pub(crate) fn new(engine: &'a mut Engine<P>, task: Task<'a, P>) -> Self {
        Self { engine, task, on_progress: Box::new(|_| ()) }
    }

    /// Finds this many best lines, each with its own score, instead of one.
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

impl<P: Searchable> fmt::Debug for Request<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Request").field("task", &self.task).finish_non_exhaustive()
    }
}
