//! Conversations with a server, for tests.

use std::io::Cursor;

use gameplay::{AgentOptions, Kind, Level, Timing};

use crate::{Protocol, ServerOptions};

const KINDS: &[Kind] = &[
    #[cfg(feature = "checkers")]
    Kind::of::<checkers::Board>(),
    #[cfg(feature = "chess")]
    Kind::of::<chess::Board>(),
    #[cfg(feature = "gomoku")]
    Kind::of::<gomoku::Board>(),
    #[cfg(feature = "othello")]
    Kind::of::<othello::Board>(),
];

/// The lines with which a server answers a whole script.
pub(crate) fn answers(protocol: &Protocol, script: &str) -> Vec<String> {
    let options = ServerOptions {
        resources: AgentOptions { threads: None, hash_mb: Some(1) },
        pace: Timing { depth: Some(3), ..Timing::default() },
        kind: *KINDS.iter().find(|kind| kind.is_called(protocol.game)).unwrap(),
        level: Level::FULL,
    };
    let mut output = Vec::new();
    protocol.serve(options, Cursor::new(script.to_owned()), &mut output).unwrap();
    String::from_utf8(output).unwrap().lines().map(str::to_owned).collect()
}

/// As [`answers`], without blank lines and those that begin with `chatter`.
pub(crate) fn answers_without(protocol: &Protocol, chatter: &str, script: &str) -> Vec<String> {
    let mut lines = answers(protocol, script);
    lines.retain(|line| !line.is_empty() && !line.starts_with(chatter));
    lines
}
