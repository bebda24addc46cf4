//! Seats of every kind, and the arguments that set their terms.

use std::sync::Arc;
use std::time::Duration;

use clap::{Args, value_parser};
use gameplay::text::quote;
use gameplay::units::parse_time;
use gameplay::{
    Agent, AgentOptions, AnyGame, HireError, Home, Seat, StopHandle, Timing, hire_built_in,
};
use protocols::{EngineConfig, Protocol};
use table::Venue;

use crate::args::MAX_DEPTH;
use crate::games;

#[derive(Debug, Args)]
pub(crate) struct LimitArgs {
    /// The time for a move, such as 100ms
    #[arg(long, value_name = "T", value_parser = parse_time)]
    time: Option<Duration>,
    /// The depth for a move, in plies
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=MAX_DEPTH))]
    depth: Option<u32>,
    /// The positions to search for a move
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
}

impl LimitArgs {
    pub(crate) fn timing(&self) -> Timing {
        Timing { time: self.time, depth: self.depth, nodes: self.nodes, ..Timing::default() }
    }
}

#[derive(Debug, Args)]
pub(crate) struct OutsideArgs {
    /// Set an option of each outside engine; may be repeated
    #[arg(long = "option", value_name = "NAME=VALUE", value_parser = parse_option)]
    options: Vec<(String, String)>,
    /// How long an outside engine may think when no time limits it
    #[arg(long, value_name = "T", value_parser = parse_time, default_value = "60s")]
    timeout: Duration,
}

impl OutsideArgs {
    pub(crate) fn terms(&self, resources: AgentOptions) -> EngineConfig {
        let (options, timeout) = (self.options.clone(), self.timeout);
        EngineConfig { resources, options, timeout, ..EngineConfig::default() }
    }
}

/// Reads `NAME=VALUE`, or the `NAME` of a button.
pub(crate) fn parse_option(text: &str) -> Result<(String, String), String> {
    let (name, value) = text.split_once('=').unwrap_or((text, ""));
    match name.trim().is_empty() || text.contains(char::is_control) {
        true => Err(format!("'{}' is not NAME=VALUE on one line", quote(text))),
        false => Ok((name.trim().to_owned(), value.trim().to_owned())),
    }
}

/// The agent for a seat, or `None` for a person. No outside engine is started yet.
pub(crate) fn hire(
    seat: &Seat,
    game: &dyn AnyGame,
    terms: &EngineConfig,
) -> Result<Option<Box<dyn Agent>>, HireError> {
    let Seat::Outside { protocol, command } = seat else {
        return hire_built_in(seat, games::find(game.info().name)?, terms.resources);
    };
    Ok(Some(Protocol::find(game.info().name, Some(protocol))?.connect(command, terms.clone())?))
}

/// As [`hire`], but an engine that can't play is an error now, not a forfeit at its first move.
fn hire_ready(
    seat: &Seat,
    game: &dyn AnyGame,
    terms: &EngineConfig,
) -> Result<Option<Box<dyn Agent>>, HireError> {
    let mut agent = hire(seat, game, terms)?;
    if let Some(agent) = &mut agent {
        let prepared = agent.prepare(game, &Timing::default(), &StopHandle::new());
        prepared.map_err(|error| format!("{}: {error}", seat.label()))?;
    }
    Ok(agent)
}

/// What a front end needs, with seats filled on these terms.
pub(crate) fn venue(terms: EngineConfig, is_strict: bool) -> Venue {
    let coach_options = terms.resources.for_engine();
    let hire = Arc::new(move |seat: &Seat, game: &dyn AnyGame| hire_ready(seat, game, &terms));
    Venue { kinds: games::GAMES, home: Home::find(), hire, coach_options, is_strict }
}
