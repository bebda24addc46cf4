//! What GGF and SGF share. Programs mix the two, so each reads the other's starts, moves and results.

use board_core::internal::text::quote;
use formats::sgf::{Property, leading_properties, read_sgf_result};
use formats::termination::Termination;
use formats::{Notation, malformed, other_game, read_score, unsupported};

use super::{Record, RecordError, outcome_of};
use crate::{BLACK, Bitboard, Board, Move, MoveError, Outcome, Position, Rules, Square, WHITE};

pub(super) const SETUP: &[&str] = &["GM", "TY", "BO", "SZ", "AB", "AW", "AE", "PL"];
/// Edax gives an unfinished game the margin -127, and no komi comes near that.
const WIDEST_MARGIN: f64 = 126.0;

/// SGF numbers its games and its versions; GGF names its games and draws its boards.
pub(super) fn is_sgf(text: &str) -> bool {
    let decides = |property: &Property<'_>| match &*property.name {
        "GM" => Some(property.value.trim().parse::<u8>().is_ok()),
        "BO" | "TY" => Some(false),
        "FF" | "SZ" | "AB" => Some(true),
        _ => None,
    };
    leading_properties(text).iter().find_map(decides).unwrap_or(false)
}

pub(super) fn start(properties: &[Property<'_>], rules: Rules) -> Result<Board, RecordError> {
    let find = |name| Property::find(properties, name).filter(|value| !value.is_empty());
    if let Some(game) = find("GM").map(other_game::in_sgf).filter(|game| game != Board::GAME) {
        return Err(other_game::refusal::<Board>(&game));
    }
    if let Some(kind) = find("TY").filter(|kind| kind.contains('a')) {
        return Err(unsupported(format_args!("TY[{}] is anti-Othello", quote(kind))));
    }
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let board = find("BO").map(|board| board.split_at(digits(board)));
    let kind =
        find("TY").map(|kind| kind.trim_start_matches('s')).map(|kind| &kind[..digits(kind)]);
    let size = board.map(|(size, _)| size).or(kind).or(find("SZ"));
    if let Some(size) = size.filter(|size| !["8", "8:8", ""].contains(size)) {
        let size = quote(size);
        return Err(unsupported(format_args!("a board of size {size} is not supported, only 8")));
    }
    match board {
        Some((_, text)) => Ok(Board::parse(text, rules)?),
        None => set_up(properties, rules),
    }
}

/// Puts `AB`, `AW` and `AE` on the usual start. Without `PL`, the first move gives the turn.
fn set_up(properties: &[Property<'_>], rules: Rules) -> Result<Board, RecordError> {
    let usual = Board::start(rules);
    let (mut black, mut white) = (usual.discs(BLACK), usual.discs(WHITE));
    for property in properties.iter().filter(|property| !property.value.trim().is_empty()) {
        let (name, value) = (&*property.name, property.value.trim());
        if ["AB", "AW", "AE"].contains(&name) {
            let squares = rectangle(value).ok_or_else(|| {
                malformed(format_args!("{name}[{}] is not a square such as d5", quote(value)))
            })?;
            black = if name == "AB" { black | squares } else { black & !squares };
            white = if name == "AW" { white | squares } else { white & !squares };
        }
    }
    let first_move = properties.iter().map(|it| &*it.name).find(|name| ["B", "W"].contains(name));
    let side = Property::find(properties, "PL").or(first_move).unwrap_or_default();
    let turn = if side.starts_with(['W', 'w', '2']) { WHITE } else { BLACK };
    Ok(Board::from_discs(black, white, turn, rules)?)
}

fn rectangle(value: &str) -> Option<Bitboard> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let [from, to] = [read_move(from).ok()?.square()?, read_move(to).ok()?.square()?];
    let is_between = |at: fn(Square) -> u8, square| {
        (at(from).min(at(to))..=at(from).max(at(to))).contains(&at(square))
    };
    let is_inside = |&it: &Square| is_between(Square::column, it) && is_between(Square::row, it);
    Some(Square::ALL.into_iter().filter(is_inside).collect())
}

/// Reads `f5`, the same in two letters as `fe`, or a pass.
pub(super) fn read_move(value: &str) -> Result<Move, MoveError> {
    match *value.to_ascii_lowercase().as_bytes() {
        [] | [b't', b't'] => Ok(Move::Pass),
        [column @ b'a'..=b'h', row @ b'a'..=b'h'] => {
            Ok(Square::from_index_wrapping(usize::from(8 * (row - b'a') + (column - b'a'))).into())
        }
        _ => value.parse(),
    }
}

pub(super) fn move_value(text: &str) -> &str {
    if text.parse() == Ok(Move::Pass) { "PA" } else { text }
}

/// Reads Black's margin, perhaps with a reason as in `-64.00:r`; or SGF's `B+12`.
pub(super) fn read_result(value: &str) -> Option<(Outcome, Option<Termination>)> {
    let (margin, reason) = value.split_once(':').unwrap_or((value, ""));
    let Some(margin) = margin.trim().parse::<f64>().ok().filter(|_| read_score(value).is_none())
    else {
        return read_sgf_result(value);
    };
    let outcome = outcome_of(margin.partial_cmp(&0.0).filter(|_| margin.abs() < WIDEST_MARGIN)?);
    let reason = match reason.trim() {
        "r" => Some(Termination::Normal),
        "t" => Some(Termination::TimeForfeit),
        // The players agreed on the score.
        "s" if outcome == Outcome::Draw => Some(Termination::Normal),
        "s" => Some(Termination::Adjudication),
        _ => None,
    };
    Some((outcome, reason))
}

/// Black's margin for this outcome, if the board or the `Result` tag has one.
pub(super) fn margin(record: &Record, outcome: Outcome) -> Option<f64> {
    let number = |text: &str| text.trim().parse::<f64>().ok();
    let stated = record.tag("Result").filter(|it| read_score(it).is_none()).and_then(|value| {
        match (value.split_once('+'), value.split_once('-')) {
            (Some(("B", margin)), _) => number(margin),
            (Some(("W", margin)), _) => Some(-number(margin)?),
            (_, Some((black, white))) if !black.is_empty() => Some(number(black)? - number(white)?),
            // A resignation counts as every disc, which is no score.
            _ => number(value.strip_suffix(":s").unwrap_or(value)),
        }
    });
    let played = record.end().final_score().map(|score| f64::from(score.margin(BLACK)));
    let fits = |margin: &f64| {
        margin.abs() < WIDEST_MARGIN && margin.partial_cmp(&0.0).map(outcome_of) == Some(outcome)
    };
    played.filter(fits).or(stated.filter(fits))
}
