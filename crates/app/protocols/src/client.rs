//! Another program as a player: what all protocols share.

mod group;
mod options;
mod process;

use std::path::Path;
use std::time::Duration;

use gameplay::opening::Opening;
use gameplay::text::quote;
use gameplay::{Agent, AgentOptions, AnyGame, Forfeit, Playable, StopHandle, Timing, Unready};

pub(crate) use self::options::DeclaredOptions;
pub(crate) use self::process::Process;
use crate::Protocol;

/// The time for a move when nothing sets a limit.
const DEFAULT_MOVE_TIME: Duration = Duration::from_secs(1);
/// The time to start, and to get ready for a game.
const READY_TIME: Duration = Duration::from_secs(10);

/// How an outside engine is set up, and how long it is waited for.
#[derive(Clone, Debug)]
pub struct EngineConfig {
    /// Its threads and table, which are set if the protocol and the engine have a way.
    pub resources: AgentOptions,
    /// The names and values of its own options.
    pub options: Vec<(String, String)>,
    /// How long past its time it is waited for.
    pub margin: Duration,
    /// How long it is waited for when it has no time limit.
    pub timeout: Duration,
}

impl Default for EngineConfig {
    fn default() -> Self {
        let (margin, timeout) = (Duration::from_millis(500), Duration::from_secs(60));
        Self { resources: AgentOptions::default(), options: Vec::new(), margin, timeout }
    }
}

impl EngineConfig {
    /// Sets `threads` or `hash`, which any player has, and says so; or else an engine's own option.
    ///
    /// # Errors
    /// If one of those two is not given a count.
    pub fn set(&mut self, name: &str, value: &str) -> Result<bool, String> {
        let resource = match name.to_ascii_lowercase().as_str() {
            "threads" => &mut self.resources.threads,
            "hash" => &mut self.resources.hash_mb,
            _ => {
                self.options.push((name.to_owned(), value.to_owned()));
                return Ok(false);
            }
        };
        let count = value.parse::<u32>().ok().filter(|&count| count > 0);
        let fault = || format!("{name} is a count of 1 or more, not '{}'", quote(value));
        *resource = Some(count.ok_or_else(fault)? as usize);
        self.options.retain(|(earlier, _)| !earlier.eq_ignore_ascii_case(name));
        Ok(true)
    }
}

/// A game as it stands, and the limits of the next move in it, of which there is at least one.
pub(crate) struct Turn<'a> {
    pub(crate) game: &'a dyn AnyGame,
    pub(crate) timing: Timing,
}

impl<'a> Turn<'a> {
    fn new(game: &'a dyn AnyGame, timing: &Timing) -> Self {
        Self { game, timing: timing.or_time(DEFAULT_MOVE_TIME) }
    }

    /// The mover's time left, in a game with clocks.
    pub(crate) fn clock(&self) -> Option<Duration> {
        self.timing.clock(self.game.turn())
    }
}

/// One protocol's side of the conversation with one run of an engine.
pub(crate) trait Client: Send {
    /// Whether the protocol can describe this game.
    fn check(&self, _game: &dyn AnyGame) -> Result<(), String> {
        Ok(())
    }

    /// Opens the conversation and sets the options.
    fn handshake(&mut self, engine: &mut Process, config: &EngineConfig) -> Result<(), Unready>;

    /// Gets the engine ready for a new game.
    fn new_game(&mut self, engine: &mut Process, turn: &Turn<'_>) -> Result<(), Unready>;

    /// Whether the engine can follow the game to here without a new beginning.
    fn can_follow(&self, _game: &dyn AnyGame) -> bool {
        true
    }

    /// The engine's move in the game's notation, where it has more to do than pass.
    fn best_move(&mut self, engine: &mut Process, turn: &Turn<'_>) -> Result<String, Forfeit>;

    /// The one opening rule that the protocol can play, if there is any.
    fn opening_rule(&self) -> Option<&'static str> {
        None
    }

    /// The engine's whole turn under that rule.
    fn open(&mut self, _: &mut Process, _: &Turn<'_>) -> Result<String, Forfeit> {
        Err(Forfeit::Failure("can't play the opening".to_owned()))
    }

    /// The score that came with the last move, if the protocol and the engine tell.
    fn last_score(&self) -> Option<i32> {
        None
    }
}

/// An outside engine in a seat. After any failure it is killed, and started anew when needed.
pub(crate) struct ExternalEngine {
    protocol: &'static Protocol,
    command: Vec<String>,
    config: EngineConfig,
    running: Option<Running>,
}

struct Running {
    client: Box<dyn Client>,
    process: Process,
    has_begun: bool,
}

impl ExternalEngine {
    pub(crate) fn new(
        protocol: &'static Protocol,
        command: &str,
        config: EngineConfig,
    ) -> Result<Self, String> {
        Ok(Self { protocol, command: split_command(command)?, config, running: None })
    }

    /// Takes the engine out of its seat, ready to move. Only a success puts it back.
    fn take_ready(
        &mut self,
        game: &dyn AnyGame,
        timing: &Timing,
        stop: &StopHandle,
    ) -> Result<Running, Unready> {
        let survivor = self.running.take().and_then(|mut running| {
            (running.has_begun || running.process.is_alive()).then_some(running)
        });
        let mut running = survivor.map_or_else(|| self.start(game, stop), Ok)?;
        if !(running.has_begun && running.client.can_follow(game)) {
            running.client.check(game).map_err(Unready::Unfit)?;
            let late = Forfeit::Failure("did not get ready in time".to_owned());
            running.process.set_deadline(READY_TIME, late, stop, None);
            running.client.new_game(&mut running.process, &Turn::new(game, timing))?;
            running.has_begun = true;
        }
        Ok(running)
    }

    /// Has the engine answer a question within its time.
    fn ask(
        &mut self,
        game: &dyn AnyGame,
        timing: &Timing,
        stop: &StopHandle,
        question: fn(&mut dyn Client, &mut Process, &Turn<'_>) -> Result<String, Forfeit>,
    ) -> Result<String, Forfeit> {
        let mut running = self.take_ready(game, timing, stop).map_err(|unready| match unready {
            Unready::Unfit(reason) => Forfeit::Failure(format!("can't play ({reason})")),
            Unready::Failed(forfeit) => forfeit,
        })?;
        let Running { client, process, .. } = &mut running;
        let EngineConfig { margin, timeout, .. } = self.config;
        let (time, on_timeout) = match timing.allowance(game.turn()) {
            Some(time) => (time + margin, Forfeit::Time),
            None => (timeout, Forfeit::Failure(format!("gave no move in {timeout:?}"))),
        };
        process.set_deadline(time, on_timeout, stop, self.protocol.stop);
        let answer = question(&mut **client, process, &Turn::new(game, timing))?;
        self.running = Some(running);
        Ok(answer)
    }

    fn start(&self, game: &dyn AnyGame, stop: &StopHandle) -> Result<Running, Unready> {
        let mut client = (self.protocol.client)();
        client.check(game).map_err(Unready::Unfit)?;
        let mut process = Process::start(&self.command).map_err(|error| {
            let program = gameplay::text::printable(&self.command[0]);
            Unready::Unfit(format!("can't start {program}: {error}"))
        })?;
        let late = Forfeit::Failure("did not answer the protocol's greeting".to_owned());
        process.set_deadline(READY_TIME, late, stop, None);
        client.handshake(&mut process, &self.config)?;
        Ok(Running { client, process, has_begun: false })
    }
}

impl Agent for ExternalEngine {
    fn new_game(&mut self, _seed: u64) {
        if let Some(running) = &mut self.running {
            running.has_begun = false;
        }
    }

    fn prepare(
        &mut self,
        game: &dyn AnyGame,
        timing: &Timing,
        stop: &StopHandle,
    ) -> Result<(), Unready> {
        self.running = Some(self.take_ready(game, timing, stop)?);
        Ok(())
    }

    fn choose(
        &mut self,
        game: &dyn AnyGame,
        timing: &Timing,
        stop: &StopHandle,
    ) -> Result<String, Forfeit> {
        if let Some(pass) = game.forced_pass() {
            return Ok(pass);
        }
        self.ask(game, timing, stop, |client, process, turn| client.best_move(process, turn))
    }

    fn open(
        &mut self,
        game: &dyn AnyGame,
        opening: &Opening,
        timing: &Timing,
        stop: &StopHandle,
    ) -> Result<String, Forfeit> {
        let checked = self.protocol.check_opening(opening);
        checked.map_err(|reason| Forfeit::Failure(format!("can't play ({reason})")))?;
        // The side to move is not always the one whose clock runs.
        let clocks = timing.clock(opening.actor(game)).map(|left| [left; 2]);
        let timing = Timing { clocks, ..*timing };
        self.ask(game, &timing, stop, |client, process, turn| client.open(process, turn))
    }

    fn last_score(&self) -> Option<i32> {
        self.running.as_ref()?.client.last_score()
    }
}

impl Drop for ExternalEngine {
    fn drop(&mut self) {
        if let Some(Running { process, .. }) = self.running.take() {
            process.quit(self.protocol.quit);
        }
    }
}

/// Splits as a shell does, but expands nothing. The name of an existing file stays whole.
fn split_command(command: &str) -> Result<Vec<String>, String> {
    if Path::new(command).is_file() {
        return Ok(vec![command.to_owned()]);
    }
    let escaped = if cfg!(windows) { command.replace('\\', r"\\") } else { command.to_owned() };
    match shell_words::split(&escaped) {
        Ok(words) if words.is_empty() => Err("the engine's command is empty".to_owned()),
        Ok(words) => Ok(words),
        Err(error) => Err(format!("bad command '{}': {error}", quote(command))),
    }
}

/// The loss of an engine that answered `text` where a legal move was due.
pub(crate) fn illegal(text: &str, cause: impl std::fmt::Display) -> Forfeit {
    Forfeit::IllegalMove(format!("'{}': {cause}", quote(text)))
}

/// The game with the types of the protocol's own.
pub(crate) fn typed<P: Playable>(game: &dyn AnyGame) -> Result<&board_core::Game<P>, Forfeit> {
    game.typed().ok_or_else(|| Forfeit::Failure("the protocol is for another game".to_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_is_split_by_spaces_and_quotes_alone() {
        assert_eq!(split_command("'my engine' -l $HOME").unwrap(), ["my engine", "-l", "$HOME"]);
        assert!(split_command("'open").unwrap_err().contains("quote"));
        assert!(split_command("  ").unwrap_err().contains("empty"));
    }
}
