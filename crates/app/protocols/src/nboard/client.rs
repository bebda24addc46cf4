//! The GUI's end of the NBoard protocol.

use std::time::Duration;

use gameplay::{Forfeit, Unready};
use othello::{Board, Position};

use super::timed_game;
use crate::client::{Client, EngineConfig, Process, Turn, illegal, typed};
use crate::{NAME, exact_limits};

/// The protocol demands a depth, and some engines keep to nothing else.
const DEFAULT_DEPTH: u32 = 10;
/// The clock of a game that has none.
const AMPLE_TIME: Duration = Duration::from_secs(3600);

#[derive(Default)]
pub(super) struct NBoardClient {
    /// The user's `set` lines. They go out after ours, so that they prevail.
    options: String,
    /// The depth that the engine has, once it has one.
    depth: Option<u32>,
    takes_exact_limits: bool,
    pings: u32,
}

impl NBoardClient {
    /// Waits until the engine has carried out all that was sent.
    fn synchronise(&mut self, engine: &mut Process) -> Result<(), Forfeit> {
        self.pings += 1;
        engine.send(format_args!("ping {}", self.pings));
        let (pong, our_name) = (format!("pong {}", self.pings), format!("set myname {NAME}"));
        engine.read_until(|line| {
            self.takes_exact_limits |= line == our_name;
            (line == pong).then_some(())
        })
    }
}

impl Client for NBoardClient {
    fn handshake(&mut self, engine: &mut Process, config: &EngineConfig) -> Result<(), Unready> {
        engine.send("nboard 2");
        let options = config.options.iter().map(|(name, value)| format!("\nset {name} {value}"));
        self.options = options.collect();
        Ok(())
    }

    fn new_game(&mut self, engine: &mut Process, turn: &Turn<'_>) -> Result<(), Unready> {
        let depth = turn.timing.depth.unwrap_or(DEFAULT_DEPTH);
        if self.depth.replace(depth) != Some(depth) {
            engine.send(format_args!("set depth {depth}{}", self.options));
        }
        self.synchronise(engine)?;
        if turn.timing.nodes.is_some() && !self.takes_exact_limits {
            return Err(Unready::Unfit("NBoard can't limit nodes; give a depth".to_owned()));
        }
        Ok(())
    }

    fn best_move(&mut self, engine: &mut Process, turn: &Turn<'_>) -> Result<String, Forfeit> {
        let (game, timing) = (typed::<Board>(turn.game)?, &turn.timing);
        let (board, mover) = (game.position(), game.position().turn());
        let moves_left = board.empty_squares().len().div_ceil(2) as u32;
        let clock =
            turn.clock().or(timing.time.map(|time| time * moves_left)).unwrap_or(AMPLE_TIME);
        if self.takes_exact_limits {
            engine.send(format_args!("set limits {}", exact_limits::write(timing, mover)));
        }
        let ggf = timed_game::write(game, clock, timing.increment);
        engine.send(format_args!("set game {ggf}\ngo"));
        let text = engine.read_until(|line| {
            line.strip_prefix("===")?.trim().split(['/', ' ']).next().map(str::to_owned)
        })?;
        Ok(board.parse_move(&text).map_err(|error| illegal(&text, error))?.to_string())
    }
}
