//! The list of protocols.

use std::io::{self, BufRead, Write};
use std::path::Path;

use gameplay::opening::Opening;
use gameplay::text::quote;
use gameplay::{Agent, AnyGame};

use crate::client::{Client, EngineConfig, ExternalEngine};
use crate::server::{self, Server, ServerOptions};

/// One engine protocol, with both of its ends.
#[derive(Debug)]
pub struct Protocol {
    /// Its name on the command line.
    pub name: &'static str,
    /// The name of its game.
    pub game: &'static str,
    pub(crate) server: fn(ServerOptions) -> Box<dyn Server>,
    pub(crate) client: fn() -> Box<dyn Client>,
    /// The line that asks an engine for its move now.
    pub(crate) stop: Option<&'static str>,
    /// The line that ends an engine.
    pub(crate) quit: &'static str,
}

/// The first of each game is its default.
const PROTOCOLS: &[Protocol] = &[
    #[cfg(feature = "chess")]
    crate::uci::PROTOCOL,
    #[cfg(feature = "gomoku")]
    crate::gomocup::PROTOCOL,
    #[cfg(feature = "othello")]
    crate::gtp::PROTOCOL,
    #[cfg(feature = "othello")]
    crate::nboard::PROTOCOL,
    #[cfg(feature = "checkers")]
    crate::hub::PROTOCOL,
    #[cfg(feature = "checkers")]
    crate::hub::PYDRAUGHTS,
];

impl Protocol {
    /// The protocol of this name for a game, or with no name the game's default.
    ///
    /// # Errors
    /// With a message that lists the game's protocols, if there is no such one.
    pub fn find(game: &str, name: Option<&str>) -> Result<&'static Self, String> {
        let mut known = PROTOCOLS.iter().filter(|protocol| protocol.game == game);
        let names = Vec::from_iter(known.clone().map(|protocol| protocol.name)).join(" or ");
        let found = known.find(|it| name.is_none_or(|name| it.name.eq_ignore_ascii_case(name)));
        found.ok_or_else(|| match name {
            Some(name) if !names.is_empty() => {
                format!("{game} has no protocol '{}'; choose {names}", quote(name))
            }
            _ => format!("{game} has no engine protocol"),
        })
    }

    /// The protocol that a program starts when it has this file name: `boardgames-PROTOCOL`, or
    /// Piskvork's `pbrain-`, with anything after it.
    pub fn for_program(path: &Path) -> Option<&'static Self> {
        let file = path.file_name()?.to_string_lossy().to_ascii_lowercase();
        let rest = match file.starts_with("pbrain-") {
            true => "gomocup",
            false => file.strip_prefix("boardgames-")?,
        };
        PROTOCOLS.iter().filter(|it| rest.starts_with(it.name)).max_by_key(|it| it.name.len())
    }

    /// Each game's protocols, a line a game.
    pub fn summary() -> String {
        let line = |same: &[Self]| {
            let names = Vec::from_iter(same.iter().map(|protocol| protocol.name));
            format!("\n{}: {}", same[0].game, names.join(", "))
        };
        PROTOCOLS.chunk_by(|one, other| one.game == other.game).map(line).collect()
    }

    /// Runs our engine until it is told to quit or the input ends.
    ///
    /// # Errors
    /// If the output fails.
    pub fn serve(
        &self,
        options: ServerOptions,
        input: impl BufRead + Send + 'static,
        output: &mut dyn Write,
    ) -> io::Result<()> {
        server::run(&mut *(self.server)(options), input, output)
    }

    /// Whether the protocol can describe this game to an engine.
    ///
    /// # Errors
    /// With the reason, if it can't.
    pub fn check(&self, game: &dyn AnyGame) -> Result<(), String> {
        (self.client)().check(game)
    }

    /// Whether the protocol can ask an engine to play this opening.
    ///
    /// # Errors
    /// With the reason, if it can't.
    pub fn check_opening(&self, opening: &Opening) -> Result<(), String> {
        let name = opening.rule().name;
        match (self.client)().opening_rule() == Some(name) {
            true => Ok(()),
            false => Err(format!("the protocol {} has no opening {name}", self.name)),
        }
    }

    /// Another program as a player. It is started when it is first needed, and ends when dropped.
    ///
    /// # Errors
    /// If the command can't be split into words.
    pub fn connect(
        &'static self,
        command: &str,
        config: EngineConfig,
    ) -> Result<Box<dyn Agent>, String> {
        Ok(Box::new(ExternalEngine::new(self, command, config)?))
    }
}

#[cfg(all(test, feature = "checkers", feature = "gomoku", feature = "othello"))]
mod tests {
    use super::*;

    #[test]
    fn a_link_name_picks_the_protocol() {
        for (file, name) in [
            ("/bin/pbrain-boardgames64.exe", Some("gomocup")),
            ("Boardgames-NBoard.exe", Some("nboard")),
            ("boardgames-hub", Some("hub")),
            ("boardgames-hub-pydraughts-old", Some("hub-pydraughts")),
            ("boardgames-old", None),
            ("boardgames-gtp/boardgames", None),
        ] {
            assert_eq!(Protocol::for_program(Path::new(file)).map(|it| it.name), name, "{file}");
        }
    }

    #[test]
    fn a_wrong_protocol_is_answered_with_the_right_ones() {
        assert_eq!(Protocol::find("othello", None).unwrap().name, "gtp");
        assert!(Protocol::find("othello", Some("uci")).unwrap_err().ends_with("gtp or nboard"));
        assert!(Protocol::find("ttt", None).unwrap_err().contains("no engine protocol"));
    }
}
