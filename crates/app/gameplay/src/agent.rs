//! Whatever chooses the moves of a seat that no person sits in.

mod computer;
mod handicap;
mod novice;

use std::time::Duration;

use ai::{Clock, Limits, Options, StopHandle};
use board_core::Player;

use self::computer::Computer;
use self::novice::Novice;
use crate::opening::Opening;
use crate::{AnyGame, Kind, Seat};

/// A player that is a program.
pub trait Agent: Send {
    /// Forgets the last game. `seed` decides all that is random in the next.
    fn new_game(&mut self, seed: u64);

    /// Gets ready for this game before the clocks start. Without this, the first move does it.
    ///
    /// # Errors
    /// If it can't play the game.
    fn prepare(
        &mut self,
        _game: &dyn AnyGame,
        _timing: &Timing,
        _stop: &StopHandle,
    ) -> Result<(), Unready> {
        Ok(())
    }

    /// A move for the side to move in an unfinished game. It answers soon after `stop`.
    ///
    /// # Errors
    /// If it can't go on, and so loses the game.
    fn choose(
        &mut self,
        game: &dyn AnyGame,
        timing: &Timing,
        stop: &StopHandle,
    ) -> Result<String, Forfeit>;

    /// What it does in an opening, as [`Opening::take_turn`] reads it. It is asked again if that
    /// doesn't end its turn.
    ///
    /// # Errors
    /// As [`choose`](Self::choose).
    fn open(
        &mut self,
        game: &dyn AnyGame,
        opening: &Opening,
        timing: &Timing,
        stop: &StopHandle,
    ) -> Result<String, Forfeit>;

    /// Its own score for the move that it chose last, if it has told. A pawn, man or disc is 100.
    fn last_score(&self) -> Option<i32> {
        None
    }
}

/// Why an agent lost without the rules saying so, as a phrase that follows its name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub enum Forfeit {
    /// It overstepped its time.
    #[error("ran out of time")]
    Time,
    /// It gave up.
    #[error("resigned")]
    Resigned,
    /// Its move was refused, for this cause.
    #[error("played an illegal move ({0})")]
    IllegalMove(String),
    /// It crashed, hung or broke its protocol, as this phrase says.
    #[error("{0}")]
    Failure(String),
}

impl Forfeit {
    /// The value of PGN's `Termination` tag.
    pub fn termination(&self) -> &'static str {
        match self {
            Self::Time => "time forfeit",
            Self::Resigned => "normal",
            Self::IllegalMove(_) => "rules infraction",
            Self::Failure(_) => "abandoned",
        }
    }
}

/// Why an agent can't begin a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unready {
    /// It was asked for what it can't do, so that no result would mean anything.
    #[error("{0}")]
    Unfit(String),
    /// It broke down, and so loses the game.
    #[error("the engine {0}")]
    Failed(#[from] Forfeit),
}

/// What an agent may spend on a move. With no limit at all, it picks a pace that suits a person.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct Timing {
    /// Each side's time left, in a game with clocks.
    pub clocks: Option<[Duration; 2]>,
    /// The time added after each move.
    pub increment: Duration,
    /// The time for this move.
    pub time: Option<Duration>,
    /// The depth for this move.
    pub depth: Option<u32>,
    /// The nodes for this move.
    pub nodes: Option<u64>,
}

impl Timing {
    /// These limits, or this time for the move if there is no limit at all.
    #[must_use]
    pub fn or_time(self, time: Duration) -> Self {
        if self == Self::default() { Self { time: Some(time), ..self } } else { self }
    }

    /// A side's time left, in a game with clocks.
    pub fn clock(&self, side: Player) -> Option<Duration> {
        self.clocks.map(|left| left[side.index()])
    }

    /// The longest that `mover` may take for this move, if time limits it.
    pub fn allowance(&self, mover: Player) -> Option<Duration> {
        self.clock(mover).into_iter().chain(self.time).min()
    }

    /// The same as the search's limits, when `mover` is to move.
    pub fn limits(&self, mover: Player) -> Limits {
        let clock = self.clock(mover).map(|left| Clock::new(left).increment(self.increment));
        let mut limits = Limits::new();
        limits = clock.into_iter().fold(limits, Limits::clock);
        limits = self.time.into_iter().fold(limits, Limits::time);
        limits = self.depth.into_iter().fold(limits, Limits::depth);
        self.nodes.into_iter().fold(limits, Limits::nodes)
    }
}

/// What agents may use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AgentOptions {
    /// The number of threads; every core if `None`.
    pub threads: Option<usize>,
    /// The size of the hash in MB; the engine's own default if `None`.
    pub hash_mb: Option<usize>,
}

impl AgentOptions {
    /// The same as options of our engine.
    pub fn for_engine(self) -> Options {
        let options = self.threads.into_iter().fold(Options::new(), Options::threads);
        self.hash_mb.into_iter().fold(options, Options::hash_mb)
    }
}

/// Why a seat could not be filled.
pub type AgentError = Box<dyn std::error::Error + Send + Sync>;

/// The agent for a seat that this crate can fill. The options are those of full strength.
///
/// # Errors
/// If the engine can't be made with these options, or the seat is an outside engine's.
pub fn built_in_agent(
    seat: &Seat,
    kind: Kind,
    options: Options,
) -> Result<Option<Box<dyn Agent>>, AgentError> {
    Ok(match seat {
        Seat::Human => None,
        Seat::Computer(level) => Some(Box::new(Computer::new(*level, kind, options)?)),
        Seat::Random => Some(Box::new(Novice::random())),
        Seat::Greedy => Some(Box::new(Novice::greedy())),
        Seat::Outside { .. } => return Err("an outside engine can't play here".into()),
    })
}

fn no_move() -> Forfeit {
    Forfeit::Failure("has no move".to_owned())
}
