//! `Record` and the shared formats, tried with real games.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod commands;
mod cursor;
mod encodings;
mod lines;
mod lost_variations;
mod nothing_lost;
mod sgf;
mod tags_only;
mod writer;

use chess::record::{PGN, Record};

fn record(text: &str) -> Record {
    text.parse().unwrap()
}

/// All that is written below the tags, on one line.
fn movetext(record: &Record) -> String {
    record.to_text(PGN).unwrap().split_once("\n\n").unwrap().1.trim_end().replace('\n', " ")
}
