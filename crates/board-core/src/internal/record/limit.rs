//! The bounds on one game, the same for reading and for writing.

use crate::record::{RecordError, RecordErrorKind};

pub const GAME_BYTES: usize = 16 << 20;
pub(super) const TAGS: usize = 1000;
const PREAMBLE_LINES: usize = 100_000;

pub fn too_large() -> RecordError {
    RecordError::new(RecordErrorKind::Limit, "the game is larger than the limit of 16 MiB")
}

/// Bounds the cost of looking for each new tag among the others.
pub fn check_tags(count: usize) -> Result<(), RecordError> {
    check(count <= TAGS, "the game passes the limit of 1,000 tags")
}

pub fn check_preamble(bytes: u64, lines: usize) -> Result<(), RecordError> {
    let within = bytes <= GAME_BYTES as u64 && lines <= PREAMBLE_LINES;
    check(within, "no game begins within the limit of 16 MiB or 100,000 lines")
}

pub fn check(within: bool, message: &str) -> Result<(), RecordError> {
    if within { Ok(()) } else { Err(RecordError::new(RecordErrorKind::Limit, message)) }
}
