//! Seats of every kind, and the arguments that set their terms.

use std::sync::Arc;
use std::time::Duration;

use clap::{Args, value_parser};
use controller::{AgentFactory, Config};
use gameplay::opening::Opening;
use gameplay::units::parse_time;
use gameplay::{Agent, AgentError, AgentOptions, AnyGame, Seat, StopHandle, Timing};
use gameplay::{built_in_agent, parse_option};
use protocols::{EngineConfig, Protocol};
use runtime::{Home, Launch, Threads};

use crate::args::MAX_DEPTH;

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

/// The agent for a seat, or `None` for a person. No outside engine is started yet.
pub(crate) fn agent_for(
    seat: &Seat,
    game: &dyn AnyGame,
    terms: &EngineConfig,
) -> Result<Option<Box<dyn Agent>>, AgentError> {
    let Seat::Outside { protocol, command, options } = seat else {
        return built_in_agent(seat, games::find(game.info().name)?, terms.resources.for_engine());
    };
    let config = EngineConfig { options: [&terms.options[..], options].concat(), ..terms.clone() };
    Ok(Some(Protocol::find(game.info().name, Some(protocol))?.connect(command, config)?))
}

/// Checks that a seat can play what is left of an opening.
pub(crate) fn check_opening(
    seat: &Seat,
    game: &dyn AnyGame,
    opening: Option<&Opening>,
) -> Result<(), String> {
    match (seat, opening.filter(|it| it.stage().is_some())) {
        (Seat::Outside { protocol, .. }, Some(opening)) => {
            let checked = Protocol::find(game.info().name, Some(protocol))?.check_opening(opening);
            checked.map_err(|error| format!("{}: {error}", seat.label()))
        }
        _ => Ok(()),
    }
}

/// As [`agent_for`], but an engine that can't play is an error now, not a forfeit at its first move.
fn ready_agent_for(
    seat: &Seat,
    game: &dyn AnyGame,
    terms: &EngineConfig,
) -> Result<Option<Box<dyn Agent>>, AgentError> {
    let mut agent = agent_for(seat, game, terms)?;
    if let Some(agent) = &mut agent {
        let prepared = agent.prepare(game, &Timing::default(), &StopHandle::new());
        prepared.map_err(|error| format!("{}: {error}", seat.label()))?;
    }
    Ok(agent)
}

/// What a front end needs, with seats filled on these terms.
pub(crate) fn launch(terms: EngineConfig, is_strict: bool) -> Launch {
    let options = terms.resources;
    let agents: AgentFactory = Arc::new(move |seat, game| ready_agent_for(seat, game, &terms));
    Launch {
        config: Config { is_strict, ..Config::new(games::GAMES) },
        home: Home::find(),
        workers: Arc::new(Threads { agents, options }),
    }
}
