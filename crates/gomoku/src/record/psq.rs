//! A line with the size, a line `x,y,milliseconds` for each move, then names and status lines.

use board_core::internal::text::quote;
use engine_kit::view::Present;
use formats::sgf::stones::Stones;
use formats::{
    Builder, Codec, Cursor, Notation, Parse, Reading, Tags, TextReading, cannot_hold, clock,
    malformed,
};

use super::{Format, Ply, Record, RecordError};
use crate::{Board, Cell, Player, Position, Rules, Variant};

pub(super) const FORMAT: Format = Codec {
    name: "psq",
    extension: "psq",
    read: Reading::Text(TextReading { begins, parse, line_by_line: false }),
    write: Some(write),
}
.format();

const SIGNATURE: &str = "Piskvorky ";

fn begins(text: &str, _: Rules) -> bool {
    text.get(..SIGNATURE.len()).is_some_and(|head| head.eq_ignore_ascii_case(SIGNATURE))
}

fn parse(cursor: &mut Cursor<'_>, rules: Rules) -> Parse<Board> {
    let mut choice = Board::rule_choice(rules);
    let header = cursor.take_line();
    let mut moves = cursor.clone();
    // The rules are named below the moves, so those lines are read first.
    let (mut count, mut names, mut fault) = (0, Vec::new(), Ok(()));
    for number in 1.. {
        cursor.skip_space();
        if cursor.rest().is_empty() || begins(cursor.rest(), rules) {
            break;
        }
        let line = cursor.take_line().trim_end_matches(',');
        let is_number = |text: &str| text.trim().parse::<i64>().is_ok();
        match line.split_once(',').filter(|(first, _)| is_number(first)) {
            None if line.starts_with('"') && names.len() < 2 => names.push(unquoted(line)),
            Some((_, rest)) if rest.contains(',') || is_number(rest) => count = number,
            Some((_, league)) => fault = fault.and(Board::read_rules(league, &mut choice)),
            None if line.split(',').skip(1).filter(|field| is_number(field)).count() >= 2 => {
                count = number;
            }
            None if !is_number(line) && names.len() < 2 => names.push(line),
            None => {}
        }
    }
    fault?;
    let no_size =
        || malformed(format_args!("'{}' doesn't give a size such as 15x15", quote(header)));
    choice.size = Some(read_size(header).ok_or_else(no_size)?);
    let mut tags = Tags::default();
    Board::PLAYER_TAGS.iter().zip(names).for_each(|(tag, name)| tags.set(tag, name));
    let mut builder = Builder::new(Board::start(Board::choose_rules(&choice)?), tags);
    for _ in 0..count {
        moves.skip_space();
        cursor.blame(moves.offset());
        play(&mut builder, moves.take_line())?;
    }
    Ok(Some(builder.finish(None)))
}

fn unquoted(name: &str) -> &str {
    name.strip_prefix('"').and_then(|name| name.strip_suffix('"')).unwrap_or(name)
}

fn read_size(header: &str) -> Option<(u8, u8)> {
    let (width, height) =
        header.get(SIGNATURE.len()..)?.split(',').next()?.split_once(['x', 'X'])?;
    Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
}

fn play(builder: &mut Builder<Board>, line: &str) -> Result<(), RecordError> {
    let size = builder.position().rules().size();
    let mut numbers = line.split(',').map(|field| field.trim().parse::<u64>().ok());
    let mut place = || numbers.next()??.try_into().ok().filter(|at| (1..=size).contains(at));
    let Some((x, y)) = place().zip(place()) else {
        let line = quote(line);
        return Err(malformed(format_args!(
            "'{line}' is not a move x,y with each from 1 to {size}"
        )));
    };
    builder.play(&Cell::new(x - 1, size - y).to_string())?;
    if let Some(millis @ 1..) = numbers.next().flatten() {
        builder.comment(&format!("[%emt {}]", clock::text(millis)));
    }
    Ok(())
}

fn write(record: &Record) -> Result<String, RecordError> {
    if record.start().is_set_up() {
        return Err(cannot_hold::<Board>("psq", "a set-up position"));
    }
    let rules = record.start().rules();
    let size = rules.size();
    let mut text = format!("{SIGNATURE}{size}x{size}, 11:11, 0\r\n");
    for node in record.main_line() {
        let Some(Ply::Move(cell) | Ply::Foul(cell)) = node.ply() else { continue };
        let time = node.comment().and_then(|comment| clock::find_command(comment, "emt"));
        let millis = time.and_then(|(_, value)| clock::parse(value)).unwrap_or(0);
        text += &format!("{},{},{millis}\r\n", cell.column() + 1, size - cell.row());
    }
    for player in Player::ALL {
        // A name is told from the other lines by beginning with neither a number nor the signature.
        let name = record.player(player).unwrap_or("?");
        let plain = name.starts_with(|c: char| c.is_alphabetic() || c == '?')
            && !name.contains(',')
            && !begins(name, rules);
        text += &if plain { format!("{name}\r\n") } else { format!("\"{name}\"\r\n") };
    }
    text += "-1\r\n";
    if rules.variant() != Variant::Freestyle {
        text += &format!("0,{}\r\n", Board::rules_value(&Board::rule_choice(rules)));
    }
    Ok(text)
}
