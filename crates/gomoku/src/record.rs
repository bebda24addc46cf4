//! Gomoku records: SGF, Piskvork's `.psq`, PlayOK's PGN, RenLib's files, pos strings and lists of moves.
//!
//! A renju record may show a foul. It is read as [`Ply::Foul`], and ends the game as Black's loss.
//! A pass that the rules don't allow is a [`Ply::Null`].
//!
//! ```
//! use gomoku::record::{POS, Record, SGF};
//!
//! let record: Record = "(;GM[4]SZ[15]PB[Ann];B[hh](;W[ig])(;W[hg]C[Direct.]))".parse()?;
//! assert_eq!(record.player(gomoku::BLACK), Some("Ann"));
//! assert_eq!(record.to_text(POS)?, "h8i9\n");
//! assert_eq!(record.to_text(SGF)?.parse::<Record>()?, record);
//! # Ok::<(), gomoku::record::RecordError>(())
//! ```

mod psq;
mod renlib;

use board_core::internal::text::quote;
use engine_kit::view::{Present, RuleChoice};
use formats::sgf::stones::{Sgf, Stones, read_pass};
use formats::{Notation, Tags, list, pgn, sgf};

use crate::{Board, Cell, MoveError, Position, Rules, SetupError, SetupErrorKind};

formats::export_record_types!(Board);

/// Smart Game Format, the standard one. `RU` names the variant.
pub const SGF: Format = sgf::format::<Sgf<Board>>();
/// The format of Piskvork and the Gomocup archives.
pub const PSQ: Format = psq::FORMAT;
/// Points run together, as in `h8i9h9`: one game a line.
pub const POS: Format = list::run_together("pos", "pos");
/// Tags and numbered moves, as PlayOK saves them. It is read, but not written.
///
/// If the opening swapped the colours, the names and the result are swapped to match.
pub const PGN: Format = pgn::playok::format();
/// RenLib's binary `.lib` and `.pos` files. They are read, but not written.
pub const RENLIB: Format = renlib::FORMAT;

/// Renju is often named only by its opening rule.
const RENJU_NAMES: [&str; 8] =
    ["renju", "rif", "soosyrv", "yamaguchi", "taraguchi", "tarannikov", "sakata", "连珠"];

#[doc(hidden)]
impl Notation for Board {
    const FORMATS: &'static [Format] = &[SGF, PSQ, PGN, POS, RENLIB, MOVES];
    const GAME: &'static str = "gomoku";

    fn read_result_tag(value: &str) -> Option<crate::Outcome> {
        formats::sgf::read_sgf_result(value).map(|(outcome, _)| outcome)
    }

    fn read_irregular(
        &self,
        word: &str,
        refusal: MoveError,
    ) -> Result<Option<Ply<Cell>>, MoveError> {
        let foul = word.parse().ok().filter(|&cell| { *self }.play_allowing_foul(cell).is_ok());
        foul.map(|cell| Some(Ply::Foul(cell))).or_else(|| read_pass(self, word)).ok_or(refusal)
    }

    fn after_irregular(&self, ply: Ply<Cell>) -> Self {
        let mut after = *self;
        match ply {
            Ply::Foul(cell) if after.play_allowing_foul(cell).is_ok() => after,
            Ply::Null => {
                after.stones.pass();
                after.passes = 0;
                after
            }
            _ => *self,
        }
    }

    /// PlayOK's `GameType` is a number and then the size.
    fn start_from_tags(tags: &Tags, rules: Rules) -> Result<Self, SetupError> {
        let mut choice = Self::rule_choice(rules);
        if let Some(size) = tags.known("GameType").and_then(|value| value.split(',').nth(1)) {
            let size = size.trim().parse().map_err(|_| tags.unknown_variant("GameType"))?;
            choice.size = Some((size, size));
        }
        Self::read_rules(tags.known("Variant").unwrap_or_default(), &mut choice)?;
        tags.start(Self::choose_rules(&choice)?)
    }
}

#[doc(hidden)]
impl Stones for Board {
    /// The numbers are Gomocup's. Programs made for Go write its rules here, which say nothing.
    fn read_rules(value: &str, choice: &mut RuleChoice) -> Result<(), SetupError> {
        let name = value.to_lowercase();
        let mentions = |words: &[&str]| words.iter().any(|word| name.contains(word));
        let is_other_line = |length: &str| length.parse().is_ok_and(|length: u8| length != 5);
        let variant = match name.as_str() {
            _ if mentions(&RENJU_NAMES) => "renju",
            // Gomocup's leagues have names such as `Caro15`, and its tournament plays rule 9.
            _ if mentions(&["caro"]) && mentions(&["exact", "standard", "caro15"]) => "caro-exact",
            _ if mentions(&["caro"]) => "caro",
            _ if mentions(&["pente", "connect6"]) => {
                let message = format!("the rules '{}' are not supported", quote(value));
                return Err(SetupError::new(SetupErrorKind::Unsupported, message));
            }
            _ if name.replace([' ', '-'], "").strip_suffix("inarow").is_some_and(is_other_line) => {
                let message = format!("'{}' is a game of tic-tac-toe, not of gomoku", quote(value));
                return Err(SetupError::new(SetupErrorKind::Unsupported, message));
            }
            _ if mentions(&["free", "fastgame"]) => "freestyle",
            _ if mentions(&["standard", "exact"]) => "standard",
            "0" => "freestyle",
            "1" => "standard",
            "2" | "4" => "renju",
            "8" => "caro",
            "9" => "caro-exact",
            _ => return Ok(()),
        };
        choice.variant = Some(variant.into());
        Ok(())
    }

    fn names_rules(value: &str) -> bool {
        let mut choice = RuleChoice::default();
        let is_named =
            ["gomoku", "five", "swap", "五"].iter().any(|word| value.to_lowercase().contains(word));
        is_named || Self::read_rules(value, &mut choice).is_err() || choice.variant.is_some()
    }

    fn rules_value(choice: &RuleChoice) -> String {
        let mut name = choice.variant.clone().unwrap_or_default();
        name.get_mut(..1).map(str::make_ascii_uppercase);
        name
    }

    fn size(&self) -> (u8, u8) {
        (self.rules().size(), self.rules().size())
    }
}

#[cfg(test)]
mod tests;
