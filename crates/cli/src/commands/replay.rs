use std::collections::HashMap;
use std::fmt::Write;

use clap::Args;
use gameplay::text::printable;
use gameplay::{AnyRecord, Outcome, RecordError};
use serde::Serialize;

use super::record_file::RecordFile;
use super::{Object, result_name};

#[derive(Debug, Args)]
pub(crate) struct Replay {
    /// Print one JSON object a game
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    file: RecordFile,
}

impl Replay {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        if self.json {
            let failure = |index, error: &RecordError| {
                line(&Report::Failure { index, error: error.to_string() })
            };
            return self.file.print_each(|index, record| Ok(line(&report(index, record))), failure);
        }
        self.file.print_each(|index, record| Ok(describe(index, record)), |_, _| String::new())
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum Report<'a> {
    Game {
        index: u64,
        tags: Object<&'a str, &'a str>,
        moves: Vec<String>,
        position: String,
        result: Option<&'a str>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        lost_variations: Vec<String>,
    },
    Failure {
        index: u64,
        error: String,
    },
}

fn report(index: u64, record: &dyn AnyRecord) -> Report<'_> {
    // An object has each name once, and a repeated tag's last value.
    let mut values: HashMap<_, _> = record.tags().into_iter().collect();
    let tags = record.tags().into_iter().filter_map(|(name, _)| values.remove_entry(name));
    Report::Game {
        index,
        tags: Object(tags.collect()),
        moves: record.moves(),
        position: record.position_text(),
        result: record.outcome().map(result_name),
        lost_variations: record.lost_variations(),
    }
}

/// JSON lets some characters stand that could steer a terminal. Escaped, they keep their value.
fn line(report: &Report<'_>) -> String {
    let text = serde_json::to_string(report).unwrap_or_default();
    let mut line = String::with_capacity(text.len() + 1);
    for c in text.chars() {
        if c < '\x7f' || printable(c.encode_utf8(&mut [0; 4])).starts_with(c) {
            line.push(c);
        } else {
            let _ = write!(line, "\\u{:04x}", u32::from(c));
        }
    }
    line + "\n"
}

fn describe(index: u64, record: &dyn AnyRecord) -> String {
    let result = match record.outcome() {
        Some(Outcome::Win(winner)) => {
            format!("{} wins", record.game_at(record.root()).side_name(winner))
        }
        Some(Outcome::Draw) => "draw".into(),
        None => "none".into(),
    };
    let tags = record.tags().into_iter().filter(|(name, _)| !name.eq_ignore_ascii_case("Result"));
    let (moves, position) = (record.moves().join(" "), record.position_text());
    let facts = [("Moves", &*moves), ("Position", &position), ("Result", &result)];
    let lines = tags.chain(facts).filter(|(_, value)| !value.is_empty());
    let lines = lines.map(|(name, value)| printable(&format!("  {name}: {value}")) + "\n");
    format!("Game {index}\n{}", String::from_iter(lines))
}
