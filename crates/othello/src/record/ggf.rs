//! Games such as `(;GM[Othello]BO[8 ... *]B[d3/0.5/12.3]W[c5];)`.

use formats::sgf::{Dialect, Property, Written};
use formats::termination::Termination;
use formats::{Tags, clock};

use super::{Record, RecordError, properties};
use crate::{Board, MoveError, Outcome, Position, Rules};

pub(super) struct Ggf;

impl Dialect for Ggf {
    type Board = Board;

    const NAME: &'static str = "ggf";
    const TAGS: &'static [(&'static str, &'static str)] =
        &[("RB", "BlackElo"), ("RW", "WhiteElo"), ("TI", "TimeLimit"), ("KM", "Komi")];
    const SETUP: &'static [&'static str] = properties::SETUP;
    const SEPARATES_MOVES: bool = false;

    fn recognises(text: &str) -> bool {
        !properties::is_sgf(text)
    }

    /// After the size, `TY` tells of a komi, a random start or a pair of games.
    fn says_more(property: &Property<'_>) -> bool {
        property.name == "TY" && property.value.trim() != "8"
    }

    fn start(properties: &[Property<'_>], rules: Rules) -> Result<Board, RecordError> {
        properties::start(properties, rules)
    }

    fn start_properties(start: &Board, _: &Tags) -> [Vec<Written>; 2] {
        let text = start.to_string().replace('X', "*");
        let rows: Vec<&str> = (0..8).map(|row| &text[8 * row..][..8]).collect();
        let board = format!("8 {}{}", rows.join(" "), &text[64..]);
        [vec![("GM", vec!["Othello".into()])], vec![("TY", vec!["8".into()]), ("BO", vec![board])]]
    }

    fn read_move(_: &Board, value: &str) -> Result<(String, String), MoveError> {
        let mut fields = value.split('/').map(str::trim);
        let text = properties::read_move(fields.next().unwrap_or_default())?.to_string();
        let (score, time) = (fields.next().filter(|score| is_score(score)), fields.next());
        Ok((text, commands(score, time.and_then(clock::parse))))
    }

    fn move_value<'a>(_: &Board, text: &str, comment: &'a str) -> (String, &'a str) {
        let text = properties::move_value(text);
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

    fn read_result(value: &str) -> Option<(Outcome, Option<Termination>)> {
        properties::read_result(value)
    }

    /// GGF has no result without a margin, so a win that has none counts as every disc.
    fn result_value(record: &Record, outcome: Outcome, as_read: Option<&str>) -> String {
        if let Some(value) = as_read.filter(|value| !value.starts_with(char::is_alphabetic)) {
            return value.into();
        }
        let margin = properties::margin(record, outcome);
        let is_played_out = record.end().outcome().is_some();
        let reason = match (Termination::of(record), outcome.winner().and(margin)) {
            (Some(Termination::TimeForfeit), _) => ":t",
            _ if is_played_out => "",
            (Some(Termination::Normal), _) if outcome == Outcome::Draw => ":s",
            (Some(Termination::Normal), None) => ":r",
            (Some(Termination::Adjudication), _) => ":s",
            _ => "",
        };
        let every_disc = outcome.winner().map_or(0.0, |winner| [64.0, -64.0][winner.index()]);
        format!("{:+.3}{reason}", margin.unwrap_or(every_disc))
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
