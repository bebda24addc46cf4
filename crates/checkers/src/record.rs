//! Checkers records: PDN and lists of moves.
//!
//! `1-0` is a win for Black, who moves first.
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

use formats::{Notation, Tags, pgn, read_score};

use crate::{BLACK, Board, Move, Outcome, Position, Rules, SetupError, Variant, WHITE, notation};

formats::export_record_types!(Board);

/// Portable Draughts Notation, the standard format.
pub const PDN: Format = pgn::format("pdn");

/// PDN's number for English checkers.
const GAME_TYPE: &str = "21";

#[doc(hidden)]
impl Notation for Board {
    const FORMATS: &'static [Format] = &[PDN, MOVES];
    const GAME: &'static str = "checkers";
    const ROSTER: &'static [&'static str] =
        &["Event", "Site", "Date", "Round", "Black", "White", "Result"];

    /// pydraughts loses moves after a number that comes twice.
    const REPEATS_NUMBERS: bool = false;

    const ENDS_WITH_ASTERISK: bool = true;

    /// A capture has only its ends, unless another has the same.
    fn standard_text(&self, mv: Move) -> String {
        notation::short_text(self, mv)
    }

    /// Some federations give two points for a win.
    fn read_result(word: &str) -> Option<Option<Outcome>> {
        match word {
            "2-0" => Some(Some(Outcome::Win(BLACK))),
            "0-2" => Some(Some(Outcome::Win(WHITE))),
            "1-1" => Some(Some(Outcome::Draw)),
            "0-0" => Some(None),
            _ => read_score(word),
        }
    }

    fn start_from_tags(tags: &Tags, rules: Rules) -> Result<Self, SetupError> {
        let game_type = tags.known("GameType").unwrap_or(GAME_TYPE);
        let fields = Vec::from_iter(game_type.split(',').map(str::trim));
        // Letters that count from another corner would name other squares.
        let is_turned = fields.get(4).is_some_and(|it| it.starts_with('A') && *it != "A0");
        if fields[0] != GAME_TYPE || is_turned {
            return Err(tags.unknown_variant("GameType"));
        }
        let rules = match tags.variant().as_deref() {
            None | Some("" | "fromposition") => rules,
            Some("damisah") => Rules::new(Variant::Damisah),
            Some(name)
                if ["english", "american", "checkers", "standard"]
                    .iter()
                    .any(|known| name.starts_with(known)) =>
            {
                Rules::new(Variant::English)
            }
            Some(_) => return Err(tags.unknown_variant("Variant")),
        };
        match (&fields[..], tags.known("FEN")) {
            // Here the side that begins, from a1, is called White.
            ([_, "W", _, _, "A0", ..], Some(fen)) => Self::parse(&with_sides_renamed(fen), rules),
            _ => tags.start(rules),
        }
    }

    /// A problem's first move is numbered 1 whoever makes it, as books and other programs have it.
    fn earlier_plies(&self) -> usize {
        0
    }

    fn rule_tags(rules: Rules) -> &'static [(&'static str, &'static str)] {
        match rules.variant() {
            Variant::English => &[("GameType", GAME_TYPE)],
            Variant::Damisah => &[("GameType", GAME_TYPE), ("Variant", "Damisah")],
            Variant::International => &[("GameType", "20")],
            Variant::Russian => &[("GameType", "25")],
            Variant::Brazilian => &[("GameType", "26")],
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
