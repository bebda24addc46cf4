//! Conversations with a server, for tests.

use std::io::Cursor;

use gameplay::{AgentOptions, Timing};

use crate::{Protocol, ServerOptions};

/// The lines with which a server answers a whole script.
pub(crate) fn answers(protocol: &Protocol, script: &str) -> Vec<String> {
    let options = ServerOptions {
        resources: AgentOptions { threads: None, hash_mb: Some(1) },
        pace: Timing { depth: Some(3), ..Timing::default() },
        ..ServerOptions::default()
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
