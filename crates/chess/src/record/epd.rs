//! A line of four FEN fields, then operations such as `bm Qg6; id "WAC.001";`.

use board_core::internal::text::quote;
use formats::{
    Builder, Codec, Cursor, Notation, Parse, Reading, Tags, TextReading, check_bare_position, list,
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

/// The operations whose operands are moves that could each be played.
const MOVES: [&str; 4] = ["am", "bm", "pm", "sm"];
/// The operations whose operands are a line of moves.
const LINES: [&str; 2] = ["pv", "sv"];
/// The standard's other operations whose operands are not strings.
const UNQUOTED: [&str; 11] =
    ["acd", "acn", "acs", "cc", "ce", "dm", "rc", "refcom", "refreq", "tcgs", "ts"];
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
    if let Some((start, length)) = list::leading_position(cursor.rest(), rules) {
        let mut ahead = cursor.clone();
        ahead.advance(length);
        if let Some(game) = list::after_position(&mut ahead, start) {
            *cursor = ahead;
            return game;
        }
    }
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
    for (name, _) in COUNTERS {
        record.remove_tag(name);
    }
    if let Some((_, remark)) = rest.split_once('#') {
        record.root_mut().read_comment(remark);
    }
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
    // Of several operands, only the quotes show where each ends.
    let written = operands[..operands.len() - chars.as_str().len()].trim().trim_end_matches(';');
    if is_operand_list(written.trim_end()) {
        value = written.trim_end().into();
    }
    *rest = chars.as_str();
    Ok(Some((name, value)))
}

/// Whether a text is two or more operands, of which at least one is a string.
fn is_operand_list(text: &str) -> bool {
    let (mut rest, mut count) = (text, 0);
    while !rest.is_empty() {
        let length = match rest.strip_prefix('"') {
            Some(string) => string.find('"').map(|end| end + 2),
            None => Some(rest.find([' ', '"', ';']).unwrap_or(rest.len())),
        };
        let Some(later) = length.filter(|&length| length > 0).map(|length| &rest[length..]) else {
            return false;
        };
        if !later.is_empty() && !later.starts_with(' ') {
            return false;
        }
        (rest, count) = (later.trim_start_matches(' '), count + 1);
    }
    count > 1 && text.contains('"') && !text.contains('\\') && text.trim() == text
}

/// What follows the name of an operation: moves in SAN, numbers, strings in quotes, or nothing.
fn operands(start: &Board, name: &str, value: &str) -> String {
    let is_string = matches!(name.as_bytes(), b"id" | b"eco" | b"nic" | [b'c' | b'v', b'0'..=b'9'])
        || Board::ROSTER.contains(&name);
    let is_plain = value.trim() == value && !value.contains([';', '"']);
    let is_numbers = value.split(' ').all(|word| word.parse::<f64>().is_ok_and(f64::is_finite));
    let is_moves = MOVES.contains(&name) || LINES.contains(&name);
    if value.is_empty() && !is_string {
        String::new()
    } else if is_plain && is_moves {
        format!(" {}", in_san(*start, value, LINES.contains(&name)).unwrap_or(value.into()))
    } else if is_plain && !is_string && (is_numbers || UNQUOTED.contains(&name))
        || is_operand_list(value)
    {
        format!(" {value}")
    } else {
        format!(" \"{}\"", value.replace('\\', "\\\\").replace('"', "\\\""))
    }
}

/// The moves in SAN, if all are legal. One that only lacks its check sign stays as it is.
fn in_san(mut board: Board, moves: &str, is_line: bool) -> Option<String> {
    let mut texts = Vec::new();
    for word in moves.split([' ', ',']).filter(|word| !word.is_empty()) {
        let mv = board.parse_move(word).ok()?;
        let san = board.move_text(mv);
        texts.push(if san.trim_end_matches(['+', '#']) == word { word.into() } else { san });
        if is_line {
            board.play_unchecked(mv);
        }
    }
    Some(texts.join(" "))
}

fn write(record: &Record) -> Result<String, RecordError> {
    check_bare_position(record, "epd")?;
    let fen = record.start().to_string();
    let fields: Vec<&str> = fen.split(' ').collect();
    let mut line = fields[..4].join(" ");
    let is_counter = |name: &str| COUNTERS.iter().any(|(own, _)| own.eq_ignore_ascii_case(name));
    let free_comment = (0..10).map(|n| format!("c{n}")).find(|name| record.tag(name).is_none());
    let comment = record.root().comment().map(|text| text.replace('\n', " "));
    let comment = free_comment.as_deref().zip(comment.as_deref());
    let tags = record.tags.all().filter(|(name, _)| !Tags::is_derived(name) && !is_counter(name));
    let rule_tags = Board::rule_tags(record.start().rules()).iter().copied();
    for (name, value) in tags.chain(comment).chain(rule_tags) {
        // A number here would be taken for a fifth field.
        if line.len() < fen.len() && name.bytes().all(|byte| byte.is_ascii_digit()) {
            line.push(';');
        }
        line += &format!(" {name}{};", operands(record.start(), name, value));
    }
    for ((name, usual), &value) in COUNTERS.into_iter().zip(&fields[4..]) {
        if value != usual {
            line += &format!(" {name} {value};");
        }
    }
    Ok(line + "\n")
}
