//! `RE` as SGF has it: the winner, then a score or the letter of a reason.

use board_core::record::Record;
use board_core::{Outcome, Player};

use crate::termination::Termination::{self, *};
use crate::{Notation, read_score};

/// Reads `B+R`, `W+12`, `0`, and what people and servers write for them.
pub fn read_sgf_result(value: &str) -> Option<(Outcome, Option<Termination>)> {
    let value = value.to_lowercase();
    let (winner, rest) = value.split_once(['+', ' ']).unwrap_or((&value, ""));
    let outcome = match (winner, rest.trim()) {
        // Some servers put a side before every result.
        ("0" | "d" | "draw" | "jigo" | "和棋", _) | ("b" | "w", "draw" | "jigo") => Outcome::Draw,
        ("b" | "w", "void") => return None,
        ("b" | "black" | "黑胜", _) => Outcome::Win(Player::First),
        ("w" | "white" | "白胜", _) => Outcome::Win(Player::Second),
        _ => return read_score(&value).flatten().map(|outcome| (outcome, None)),
    };
    let reason = match rest.trim() {
        "r" | "res" | "resign" | "resignation" => Some(Normal),
        "t" | "time" | "timeout" => Some(TimeForfeit),
        "f" | "forfeit" => Some(RulesInfraction),
        _ => None,
    };
    Some((outcome, reason))
}

/// Writes `RE`, with a reason only if the record knows it, or else with the margin if there is one.
pub fn sgf_result_value<P: Notation>(
    record: &Record<P>,
    outcome: Outcome,
    as_read: Option<&str>,
    margin: Option<f64>,
) -> String {
    let Some(winner) = outcome.winner() else {
        return as_read.filter(|value| !value.contains('+')).unwrap_or("0").into();
    };
    let detail = match Termination::of(record) {
        Some(TimeForfeit) => "T".into(),
        Some(RulesInfraction | Abandoned) => "F".into(),
        Some(Normal) if record.end().outcome().is_none() && margin.is_none() => "R".into(),
        _ => margin.map(|margin| margin.abs().to_string()).unwrap_or_default(),
    };
    as_read.map_or_else(|| format!("{}+{detail}", ["B", "W"][winner.index()]), String::from)
}
