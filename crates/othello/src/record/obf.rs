//! A line such as `POSITION; G8:+18; H1:+12;`.

use formats::{Codec, Cursor, Parse, Reading, TextReading, check_bare_position};

use super::{Format, Record, RecordError};
use crate::{Board, Position, Rules};

pub(super) const FORMAT: Format = Codec {
    name: "obf",
    extension: "obf",
    read: Reading::Text(TextReading { begins, parse, line_by_line: true }),
    write: Some(write),
}
.format();

const SCORES: &str = "Scores";

/// A line of dashes alone is a rule between lines of text, not a board.
fn begins(text: &str, _: Rules) -> bool {
    let position = Cursor::glance(text).split([';', '%']).next().unwrap_or_default();
    let squares = position.chars().filter(|&c| "XOxo*-.".contains(c)).count();
    squares >= 48 && squares * 4 > position.len() * 3 && position.contains(['X', 'O', 'x', 'o'])
}

fn parse(cursor: &mut Cursor<'_>, rules: Rules) -> Parse<Board> {
    let line = cursor.take_line();
    let (position, scores) = line.split_at(line.find([';', '%']).unwrap_or(line.len()));
    let mut record = Record::new(Board::parse(position, rules)?);
    let scores = scores.trim_matches(|c: char| c == ';' || c.is_whitespace());
    if !scores.is_empty() {
        record.set_tag(SCORES, scores);
    }
    Ok(Some(record))
}

fn write(record: &Record) -> Result<String, RecordError> {
    check_bare_position(record, "obf")?;
    let scores = record.tag(SCORES).map(|scores| format!(" {scores};")).unwrap_or_default();
    Ok(format!("{};{scores}\n", record.start()))
}
