//! The two threads behind a table: one for the agents and one for the coach.
//! So there are never more than two searches at once.

use std::io;
use std::sync::Arc;

use coach::Coach;
use gameplay::view::GameInfo;
use gameplay::{Agent, Hire, Home, Kind, Options, StopHandle};

use crate::worker::{Pending, Worker};

/// Called from another thread when [`Table::advance`](crate::Table::advance) has work to do.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// Each side's agent, or why it has none.
pub(crate) type Agents = Vec<Result<Box<dyn Agent>, String>>;

/// A job of the coach, which fails only if there can be no coach.
pub(crate) type Errand<T> = Pending<Result<T, String>>;

/// What a front end is opened with.
#[derive(Clone)]
#[expect(missing_debug_implementations, reason = "a function has nothing to show")]
pub struct Venue {
    /// The games on offer.
    pub kinds: &'static [Kind],
    /// Where saves and settings are kept.
    pub home: Home,
    /// Fills the seats.
    pub hire: Arc<Hire<'static>>,
    /// What the coach may use.
    pub coach_options: Options,
    /// Whether every game is strict.
    pub is_strict: bool,
}

/// Whoever works for a table, from one game to the next. Clones share the threads.
#[derive(Clone)]
#[expect(missing_debug_implementations, reason = "threads and functions have nothing to show")]
pub struct Crew {
    pub(crate) hire: Arc<Hire<'static>>,
    pub(crate) agents: Arc<Worker<Agents>>,
    /// Made at the first question, and again for another kind of game.
    coach: Arc<Worker<Option<(&'static GameInfo, Coach)>>>,
    coach_options: Options,
    pub(crate) is_strict: bool,
}

impl Crew {
    /// Starts the threads.
    ///
    /// # Errors
    /// If the threads can't be started.
    pub fn start(venue: &Venue, wake: Wake) -> io::Result<Self> {
        let Venue { hire, coach_options, is_strict, .. } = venue.clone();
        let agents = Arc::new(Worker::start("agents", wake.clone())?);
        let coach = Arc::new(Worker::start("coach", wake)?);
        Ok(Self { hire, agents, coach, coach_options, is_strict })
    }

    pub(crate) fn consult<T: Send + 'static>(
        &self,
        kind: Kind,
        job: impl FnOnce(&mut Coach, &StopHandle, &dyn Fn(T)) + Send + 'static,
    ) -> Errand<T> {
        let options = self.coach_options;
        self.coach.ask(move |kept, stop, answer| {
            let fitting = kept.take().filter(|(info, _)| *info == kind.info());
            match fitting.map_or_else(|| Coach::new(kind, options), |(_, coach)| Ok(coach)) {
                Ok(coach) => {
                    job(&mut kept.insert((kind.info(), coach)).1, stop, &|it| answer(Ok(it)));
                }
                Err(error) => answer(Err(error.to_string())),
            }
        })
    }
}
