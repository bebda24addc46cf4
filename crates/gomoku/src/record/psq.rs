//! A line with the size, a line `x,y,milliseconds` for each move, then names and status lines.

use board_core::internal::text::quote;
use engine_kit::view::Present;
use formats::sgf::stones::Stones;
use formats::{
    Builder, Codec, Cursor, Notation, Parse, Reading, Tags, TextReading, cannot_hold, clock,
    malformed,
};

use super::{Format, Ply, Record, RecordError};
use crate::{Board, Cell, PASS, Player, Position, Rules, Variant};

pub(super) const FORMAT: Format = Codec {
    name: "psq",
    extension: "psq",
    read: Reading::Text(TextReading { begins, parse, line_by_line: false }),
    write: Some(write),
}
.format();

const SIGNATURE: &str = "Piskvorky ";
/// The tags for what else the file has, each with what is written without it: the seats' levels,
/// the code of the ending, and the line that names the league.
const LEVELS: (&str, &str) = ("Levels", "11:11");
const STATUS: (&str, &str) = ("Status", "-1");
const LEAGUE: &str = "League";
const FOOTER_LINES: usize = 16;

fn begins(text: &str, _: Rules) -> bool {
    text.get(..SIGNATURE.len()).is_some_and(|head| head.eq_ignore_ascii_case(SIGNATURE))
}

fn parse(cursor: &mut Cursor<'_>, rules: Rules) -> Parse<Board> {
    let header = cursor.take_line();
    let mut moves = cursor.clone();
    // The rules are named below the moves, so those lines are read first.
    let (mut count, mut footer) = (0, Vec::new());
    for number in 1.. {
        cursor.skip_space();
        if cursor.rest().is_empty() || begins(cursor.rest(), rules) {
            break;
        }
        let line = cursor.take_line().trim_end_matches(',');
        if is_move(line) {
            (count, footer) = (number, Vec::new());
        } else if footer.len() < FOOTER_LINES {
            footer.push(line);
        }
    }
    let no_size =
        || malformed(format_args!("'{}' doesn't give a size such as 15x15", quote(header)));
    let mut choice = Board::rule_choice(rules);
    choice.size = Some(read_size(header).ok_or_else(no_size)?);
    let mut tags = read_tags(header, &footer);
    if let Some((_, league)) = tags.get(LEAGUE).and_then(|line| line.split_once(',')) {
        Board::read_rules(league, &mut choice)?;
    }
    let rules = Board::choose_rules(&choice)?;
    if tags.get(LEAGUE) == league_line(rules).as_deref() {
        tags.remove(LEAGUE);
    }
    let mut builder = Builder::new(Board::start(rules), tags);
    for _ in 0..if cursor.skips_moves { 0 } else { count } {
        moves.skip_space();
        cursor.blame(moves.offset());
        play(&mut builder, moves.take_line())?;
    }
    Ok(Some(builder.finish(None)))
}

fn is_number(text: &str) -> bool {
    text.trim().parse::<i64>().is_ok()
}

/// Whether a line has the form of a move, sound or damaged.
fn is_move(line: &str) -> bool {
    match line.split_once(',').filter(|(first, _)| is_number(first)) {
        Some((_, rest)) => rest.contains(',') || is_number(rest),
        None => {
            !line.starts_with('"')
                && line.split(',').skip(1).filter(|it| is_number(it)).count() >= 2
        }
    }
}

fn read_tags(header: &str, footer: &[&str]) -> Tags {
    let is_league = |line: &str| line.split_once(',').is_some_and(|(first, _)| is_number(first));
    // The names have no mark but their place, above the status.
    let (names, rest) = footer.split_at(match footer {
        [_, _, status, ..] if is_number(status) => 2,
        _ => footer.iter().take(2).take_while(|it| !is_number(it) && !is_league(it)).count(),
    });
    let mut fields = header.split(',').skip(1).map(str::trim);
    let (levels, opener) = (fields.next(), fields.next());
    // They are the seats' names, and the header says which seat began.
    let black = usize::from(opener == Some("1"));
    let mut tags = Tags::default();
    for (tag, seat) in Board::PLAYER_TAGS.into_iter().zip([black, 1 - black]) {
        if let Some(name) = names.get(seat) {
            tags.set(tag, unquoted(name));
        }
    }
    let levels = levels.map(|levels| match levels.split_once(':') {
        Some((first, second)) if black == 1 => format!("{second}:{first}"),
        _ => levels.into(),
    });
    let status = rest.iter().copied().find(|line| is_number(line));
    for ((tag, usual), value) in [(LEVELS, levels.as_deref()), (STATUS, status)] {
        if let Some(value) = value.filter(|&value| value != usual) {
            tags.set(tag, value);
        }
    }
    if let Some(league) = rest.iter().find(|line| is_league(line)) {
        tags.set(LEAGUE, league);
    }
    tags
}

/// Names were once written in quotes where they might be taken for another line.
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
    let tag = |(name, usual), fits: fn(&str) -> bool| {
        record.tag(name).filter(|value| fits(value)).unwrap_or(usual)
    };
    let levels =
        tag(LEVELS, |it| it.split_once(':').is_some_and(|(a, b)| is_number(a) && is_number(b)));
    let mut text = format!("{SIGNATURE}{size}x{size}, {levels}, 0\r\n");
    for node in record.main_line() {
        let stone = node.ply().filter(|&ply| ply != Ply::Move(PASS));
        let Some(Ply::Move(cell) | Ply::Foul(cell)) = stone else {
            return Err(cannot_hold::<Board>("psq", "a pass"));
        };
        let time = node.comment().and_then(|comment| clock::find_command(comment, "emt"));
        let millis = time.and_then(|(_, value)| clock::parse(value)).unwrap_or(0);
        text += &format!("{},{},{millis}\r\n", cell.column() + 1, size - cell.row());
    }
    let names = Player::ALL.map(|player| record.player(player));
    if names != [None; 2] {
        for name in names {
            text += &name_line(name.unwrap_or("?"));
        }
    }
    text += &format!("{}\r\n", tag(STATUS, is_number));
    let names_these_rules = |line: &&str| {
        let mut choice = Board::rule_choice(Rules::default());
        let league = line.split_once(',').filter(|(first, _)| is_number(first) && !is_move(line));
        league.is_some_and(|(_, league)| Board::read_rules(league, &mut choice).is_ok())
            && choice.variant == Board::rule_choice(rules).variant
    };
    let league = record.tag(LEAGUE).filter(names_these_rules).map(String::from);
    if let Some(league) = league.or_else(|| league_line(rules)) {
        text += &format!("{league}\r\n");
    }
    Ok(text)
}

/// The format has no quoting, so a name that would be taken for a move or a header is bent.
fn name_line(name: &str) -> String {
    let name = name.trim_matches(|c| c == ',' || Cursor::is_space(c));
    match name {
        "" => "?\r\n".into(),
        _ if begins(name, Rules::default()) => format!("{}\r\n", name.replace([' ', ','], "_")),
        _ if is_move(name) => format!("{}\r\n", name.replace(',', " ")),
        _ => format!("{name}\r\n"),
    }
}

fn league_line(rules: Rules) -> Option<String> {
    let name = || format!("0,{}", Board::rules_value(&Board::rule_choice(rules)));
    (rules.variant() != Variant::Freestyle).then(name)
}
