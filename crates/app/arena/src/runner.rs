//! A whole match, on several threads.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;
use std::{io, thread};

use gameplay::{Agent, AnyGame, HireError, StopHandle};

use crate::referee::{self, Side};
use crate::{Adjudication, FinishedGame, Openings, Pace, Sprt, Standing};

/// Room for the deepest search of a player that runs on the game's thread.
const STACK_BYTES: usize = 16 << 20;

/// Makes a player for each of the games that run at once.
pub type Recruiter<'a> = dyn Fn(&dyn AnyGame) -> Result<Box<dyn Agent>, HireError> + Sync + 'a;

/// One of the two players of a match.
#[expect(missing_debug_implementations, reason = "a closure has nothing to show")]
pub struct Entrant<'a> {
    /// Its name in reports and records.
    pub name: String,
    /// Its limits.
    pub pace: Pace,
    /// How far past its time it may go: on each move, or on a clock in the whole game.
    pub margin: Duration,
    /// Makes its agents.
    pub recruit: Box<Recruiter<'a>>,
}

impl Entrant<'_> {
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
#[expect(missing_debug_implementations, reason = "its entrants have nothing to show")]
pub struct Match<'a> {
    /// The players. The score is the first one's.
    pub entrants: [Entrant<'a>; 2],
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
    /// Plays until the last game, a verdict or `stop`, and reports each game as it ends.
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
        let (next, (sender, results)) = (&AtomicUsize::new(0), mpsc::channel());
        thread::scope(|scope| {
            for _ in 0..self.concurrency.min(self.games) {
                let own = sender.clone();
                let work = move || self.work(next, stop, &own).or_else(|it| own.send(Err(it)));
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
                    standing.add(game.index, game.half_points(), self.sprt);
                    standing.forfeits[game.half_points() / 2] += u32::from(game.is_forfeit);
                    Ok(on_game(&game, standing)?)
                });
                outcome = outcome.and(counted);
                if outcome.is_err() || standing.verdict.is_some() {
                    stop.stop();
                }
            }
            outcome
        })
    }

    /// Plays the next game that nobody has taken, until none is left.
    fn work(
        &self,
        next: &AtomicUsize,
        stop: &StopHandle,
        results: &Sender<Result<FinishedGame, MatchError>>,
    ) -> Result<(), MatchError> {
        let opening = |pair| self.openings.get(pair).map_err(MatchError::Opening);
        let (example, [one, other]) = (opening(0)?, &self.entrants);
        let recruit = |it: &Entrant<'_>| (it.recruit)(&*example).map_err(|error| it.unfit(error));
        let (mut ones, mut others) = (recruit(one)?, recruit(other)?);
        while let index = next.fetch_add(1, Relaxed)
            && index < self.games
            && !stop.is_stopped()
        {
            let mut sides = [
                Side::new(one, &mut *ones, self.openings.seed_of(1, index)),
                Side::new(other, &mut *others, self.openings.seed_of(2, index)),
            ];
            sides.rotate_left(index % 2);
            if let Some(game) =
                referee::play(index, opening(index / 2)?, sides, self.adjudication, stop)?
            {
                // The receiver waits for every worker.
                let _ = results.send(Ok(game));
            }
        }
        Ok(())
    }
}
