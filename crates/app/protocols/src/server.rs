//! Our engine's end of a protocol: what all protocols share.

mod link;
mod searcher;

use std::io::{self, BufRead, Write};

use gameplay::{AgentOptions, Kind, Level, Timing};

pub(crate) use self::link::{Link, Reaction, Release};
pub(crate) use self::searcher::{Job, Searcher};

/// How our engine starts. The protocol's own commands override it.
#[derive(Clone, Copy, Debug)]
pub struct ServerOptions {
    /// The protocol's game.
    pub kind: Kind,
    /// The threads, of which there is one by default, and the table.
    pub resources: AgentOptions,
    /// The strength.
    pub level: Level,
    /// The limits of a move for which the GUI sets none; a second if there are none here either.
    pub pace: Timing,
}

/// The commands of one protocol.
pub(crate) trait Server {
    /// Carries out a line that is not blank, or says what is wrong with it.
    fn obey(&mut self, line: &str, link: &mut Link<'_>) -> Result<(), String>;

    /// The protocol's way to report an error.
    fn complaint(&self, message: &str) -> String;
}

pub(crate) fn run(
    server: &mut dyn Server,
    input: impl BufRead + Send + 'static,
    output: &mut dyn Write,
) -> io::Result<()> {
    let mut link = Link::open(input, output)?;
    while let Some(line) = link.next_line() {
        let obeyed = match line.as_deref().map(str::trim) {
            Ok("") => Ok(()),
            Ok(line) => server.obey(line, &mut link),
            Err(too_long) => Err(too_long.to_string()),
        };
        if let Err(message) = obeyed {
            link.say(server.complaint(&message));
        }
    }
    link.finish()
}
