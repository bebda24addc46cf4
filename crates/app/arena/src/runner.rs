//! A whole match, on several threads.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;
use std::{io, thread};

use gameplay::{Agent, AgentError, AnyGame, StopHandle};

use crate::referee::{self, Side};
use crate::{Adjudication, FinishedGame, Openings, PlayerLimits, Sprt, Standing};

/// Room for the deepest search of a player that runs on the game's thread.
const STACK_BYTES: usize = 16 << 20;
/// A test is given up after this many repeated pairs in a row, or a whole round of the openings.
const MAX_REPEATS_IN_A_ROW: usize = 20;

/// Makes a player for each of the games that run at once.
pub type AgentFactory<'a> = dyn Fn(&dyn AnyGame) -> Result<Box<dyn Agent>, AgentError> + Sync + 'a;

/// One of the two players of a match.
#[expect(missing_debug_implementations, reason = "a closure has nothing to show")]
pub struct Participant<'a> {
    /// Its name in reports and records.
    pub name: String,
    /// Its limits.
    pub limits: PlayerLimits,
    /// How far past its time it may go: on each move, or on a clock in the whole game.
    pub margin: Duration,
    /// Makes its agents.
    pub make_agent: Box<AgentFactory<'a>>,
}

impl Participant<'_> {
    pub(crate) fn unfit(&self, reason: impl ToString) -> MatchError {
        MatchError::Unfit { name: self.name.clone(), reason: reason.to_string() }
    }
}

/// Why a match could not go on.
#[derive(Debug, thiserror::Error)]
pub enum MatchError {
    /// A player can't be had, or can't play as asked.
    #[error("{name}: {reason}")]
    Unfit {
        /// The player.
        name: String,
        /// What is in the way.
        reason: String,
    },
    /// An opening is no start for a game.
    #[error("{0}")]
    Opening(String),
    /// A game could not be recorded, or a thread started.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// The plan of a match.
#[expect(missing_debug_implementations, reason = "its participants have nothing to show")]
pub struct Match<'a> {
    /// The players. The score is the first one's.
    pub participants: [Participant<'a>; 2],
    /// An opening for each pair of games.
    pub openings: Openings,
    /// The most games to play.
    pub games: usize,
    /// How many run at once.
    pub concurrency: usize,
    /// The test whose verdict ends the match early.
    pub sprt: Option<Sprt>,
    /// When a game ends before the rules say so.
    pub adjudication: Adjudication,
}

impl Match<'_> {
    /// Plays the games that `standing` lacks, until a verdict or `stop`, and reports each as it ends.
    /// Every player has been dropped when this returns.
    ///
    /// # Errors
    /// At the first failure. `standing` still holds the games that were finished.
    pub fn run(
        &self,
        standing: &mut Standing,
        stop: &StopHandle,
        mut on_game: impl FnMut(&FinishedGame, &Standing) -> io::Result<()>,
    ) -> Result<(), MatchError> {
        if self.is_settled(standing) {
            return Ok(());
        }
        let (next, earlier) = (&AtomicUsize::new(0), &standing.clone());
        let (sender, results) = mpsc::channel();
        thread::scope(|scope| {
            for _ in 0..self.concurrency.min(self.games) {
                let own = sender.clone();
                let work = move || {
                    if let Err(error) = self.work(next, earlier, stop, &own) {
                        let _ = own.send(Err(error));
                    }
                };
                if let Err(error) =
                    thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work)
                {
                    let _ = sender.send(Err(error.into()));
                }
            }
            drop(sender);
            let mut outcome = Ok(());
            for result in results {
                let counted = result.and_then(|game: FinishedGame| {
                    standing.add(game.index, game.result(), self.sprt);
                    Ok(on_game(&game, standing)?)
                });
                outcome = outcome.and(counted);
                if outcome.is_err() || self.is_settled(standing) {
                    stop.stop();
                }
            }
            outcome
        })
    }

    fn is_settled(&self, standing: &Standing) -> bool {
        standing.verdict.is_some() || self.is_stuck(standing)
    }

    /// Whether the test will never be decided, since the players only repeat their games.
    pub(crate) fn is_stuck(&self, standing: &Standing) -> bool {
        let limit = MAX_REPEATS_IN_A_ROW.max(self.openings.starts());
        self.sprt.is_some() && standing.verdict.is_none() && standing.repeats_in_a_row >= limit
    }

    /// Plays the next game that nobody has taken, until none is left.
    fn work(
        &self,
        next: &AtomicUsize,
        earlier: &Standing,
        stop: &StopHandle,
        results: &Sender<Result<FinishedGame, MatchError>>,
    ) -> Result<(), MatchError> {
        let opening = |pair| self.openings.get(pair).map_err(MatchError::Opening);
        let (example, [one, other]) = (opening(0)?, &self.participants);
        let make_agent =
            |it: &Participant<'_>| (it.make_agent)(&*example).map_err(|error| it.unfit(error));
        let (mut ones, mut others) = (make_agent(one)?, make_agent(other)?);
        while let index = next.fetch_add(1, Relaxed)
            && index < self.games
            && !stop.is_stopped()
        {
            // Each balanced opening depends on those before it, and drawing them all at once takes long.
            let game = opening(index / 2)?;
            if earlier.has(index) {
                continue;
            }
            let mut sides = [
                Side::new(one, &mut *ones, self.openings.seed_of(1, index)),
                Side::new(other, &mut *others, self.openings.seed_of(2, index)),
            ];
            sides.rotate_left(index % 2);
            if let Some(game) =
                referee::play(index, game, &self.openings, sides, self.adjudication, stop)?
            {
                // The receiver waits for every worker.
                let _ = results.send(Ok(game));
            }
        }
        Ok(())
    }
}
