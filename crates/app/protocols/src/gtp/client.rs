//! The controller's end of GTP.

use std::fmt::Display;

use gameplay::text::quote;
use gameplay::{AnyGame, Forfeit, PlayedMove, Unready};
use othello::Board;

use super::{COLOURS, LIMITS_COMMAND};
use crate::client::{Client, EngineConfig, Process, Turn, illegal};
use crate::exact_limits;

#[derive(Default)]
pub(super) struct GtpClient {
    takes_exact_limits: bool,
    /// The moves on the engine's board. Engines disagree on passes, so none is ever sent.
    known: Vec<PlayedMove>,
}

impl Client for GtpClient {
    fn check(&self, game: &dyn AnyGame) -> Result<(), String> {
        match game.start_text() == Board::default().to_string() {
            true => Ok(()),
            false => Err("GTP can't set up a position; give moves, or use nboard".to_owned()),
        }
    }

    /// GTP has no options, so each is sent as a command.
    fn handshake(&mut self, engine: &mut Process, config: &EngineConfig) -> Result<(), Unready> {
        let known = request(engine, format_args!("known_command {LIMITS_COMMAND}"))?;
        self.takes_exact_limits = known.is_ok_and(|answer| answer == "true");
        // An engine that has only one size need not know the command.
        let _ = request(engine, "boardsize 8")?;
        for (name, value) in &config.options {
            request(engine, format_args!("{name} {value}"))?.map_err(|error| {
                Unready::Unfit(format!("the engine refuses '{}': {}", quote(name), quote(&error)))
            })?;
        }
        Ok(())
    }

    fn new_game(&mut self, engine: &mut Process, turn: &Turn<'_>) -> Result<(), Unready> {
        let timing = turn.timing;
        if !self.takes_exact_limits && (timing.depth.is_some() || timing.nodes.is_some()) {
            let reason = "GTP can't limit depth or nodes; use the engine's own arguments";
            return Err(Unready::Unfit(reason.to_owned()));
        }
        demand(engine, "clear_board")?;
        self.known.clear();
        // Time is optional, and comes in whole seconds.
        let settings = match (timing.time, timing.clocks) {
            (Some(time), _) => Some(format!("0 {} 1", time.as_secs().max(1))),
            (_, Some(clocks)) => Some(format!("{} 0 0", clocks[0].as_secs().max(1))),
            _ => None,
        };
        if let Some(settings) = settings {
            let _ = request(engine, format_args!("time_settings {settings}"))?;
        }
        Ok(self.catch_up(engine, turn.game)?)
    }

    fn can_follow(&self, game: &dyn AnyGame) -> bool {
        placements(game).starts_with(&self.known)
    }

    fn best_move(&mut self, engine: &mut Process, turn: &Turn<'_>) -> Result<String, Forfeit> {
        self.catch_up(engine, turn.game)?;
        let (mover, colour) = (turn.game.turn(), COLOURS[turn.game.turn().index()]);
        if self.takes_exact_limits {
            let limits = exact_limits::write(&turn.timing, mover);
            demand(engine, format_args!("{LIMITS_COMMAND} {limits}"))?;
        } else if let Some(left) = turn.clock() {
            let _ = request(engine, format_args!("time_left {colour} {} 0", left.as_secs()))?;
        }
        let text = demand(engine, format_args!("genmove {colour}"))?;
        if text.eq_ignore_ascii_case("resign") {
            return Err(Forfeit::Resigned);
        }
        let played = turn.game.duplicate().play(&text).map_err(|error| illegal(&text, error))?;
        self.known.push(played.clone());
        Ok(played.text)
    }
}

impl GtpClient {
    fn catch_up(&mut self, engine: &mut Process, game: &dyn AnyGame) -> Result<(), Forfeit> {
        for played in placements(game).into_iter().skip(self.known.len()) {
            demand(engine, format_args!("play {} {}", COLOURS[played.mover.index()], played.text))?;
            self.known.push(played);
        }
        Ok(())
    }
}

fn placements(game: &dyn AnyGame) -> Vec<PlayedMove> {
    game.history().filter(|played| !played.is_pass).collect()
}

/// The first line of the engine's answer, or of its refusal.
fn request(engine: &mut Process, command: impl Display) -> Result<Result<String, String>, Forfeit> {
    engine.send(command);
    engine.read_until(|line| match line.split_at_checked(1)? {
        ("=", answer) => Some(Ok(answer.trim().to_owned())),
        ("?", error) => Some(Err(error.trim().to_owned())),
        _ => None,
    })
}

/// The answer to a command that the engine may not refuse.
fn demand(engine: &mut Process, command: impl Display) -> Result<String, Forfeit> {
    request(engine, &command)?
        .map_err(|error| Forfeit::Failure(format!("refused '{command}' ({})", quote(&error))))
}
