//! Checkers records: PDN and lists of moves.
//!
//! `1-0` and `2-0` are wins for the side that moves first: Black in English checkers, and White in
//! international, Russian and Brazilian draughts.
//!
//! A game with no `GameType` is known for one on 10x10 by its squares. One on 8x8 that could be
//! Russian or Brazilian is refused, unless the [`Reader`] has been given its rules.
//!
//! ```
//! use checkers::record::{PDN, Record};
//! use checkers::{BLACK, Outcome};
//!
//! let record: Record = "[Event \"Club night\"] 1. 11-15 22-18 2. 15x22 {Forced.} 1-0".parse()?;
//! assert_eq!(record.outcome(), Some(Outcome::Win(BLACK)));
//! assert_eq!(record.to_game()?.moves().len(), 3);
//! assert!(record.to_text(PDN)?.contains("[GameType \"21\"]"));
//! # Ok::<(), checkers::record::RecordError>(())
//! ```

mod rules;

use formats::{Cursor, Notation, Tags, pgn, read_score, score_text};

use crate::{Board, Move, Outcome, Player, Position, Rules, SetupError, Variant, notation};

formats::export_record_types!(Board);

/// Portable Draughts Notation, the standard format.
pub const PDN: Format = pgn::format("pdn");

#[doc(hidden)]
impl Notation for Board {
    const FORMATS: &'static [Format] = &[PDN, MOVES];
    const GAME: &'static str = "checkers";

    /// pydraughts loses moves after a number that comes twice.
    const REPEATS_NUMBERS: bool = false;

    const ENDS_WITH_ASTERISK: bool = true;

    /// A capture has only its ends, unless another has the same.
    fn standard_text(&self, mv: Move) -> String {
        notation::short_text(self, mv)
    }

    /// Some federations give two points for a win.
    fn read_result(word: &str) -> Option<Option<Outcome>> {
        let points = word.split_once(['-', '–', '—', '−', ':']);
        match points.map(|(first, second)| (first.trim(), second.trim())) {
            Some(("2", "0")) => Some(Some(Outcome::Win(Player::First))),
            Some(("0", "2")) => Some(Some(Outcome::Win(Player::Second))),
            Some(("1", "1")) => Some(Some(Outcome::Draw)),
            Some(("0", "0")) => Some(None),
            _ => read_score(word),
        }
    }

    /// As the FMJD does on 10x10.
    fn result_text(&self, outcome: Option<Outcome>) -> String {
        match outcome.filter(|_| self.rules().variant() == Variant::International) {
            Some(Outcome::Win(Player::First)) => "2-0",
            Some(Outcome::Win(Player::Second)) => "0-2",
            Some(Outcome::Draw) => "1-1",
            None => score_text(outcome),
        }
        .into()
    }

    fn player_tags(rules: Rules) -> [&'static str; 2] {
        rules.sides()
    }

    fn roster(rules: Rules) -> &'static [&'static str] {
        match rules.variant().flies() {
            true => &["Event", "Site", "Date", "Round", "White", "Black", "Result"],
            false => &["Event", "Site", "Date", "Round", "Black", "White", "Result"],
        }
    }

    fn shown_rules(tags: &Tags, moves: &Cursor<'_>, rules: Rules) -> Result<Rules, SetupError> {
        rules::shown(tags, moves, rules)
    }

    fn start_from_tags(tags: &Tags, rules: Rules) -> Result<Self, SetupError> {
        let rules = rules::named(tags, rules)?;
        let fields =
            Vec::from_iter(tags.known("GameType").unwrap_or_default().split(',').map(str::trim));
        match (&fields[..], tags.known("FEN")) {
            // Here the side that begins, from a1, is called White.
            ([_, "W", _, _, "A0", ..], Some(fen)) if !rules.variant().flies() => {
                Self::parse(&with_sides_renamed(fen), rules)
            }
            _ => tags.start(rules),
        }
    }

    /// An English problem's first move is numbered 1 whoever makes it, as books and other programs
    /// have it.
    fn earlier_plies(&self) -> usize {
        if self.flies() { self.turn().index() } else { 0 }
    }

    fn rule_tags(rules: Rules) -> &'static [(&'static str, &'static str)] {
        match rules.variant() {
            Variant::English => &[("GameType", "21")],
            Variant::Damisah => &[("GameType", "21"), ("Variant", "Damisah")],
            Variant::International => &[("GameType", "20")],
            Variant::Russian => &[("GameType", "25,W,8,8,A0,0")],
            Variant::Brazilian => &[("GameType", "26,W,8,8,A0,0")],
        }
    }
}

fn with_sides_renamed(fen: &str) -> String {
    let rename = |field: &str| match field.trim().split_at_checked(1) {
        Some(("B", rest)) => format!("W{rest}"),
        Some(("W", rest)) => format!("B{rest}"),
        _ => field.into(),
    };
    Vec::from_iter(fen.split(':').map(rename)).join(":")
}

#[cfg(test)]
mod tests;
