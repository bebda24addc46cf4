//! A server that answers a whole script, within this process.

use std::io::Cursor;

use gameplay::{AgentOptions, Level, Timing};
use protocols::{Protocol, ServerOptions};

/// The lines with which a server answers a whole script.
pub(crate) fn answers(protocol: &str, script: &str) -> Vec<String> {
    let protocol = Protocol::for_program(format!("boardgames-{protocol}").as_ref()).unwrap();
    let options = ServerOptions {
        resources: AgentOptions { threads: None, hash_mb: Some(1) },
        default_limits: Timing { depth: Some(3), ..Timing::default() },
        kind: *games::GAMES.iter().find(|kind| kind.is_called(protocol.game)).unwrap(),
        level: Level::FULL,
        book: None,
    };
    let mut output = Vec::new();
    protocol.serve(options, Cursor::new(script.to_owned()), &mut output).unwrap();
    String::from_utf8(output).unwrap().lines().map(str::to_owned).collect()
}

/// As [`answers`], without blank lines and those that begin with `chatter`.
pub(crate) fn answers_without(protocol: &str, chatter: &str, script: &str) -> Vec<String> {
    let mut lines = answers(protocol, script);
    lines.retain(|line| !line.is_empty() && !line.starts_with(chatter));
    lines
}
