//! Games such as `(;GM[Othello]BO[8 ... *]B[d3/0.5/12.3]W[c5];)`.

use board_core::internal::text::quote;
use formats::sgf::{Dialect, Property, Written};
use formats::{Tags, clock, unsupported};

use super::{RecordError, outcome_of};
use crate::{BLACK, Board, Move, MoveError, Outcome, Position, Rules, WHITE};

pub(super) struct Ggf;

impl Dialect for Ggf {
    type Board = Board;

    const NAME: &'static str = "ggf";
    const TAGS: &'static [(&'static str, &'static str)] =
        &[("RB", "BlackElo"), ("RW", "WhiteElo"), ("TI", "TimeLimit"), ("KM", "Komi")];
    const SETUP: &'static [&'static str] = &["GM", "TY", "BO", "SZ", "AB", "AW"];
    const SEPARATES_MOVES: bool = false;

    fn start(properties: &[Property<'_>], rules: Rules) -> Result<Board, RecordError> {
        let find = |name| Property::find(properties, name).filter(|value| !value.is_empty());
        let is_ours = |game: &&str| ["othello", "reversi", "2"].contains(&&*game.to_lowercase());
        if let Some(game) = find("GM").filter(|game| !is_ours(game)) {
            return Err(unsupported(format_args!("GM[{}] is not a game of Othello", quote(game))));
        }
        if let Some(kind) = find("TY").filter(|kind| kind.contains('a')) {
            return Err(unsupported(format_args!("TY[{}] is anti-Othello", quote(kind))));
        }
        let board = find("BO").map(|board| board.split_at(digits(board)));
        let kind =
            find("TY").map(|kind| kind.trim_start_matches('s')).map(|kind| &kind[..digits(kind)]);
        let size = board.map(|(size, _)| size).or(kind).or(find("SZ"));
        if let Some(size) = size.filter(|&size| size != "8" && !size.is_empty()) {
            let size = quote(size);
            return Err(unsupported(format_args!(
                "a board of size {size} is not supported, only 8"
            )));
        }
        if find("AB").or(find("AW")).is_some() {
            return Err(unsupported("the start is given by AB and AW, but only BO is read"));
        }
        Ok(board.map_or_else(|| Ok(Board::start(rules)), |(_, text)| Board::parse(text, rules))?)
    }

    fn start_properties(start: &Board, _: &Tags) -> [Vec<Written>; 2] {
        let text = start.to_string().replace('X', "*");
        let rows: Vec<&str> = (0..8).map(|row| &text[8 * row..][..8]).collect();
        let board = format!("8 {}{}", rows.join(" "), &text[64..]);
        [vec![("GM", vec!["Othello".into()])], vec![("TY", vec!["8".into()]), ("BO", vec![board])]]
    }

    fn read_move(_: &Board, value: &str) -> Result<(String, String), MoveError> {
        let mut fields = value.split('/').map(str::trim);
        let text = match fields.next().unwrap_or_default() {
            "" => Move::Pass.to_string(),
            text => text.parse::<Move>()?.to_string(),
        };
        let (score, time) = (fields.next().filter(|score| is_score(score)), fields.next());
        Ok((text, commands(score, time.and_then(clock::parse))))
    }

    fn move_value<'a>(_: &Board, text: &str, comment: &'a str) -> (String, &'a str) {
        let text = if text.parse() == Ok(Move::Pass) { "PA" } else { text };
        let command = |name| clock::find_command(comment, name).map(|(_, value)| value);
        let score = command("eval").filter(|score| is_score(score));
        let millis = command("emt").and_then(clock::parse);
        let rest = comment.strip_prefix(&commands(score, millis)).and_then(|rest| {
            rest.strip_prefix(' ')
                .filter(|text| text.trim() == *text)
                .or(rest.is_empty().then_some(""))
        });
        match rest.filter(|_| score.is_some() || millis.is_some()) {
            Some(rest) => {
                let time = millis.map(|millis| format!("/{}", clock::seconds_text(millis)));
                (format!("{text}/{}{}", score.unwrap_or(""), time.unwrap_or_default()), rest)
            }
            None => (text.into(), comment),
        }
    }

    /// Black's margin, perhaps with the reason: `-64.00:r` is a resignation.
    fn read_result(value: &str) -> Option<Outcome> {
        match value.split_once('+') {
            Some(("B", _)) => Some(Outcome::Win(BLACK)),
            Some(("W", _)) => Some(Outcome::Win(WHITE)),
            _ => value.split(':').next()?.parse::<f64>().ok()?.partial_cmp(&0.0).map(outcome_of),
        }
    }

    fn result_value(end: &Board, outcome: Outcome) -> String {
        match (end.final_score().filter(|score| score.outcome() == outcome), outcome.winner()) {
            (Some(score), _) => format!("{:+}.000", score.margin(BLACK)),
            (None, Some(winner)) => ["+64.000:r", "-64.000:r"][winner.index()].into(),
            (None, None) => "+0.000:s".into(),
        }
    }

    /// Early games give the seconds since 1970, and later ones `2003.12.15_12:33:18.MST`.
    fn read_date(value: &str) -> (String, Option<String>) {
        match (value.parse::<u32>(), value.split_once('_')) {
            (Ok(seconds @ 100_000_000..), _) => {
                let (hour, minute) = (seconds / 3600 % 24, seconds / 60 % 60);
                (
                    civil_date(seconds / 86_400),
                    Some(format!("{hour:02}:{minute:02}:{:02}.UTC", seconds % 60)),
                )
            }
            (_, Some((date, time))) => (date.into(), Some(time.into())),
            _ => (value.into(), None),
        }
    }

    fn date_value(date: &str, time: Option<&str>) -> String {
        time.map_or_else(|| date.into(), |time| format!("{date}_{time}"))
    }
}

fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

fn is_score(text: &str) -> bool {
    text.parse::<f64>().is_ok()
}

/// The mover's estimate and the time taken, as PGN puts them in a comment.
fn commands(score: Option<&str>, millis: Option<u64>) -> String {
    let score = score.map(|score| format!("[%eval {score}]"));
    let time = millis.map(|millis| format!("[%emt {}]", clock::text(millis)));
    Vec::from_iter(score.into_iter().chain(time)).join(" ")
}

fn civil_date(days_since_1970: u32) -> String {
    let (mut year, mut month, mut day) = (1970_u32, 1, days_since_1970);
    loop {
        let length = match month {
            2 => 28 + u32::from(year % 4 == 0 && year != 2100),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        if day < length {
            return format!("{year}.{month:02}.{:02}", day + 1);
        }
        (year, month, day) = (year + month / 12, month % 12 + 1, day - length);
    }
}
