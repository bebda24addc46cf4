//! A line such as `POSITION; G8:+18; H1:+12;`, or a position and then the moves of a game.

use formats::{Codec, Cursor, Parse, Reading, TextReading, check_bare_position, list};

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
const SYMBOLS: &str = "XOxo*-.";

/// A line of dashes alone is a rule between lines of text, not a board.
fn begins(text: &str, rules: Rules) -> bool {
    let position = Cursor::glance(text).split([';', '%']).next().unwrap_or_default();
    let head = &position[..position.floor_char_boundary(80)];
    let squares = head.chars().filter(|&c| SYMBOLS.contains(c)).count();
    squares >= 48 && squares * 4 > head.len() * 3 && head.contains(['X', 'O', 'x', 'o'])
        || list::leading_position::<Board>(text, rules).is_some()
        || rows(&mut Cursor::new(text)).is_some()
}

fn parse(cursor: &mut Cursor<'_>, rules: Rules) -> Parse<Board> {
    let text = cursor.rest();
    let mut ahead = cursor.clone();
    let start = match (list::leading_position(text, rules), rows(&mut ahead)) {
        (Some((start, length)), _) => {
            cursor.advance(length);
            start
        }
        (None, Some(position)) => {
            *cursor = ahead;
            Board::parse(&position, rules)?
        }
        (None, None) => {
            let length = text.find([';', '%', '\n']).unwrap_or(text.len());
            cursor.advance(length);
            Board::parse(&text[..length], rules).inspect_err(|_| _ = cursor.take_line())?
        }
    };
    list::after_position(cursor, start).unwrap_or_else(|| {
        let mut record = Record::new(start);
        let scores = cursor.take_line().trim_matches(|c: char| c == ';' || c.is_whitespace());
        if !scores.is_empty() {
            record.set_tag(SCORES, scores);
        }
        Ok(Some(record))
    })
}

/// The position text of a board that is drawn in eight lines, perhaps with labels. The side to move
/// stands beside it, as in `* to move`, or after it.
fn rows(cursor: &mut Cursor<'_>) -> Option<String> {
    let (mut position, mut turn) = (String::new(), None);
    let is_side = |word: &&str| ["x", "o", "*", "black", "white"].contains(&&*word.to_lowercase());
    for label in '1'..='8' {
        cursor.skip_space();
        let line = Cursor::glance(cursor.rest());
        let mut symbols = line.strip_prefix(label).unwrap_or(line).chars();
        for _ in 0..8 {
            let symbol = symbols.find(|c| !" \t|".contains(*c));
            position.push(symbol.filter(|&symbol| SYMBOLS.contains(symbol))?);
        }
        let beside = symbols.as_str();
        if beside.starts_with(|c| SYMBOLS.contains(c)) {
            return None;
        }
        let said = beside.split_once(" to move").map(|(side, _)| side);
        let last_word =
            said.or((label == '8').then_some(beside)).and_then(|it| it.split(' ').next_back());
        turn = turn.or(last_word.filter(is_side));
        cursor.advance(line.len());
    }
    loop {
        let mut ahead = cursor.clone();
        ahead.skip_space();
        let line = Cursor::glance(ahead.rest());
        let side = line.split([' ', ';']).next().filter(is_side).filter(|_| turn.is_none());
        let length = match side {
            Some(side) if line[side.len()..].starts_with(" to move") => line.len(),
            Some(side) => side.len(),
            None if line.replace([' ', '\t'], "").eq_ignore_ascii_case("abcdefgh") => line.len(),
            None => break,
        };
        turn = turn.or(side);
        ahead.advance(length);
        *cursor = ahead;
    }
    position.contains(['X', 'O', 'x', 'o']).then(|| position + " " + turn.unwrap_or_default())
}

fn write(record: &Record) -> Result<String, RecordError> {
    check_bare_position(record, "obf")?;
    let scores = record.tag(SCORES).map(|scores| format!(" {scores};")).unwrap_or_default();
    Ok(format!("{};{scores}\n", record.start()))
}
