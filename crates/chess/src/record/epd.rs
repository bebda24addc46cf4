//! A line of four FEN fields, then operations such as `bm Qg6; id "WAC.001";`.

use board_core::internal::text::quote;
use formats::{
    Builder, Codec, Cursor, Notation, Parse, Reading, Tags, TextReading, check_bare_position,
    malformed,
};

use super::{Format, Record, RecordError, tagged_rules};
use crate::{Board, Position, Rules};

pub(super) const FORMAT: Format = Codec {
    name: "epd",
    extension: "epd",
    read: Reading::Text(TextReading { begins, parse, line_by_line: true }),
    write: Some(write),
}
.format();

/// The operations whose operands are moves or numbers, and so have no quotes.
const UNQUOTED: [&str; 12] =
    ["acd", "acn", "acs", "am", "bm", "ce", "dm", "pm", "pv", "rc", "sm", "sv"];
/// The operations that stand for the last two fields of a FEN, with their usual values.
const COUNTERS: [(&str, &str); 2] = [("hmvc", "0"), ("fmvn", "1")];

fn begins(text: &str, _: Rules) -> bool {
    let word = Cursor::glance(text).split_whitespace().next().unwrap_or_default();
    let is_rank = |rank: &&str| {
        !rank.is_empty() && rank.bytes().all(|byte| b"12345678pnbrqkPNBRQK".contains(&byte))
    };
    word.split('/').filter(is_rank).count() >= 5
}

fn parse(cursor: &mut Cursor<'_>, rules: Rules) -> Parse<Board> {
    let mut rest = cursor.take_line();
    let mut fields = Vec::new();
    while fields.len() < 6 {
        let (field, later) = split_word(rest);
        let is_counter = field.bytes().all(|byte| byte.is_ascii_digit());
        if field.is_empty() || fields.len() >= 4 && !is_counter {
            break;
        }
        fields.push(field);
        rest = later;
    }
    let mut tags = Tags::default();
    while let Some((name, value)) = operation(&mut rest)? {
        tags.add(name, &value)?;
    }
    for (index, (name, usual)) in COUNTERS.into_iter().enumerate() {
        if fields.len() == 4 + index {
            fields.push(tags.known(name).unwrap_or(usual));
        }
    }
    let start = Board::parse(&fields.join(" "), tagged_rules(&tags, rules)?)?;
    let mut record = Builder::new(start, tags).finish(None);
    COUNTERS.iter().for_each(|(name, _)| record.remove_tag(name));
    Ok(Some(record))
}

fn split_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_at(text.find(|c: char| c.is_whitespace() || c == ';').unwrap_or(text.len()))
}

fn operation<'a>(rest: &mut &'a str) -> Result<Option<(&'a str, String)>, RecordError> {
    let (name, operands) =
        split_word(rest.trim_start_matches(|c: char| c.is_whitespace() || c == ';'));
    if name.is_empty() || name.starts_with('#') {
        return Ok(None);
    }
    if !Tags::is_name(name) {
        return Err(malformed(format_args!("'{}' is not an operation such as bm", quote(name))));
    }
    let (mut value, mut quoted) = (String::new(), false);
    // Space outside quotes counts only between operands.
    let mut kept = 0;
    let mut chars = operands.trim_start().chars();
    while let Some(c) = chars.next().filter(|&c| quoted || c != ';') {
        match c {
            '"' => quoted = !quoted,
            '\\' if quoted && chars.as_str().starts_with(['"', '\\']) => value.extend(chars.next()),
            _ => value.push(c),
        }
        if quoted || !c.is_whitespace() {
            kept = value.len();
        }
    }
    value.truncate(kept);
    *rest = chars.as_str();
    Ok(Some((name, value)))
}

fn write(record: &Record) -> Result<String, RecordError> {
    check_bare_position(record, "epd")?;
    let fen = record.start().to_string();
    let fields: Vec<&str> = fen.split(' ').collect();
    let mut line = fields[..4].join(" ");
    let is_counter = |name: &str| COUNTERS.iter().any(|(own, _)| own.eq_ignore_ascii_case(name));
    let tags = record.tags().filter(|(name, _)| !Tags::is_derived(name) && !is_counter(name));
    for (name, value) in tags.chain(Board::rule_tags(record.start().rules()).iter().copied()) {
        // A number here would be taken for a fifth field.
        if line.len() < fen.len() && name.bytes().all(|byte| byte.is_ascii_digit()) {
            line.push(';');
        }
        let is_count = name.strip_prefix('D').is_some_and(|depth| depth.parse::<u8>().is_ok());
        let is_plain = value.trim() == value && !value.contains([';', '"']);
        line += &match (is_count || UNQUOTED.contains(&name)) && is_plain {
            true => format!(" {name} {value};"),
            false => format!(" {name} \"{}\";", value.replace('\\', "\\\\").replace('"', "\\\"")),
        };
    }
    for ((name, usual), &value) in COUNTERS.into_iter().zip(&fields[4..]) {
        if value != usual {
            line += &format!(" {name} {value};");
        }
    }
    Ok(line + "\n")
}
