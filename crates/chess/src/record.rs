//! Chess records: PGN, EPD and lists of moves.
//!
//! ```
//! use chess::record::{PGN, Reader};
//!
//! let file = "[White \"Ann\"]\n\n1. e4 {[%clk 0:04:58]} e5 (1... c5!) 2. Nf3 1-0";
//! for record in Reader::new(file.as_bytes()) {
//!     let mut record = record?;
//!     assert_eq!(record.player(chess::WHITE), Some("Ann"));
//!     assert!(record.move_texts().eq(["e4", "e5", "Nf3"]));
//!
//!     record.root_mut().set_comment("An open game.");
//!     assert!(record.to_text(PGN)?.contains("{An open game.} 1. e4"));
//! }
//! # Ok::<(), chess::record::RecordError>(())
//! ```

mod epd;

use formats::{Notation, Tags, pgn};

use crate::{Board, Move, MoveError, MoveErrorKind, Rules, SetupError, Variant};

formats::export_record_types!(Board);

/// Portable Game Notation, the standard format.
pub const PGN: Format = pgn::format("pgn");
/// Extended Position Description, or plain FEN: one position a line, whose operations are tags.
pub const EPD: Format = epd::FORMAT;

#[doc(hidden)]
impl Notation for Board {
    const FORMATS: &'static [Format] = &[PGN, EPD, MOVES];
    const GAME: &'static str = "chess";
    const PLAYER_TAGS: [&'static str; 2] = ["White", "Black"];
    const ROSTER: &'static [&'static str] =
        &["Event", "Site", "Date", "Round", "White", "Black", "Result"];

    const HAS_USUAL_MOVES: bool = true;

    #[inline(always)]
    fn read_usual(&self, word: &[u8]) -> Option<Move> {
        crate::notation::usual::read(self, word)
    }

    fn read_irregular(
        &self,
        word: &str,
        refusal: MoveError,
    ) -> Result<Option<Ply<Move>>, MoveError> {
        let is_any = |words: &[&str]| words.iter().any(|known| known.eq_ignore_ascii_case(word));
        if is_any(&["e.p.", "e.p", "ep"]) {
            Ok(None)
        } else if is_any(&["--", "Z0", "0000", "@@@@", "null", "pass"]) {
            let over = refusal.kind() == MoveErrorKind::GameOver;
            if over { Err(refusal) } else { self.after_null_move().map(|_| Some(Ply::Null)) }
        } else {
            Err(refusal)
        }
    }

    fn after_irregular(&self, _: Ply<Move>) -> Self {
        self.after_null_move().unwrap_or(*self)
    }

    #[inline]
    fn start_from_tags(tags: &Tags, rules: Rules) -> Result<Self, SetupError> {
        tags.start(tagged_rules(tags, rules)?)
    }

    fn rule_tags(rules: Rules) -> &'static [(&'static str, &'static str)] {
        match rules.variant() {
            Variant::Standard => &[],
            Variant::Chess960 => &[("Variant", "Chess960")],
        }
    }

    /// Chess960 has no usual start, so its games always give theirs.
    fn is_set_up(&self) -> bool {
        *self != Self::default()
    }

    fn earlier_plies(&self) -> usize {
        self.ply as usize
    }
}

#[inline]
fn tagged_rules(tags: &Tags, rules: Rules) -> Result<Rules, SetupError> {
    let Some(name) = tags.variant() else { return Ok(rules) };
    match name.as_str() {
        "standard" | "normal" | "regular" | "chess" | "classical" | "orthodox" => {
            Ok(Rules::new(Variant::Standard))
        }
        "" | "fromposition" | "setup" | "custom" | "odds" | "oddschess" | "thematic" => Ok(rules),
        "wildfr" | "frc" | "dfrc" | "freestyle" => Ok(Rules::new(Variant::Chess960)),
        _ if name.contains("960") || name.starts_with("fischer") => {
            Ok(Rules::new(Variant::Chess960))
        }
        _ => Err(tags.unknown_variant("Variant")),
    }
}

#[cfg(test)]
mod tests;
