//! The searches that a controller asks for, and the engines that do them.

#[cfg(feature = "transfer")]
mod transfer;

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use coach::{Attempt, Chance, Coach, Evaluation, HINT_TIME, Hint, Judgement, Review, ReviewLimits};
use gameplay::opening::{Opening, Strategist};
use gameplay::text::printable;
use gameplay::view::GameInfo;
use gameplay::{Agent, AgentError, AnyGame, Forfeit, Kind, Limits, Options, Player, Seat};
use gameplay::{AnyRecord, StopHandle, Timing};

use crate::practice::Mistakes;

/// Enough to tell a level game from a won one.
const DRAW_NODES: u64 = 50_000;

/// Tells one search from another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SearchId(pub u64);

impl SearchId {
    pub(crate) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

/// Work for a [`Searcher`].
#[derive(Debug)]
pub struct Job {
    pub(crate) kind: Kind,
    pub(crate) game: Box<dyn AnyGame>,
    /// The opening rule that the game is in the middle of.
    pub(crate) opening: Option<Opening>,
    /// For a task that is about a whole record.
    pub(crate) record: Option<Box<dyn AnyRecord>>,
    pub(crate) task: Task,
}

#[derive(Debug)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Task {
    /// Lets the last game's agents go, and makes these, each with its seed.
    Seat([(Seat, u64); 2]),
    /// The turn of the agent that began with this colour.
    Move(Player, Timing),
    Hint,
    /// Judges the last move.
    Why,
    /// So many of the best lines.
    Evaluate(usize, Duration),
    JudgeDraw,
    Review(ReviewLimits),
    /// Judges a move in place of the one that was played.
    Retry(Box<Judgement>, String),
    /// Judges a move where these are left of a puzzle's solution.
    Attempt(Vec<String>, String),
    Puzzles(Mistakes),
}

impl Job {
    /// The review of a record's main line.
    pub fn review(kind: Kind, record: &dyn AnyRecord, limits: ReviewLimits) -> Self {
        let (game, task) = (record.game_at(record.root()), Task::Review(limits));
        Self { kind, game, opening: None, record: Some(record.duplicate()), task }
    }

    /// Whether it is the opponent's rather than the coach's. All of the opponent's must go to one
    /// [`Searcher`], in order. The coach's may run beside them.
    pub fn is_opponents(&self) -> bool {
        matches!(self.task, Task::Seat(_) | Task::Move(..))
    }
}

/// What a search has found. The last answer to each is `Done` or `Failed`.
#[derive(Debug)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub enum Answer {
    /// A program's move, or why it gives none.
    Move(Result<String, Forfeit>),
    /// A good move.
    Hint(Hint),
    /// How the position stands, as far as the search has got.
    Evaluation(Evaluation),
    /// The chances on which a draw is taken or left.
    Chance(Chance),
    /// How far the review has got, in percent.
    Progress(u8),
    /// The review.
    Review(Review),
    /// The verdict on a move that is tried in a review.
    Judgement(Box<Judgement>),
    /// The same in a puzzle, with a phrase on what a wrong move gives away.
    Attempt(Attempt, Option<String>),
    /// The puzzles that a game's mistakes make.
    Puzzles(Vec<coach::Puzzle>),
    /// The verdict on the last move.
    Why(Box<Judgement>),
    /// There is no more to come.
    Done,
    /// There is no engine for the job, for this reason.
    Failed(String),
}

impl Answer {
    /// Whether no more follow it.
    pub fn is_last(&self) -> bool {
        matches!(self, Self::Done | Self::Failed(_))
    }
}

/// Makes the agent for a seat in a game, or `None` for a person.
pub type AgentFactory =
    Arc<dyn Fn(&Seat, &dyn AnyGame) -> Result<Option<Box<dyn Agent>>, AgentError> + Send + Sync>;

/// Does jobs one at a time on its caller's thread, and keeps its engines between them.
pub struct Searcher {
    factory: AgentFactory,
    options: Options,
    agents: [Option<Box<dyn Agent>>; 2],
    /// Made at the first question, and again for another kind of game.
    coach: Option<(&'static GameInfo, Coach)>,
}

impl Searcher {
    /// A searcher whose coach has these options.
    pub fn new(factory: AgentFactory, options: Options) -> Self {
        Self { factory, options, agents: [None, None], coach: None }
    }

    /// Does a job, and gives each answer as it comes.
    pub fn run(&mut self, job: Job, stop: &StopHandle, answer: &mut dyn FnMut(Answer)) {
        let last = match self.work(job, stop, answer) {
            Ok(()) => Answer::Done,
            Err(error) => Answer::Failed(printable(&error.to_string())),
        };
        answer(last);
    }

    fn work(
        &mut self,
        Job { kind, game, opening, record, task }: Job,
        stop: &StopHandle,
        answer: &mut dyn FnMut(Answer),
    ) -> Result<(), AgentError> {
        let (game, brief) = (&*game, Limits::new().time(HINT_TIME));
        let record = || record.as_deref().ok_or("the job has no record");
        let found = match task {
            _ if stop.is_stopped() => None,
            Task::Seat(seats) => return self.seat(&seats, game),
            Task::Move(player, timing) => {
                let agent = self.agents[player.index()].as_mut().ok_or("nobody sits there")?;
                Some(Answer::Move(match opening {
                    Some(opening) => agent.open(game, &opening, &timing, stop),
                    None => agent.choose(game, &timing, stop),
                }))
            }
            Task::Hint => match opening {
                Some(opening) => {
                    let (timing, seed) = (Timing::default(), game.opening_key());
                    let mv = Strategist::new(kind)?.propose(game, &opening, &timing, seed, stop);
                    Some(Answer::Hint(Hint { mv, reason: None }))
                }
                None => self.coach(kind)?.hint(game, brief, stop).map(Answer::Hint),
            },
            Task::Why => {
                self.coach(kind)?.judge_last(game, brief, stop).map(|it| Answer::Why(Box::new(it)))
            }
            Task::Evaluate(lines, time) => {
                let limits = Limits::new().time(time);
                let mut report = |so_far| answer(Answer::Evaluation(so_far));
                self.coach(kind)?
                    .evaluate(game, lines, limits, stop, &mut report)
                    .map(Answer::Evaluation)
            }
            Task::JudgeDraw => {
                let limits = Limits::new().nodes(DRAW_NODES);
                let found = self.coach(kind)?.evaluate(game, 1, limits, stop, &mut drop);
                found.map(|it| Answer::Chance(it.chance))
            }
            Task::Review(limits) => {
                let mut report = |percent| answer(Answer::Progress(percent));
                let coach = self.coach(kind)?;
                coach.review(record()?, limits, stop, &mut report).map(Answer::Review)
            }
            Task::Attempt(rest, mv) => {
                let judged = crate::practice::judge(self.coach(kind)?, game, (&rest, &mv), stop);
                judged.map(|(attempt, why)| Answer::Attempt(attempt, why))
            }
            Task::Puzzles(mistakes) => {
                Some(Answer::Puzzles(mistakes.puzzles(kind, record()?, self.coach(kind)?, stop)?))
            }
            Task::Retry(original, mv) => {
                let judged = self.coach(kind)?.retry(game, &original, &mv, brief, stop);
                judged.map(|it| Answer::Judgement(Box::new(it)))
            }
        };
        if let Some(found) = found {
            answer(found);
        }
        Ok(())
    }

    fn seat(&mut self, seats: &[(Seat, u64); 2], game: &dyn AnyGame) -> Result<(), AgentError> {
        self.agents = [None, None];
        for (place, (seat, seed)) in self.agents.iter_mut().zip(seats) {
            *place = (self.factory)(seat, game)?;
            if let Some(agent) = place {
                agent.new_game(*seed);
            }
        }
        Ok(())
    }

    fn coach(&mut self, kind: Kind) -> Result<&mut Coach, AgentError> {
        let coach = match self.coach.take().filter(|(info, _)| *info == kind.info()) {
            Some((_, coach)) => coach,
            None => Coach::new(kind, self.options)?,
        };
        Ok(&mut self.coach.insert((kind.info(), coach)).1)
    }
}

impl fmt::Debug for Searcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher").finish_non_exhaustive()
    }
}
