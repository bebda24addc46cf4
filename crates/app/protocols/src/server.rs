//! Our engine's end of a protocol: what all protocols share.

mod connection;
mod searcher;

use std::io::{self, BufRead, Write};
use std::sync::Arc;

use gameplay::lines::LineTooLong;
use gameplay::{AgentOptions, Book, Kind, Level, Timing};

use self::connection::Overlong;
pub(crate) use self::connection::{Connection, Reaction, Release};
pub(crate) use self::searcher::{SearchRequest, Searcher};

/// Why there is no move after a position that was refused.
pub(crate) const NO_POSITION: &str = "there is no position, since the last one was refused";

/// How our engine starts. The protocol's own commands override it.
#[derive(Clone, Debug)]
pub struct ServerOptions {
    /// The protocol's game.
    pub kind: Kind,
    /// The threads, of which there is one by default, and the table.
    pub resources: AgentOptions,
    /// The strength.
    pub level: Level,
    /// The limits of a move for which the GUI sets none; a second if there are none here either.
    pub default_limits: Timing,
    /// The openings that it plays without thinking.
    pub book: Option<Arc<Book>>,
}

/// The commands of one protocol.
pub(crate) trait Server {
    /// Carries out a line that is not blank, or says what is wrong with it.
    fn execute(&mut self, line: &str, gui: &mut Connection<'_>) -> Result<(), String>;

    /// Hears of a line that was too long to read, and began so. If it set a position, the one
    /// before it must not be searched.
    fn skip(&mut self, _beginning: &str) {}

    /// The protocol's way to report an error.
    fn error_line(&self, message: &str) -> String;
}

pub(crate) fn run(
    server: &mut dyn Server,
    input: impl BufRead + Send + 'static,
    output: &mut dyn Write,
) -> io::Result<()> {
    let mut gui = Connection::open(input, output)?;
    while let Some(line) = gui.next_line() {
        let executed = match line.as_deref().map(str::trim) {
            Ok("") => Ok(()),
            Ok(line) => server.execute(line, &mut gui),
            Err(Overlong(beginning)) => {
                server.skip(beginning);
                Err(LineTooLong.to_string())
            }
        };
        if let Err(message) = executed {
            gui.send(server.error_line(&message));
        }
    }
    gui.finish()
}
