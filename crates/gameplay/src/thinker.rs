//! Agents at work on a thread of their own, so that a front end never waits for them.

use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Duration;
use std::{fmt, io};

use crate::text::printable;
use crate::{Agent, AnyGame, Forfeit, Hire, Kind, Limits, Options, Player, Query, Seat};
use crate::{Session, StopHandle, Timing};

/// How long the engine thinks about a hint.
pub const HINT_TIME: Duration = Duration::from_millis(500);

/// What a [`Thinker`] has come up with.
#[derive(Debug)]
pub enum Thought {
    /// The choice of the agent that is to move.
    Move(Result<String, Forfeit>),
    /// The best move, or why there is none.
    Hint(Result<String, String>),
    /// A seat could not be filled. The game is not lost by that.
    NoAgent(String),
}

/// A [`Thought`] on its way back.
#[derive(Debug)]
pub struct Answer {
    thought: Thought,
    stop: StopHandle,
}

impl Answer {
    /// The thought, unless its job was cancelled meanwhile.
    pub fn open(self) -> Option<Thought> {
        (!self.stop.is_stopped()).then_some(self.thought)
    }
}

enum Job {
    /// Each seat comes with the seed for its agent.
    NewGame {
        game: Box<dyn AnyGame>,
        seats: [(Seat, u64); 2],
        stop: StopHandle,
    },
    Move {
        game: Box<dyn AnyGame>,
        timing: Timing,
        stop: StopHandle,
    },
    Hint {
        kind: Kind,
        game: Box<dyn AnyGame>,
        stop: StopHandle,
    },
}

/// Fills seats and finds moves in the background. Dropping it stops and drops every agent.
pub struct Thinker {
    worker: Option<(mpsc::Sender<Job>, JoinHandle<()>)>,
    /// Stops the job whose answer is awaited.
    awaited: Option<StopHandle>,
    /// Stopped once there is a newer game.
    hiring: StopHandle,
}

impl Thinker {
    /// Starts the thread, which passes each answer to `deliver`.
    ///
    /// # Errors
    /// If it can't be started.
    pub fn start(
        hire: Arc<Hire<'static>>,
        deliver: impl Fn(Answer) + Send + 'static,
    ) -> io::Result<Self> {
        let (jobs, inbox) = mpsc::channel();
        let thread = thread::Builder::new().name("thinker".into()).spawn(move || {
            let mut desk = Desk { hire, agents: Vec::new() };
            inbox.into_iter().filter_map(|job| desk.work(job)).for_each(deliver);
        })?;
        Ok(Self { worker: Some((jobs, thread)), awaited: None, hiring: StopHandle::new() })
    }

    /// Cancels any thinking, lets the agents go, and hires those of this game.
    pub fn new_game(&mut self, session: &Session) {
        self.cancel();
        let seats = Player::ALL.map(|it| (session.seat(it).clone(), session.agent_seed(it)));
        std::mem::take(&mut self.hiring).stop();
        let (game, stop) = (session.game().duplicate(), self.hiring.clone());
        self.send(Job::NewGame { game, seats, stop });
    }

    /// Asks for the move of the agent whose turn it is.
    pub fn ask_move(&mut self, session: &Session) {
        let stop = self.await_next();
        self.send(Job::Move { game: session.game().duplicate(), timing: session.timing(), stop });
    }

    /// Asks for the best move.
    pub fn ask_hint(&mut self, session: &Session) {
        let stop = self.await_next();
        self.send(Job::Hint { kind: session.kind(), game: session.game().duplicate(), stop });
    }

    /// Stops the current job. Its answer will be empty.
    pub fn cancel(&mut self) {
        if let Some(stop) = self.awaited.take() {
            stop.stop();
        }
    }

    fn await_next(&mut self) -> StopHandle {
        self.cancel();
        self.awaited.insert(StopHandle::new()).clone()
    }

    fn send(&self, job: Job) {
        if let Some((jobs, _)) = &self.worker {
            // This fails only after a panic on the thread, which has been reported.
            let _ = jobs.send(job);
        }
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.hiring.stop();
        self.cancel();
        if let Some((jobs, thread)) = self.worker.take() {
            drop(jobs);
            let _ = thread.join();
        }
    }
}

impl fmt::Debug for Thinker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Thinker").field("awaited", &self.awaited).finish_non_exhaustive()
    }
}

/// What the thread keeps between jobs.
struct Desk {
    hire: Arc<Hire<'static>>,
    /// Each side's agent, or why it has none.
    agents: Vec<Result<Box<dyn Agent>, String>>,
}

impl Desk {
    fn work(&mut self, job: Job) -> Option<Answer> {
        match job {
            Job::NewGame { stop, .. } | Job::Move { stop, .. } | Job::Hint { stop, .. }
                if stop.is_stopped() =>
            {
                None
            }
            Job::NewGame { game, seats, stop } => {
                self.agents.clear();
                self.agents =
                    seats.iter().map(|(seat, seed)| self.fill(seat, *seed, &*game)).collect();
                let mut wanted = self.agents.iter().zip(seats).filter(|(_, it)| !it.0.is_human());
                let cause = wanted.find_map(|(agent, _)| agent.as_ref().err())?;
                Some(Answer { thought: Thought::NoAgent(cause.clone()), stop })
            }
            Job::Move { game, timing, stop } => {
                let thought = match self.agents.get_mut(game.turn().index())? {
                    Ok(agent) => Thought::Move(agent.choose(&*game, &timing, &stop)),
                    Err(cause) => Thought::NoAgent(cause.clone()),
                };
                Some(Answer { thought, stop })
            }
            Job::Hint { kind, game, stop } => {
                Some(Answer { thought: Thought::Hint(best_move(kind, &*game, &stop)), stop })
            }
        }
    }

    fn fill(&self, seat: &Seat, seed: u64, game: &dyn AnyGame) -> Result<Box<dyn Agent>, String> {
        let hired = (self.hire)(seat, game).map_err(|error| printable(&error.to_string()))?;
        let mut agent = hired.ok_or("a person sits there")?;
        agent.new_game(seed);
        Ok(agent)
    }
}

fn best_move(kind: Kind, game: &dyn AnyGame, stop: &StopHandle) -> Result<String, String> {
    let mut analyst = kind.analyst(Options::new()).map_err(|error| error.to_string())?;
    let query = Query { stop: stop.clone(), ..Query::new(Limits::new().time(HINT_TIME)) };
    let analysis = analyst.analyse(game, &query, None);
    analysis.best_move().map(str::to_owned).ok_or_else(|| "the game is over".to_owned())
}
