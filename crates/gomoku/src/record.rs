//! Gomoku records: SGF, Piskvork's `.psq`, pos strings and lists of moves.
//!
//! A renju record may show a foul. It is read as [`Ply::Foul`], and ends the game as Black's loss.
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

use board_core::internal::text::quote;
use engine_kit::view::RuleChoice;
use formats::sgf::stones::{Sgf, Stones};
use formats::{Notation, list, sgf};

use crate::{Board, Cell, MoveError, Position, SetupError, SetupErrorKind};

formats::export_record_types!(Board);

/// Smart Game Format, the standard one. `RU` names the variant.
pub const SGF: Format = sgf::format::<Sgf<Board>>();
/// The format of Piskvork and the Gomocup archives.
pub const PSQ: Format = psq::FORMAT;
/// Points run together, as in `h8i9h9`: one game a line.
pub const POS: Format = list::run_together("pos", "pos");

/// Renju is often named only by its opening rule.
const RENJU_NAMES: [&str; 8] =
    ["renju", "rif", "soosyrv", "yamaguchi", "taraguchi", "tarannikov", "sakata", "连珠"];

#[doc(hidden)]
impl Notation for Board {
    const FORMATS: &'static [Format] = &[SGF, PSQ, POS, MOVES];

    fn read_irregular(
        &self,
        word: &str,
        refusal: MoveError,
    ) -> Result<Option<Ply<Cell>>, MoveError> {
        let foul = word.parse().ok().filter(|&cell| { *self }.play_allowing_foul(cell).is_ok());
        foul.map(|cell| Some(Ply::Foul(cell))).ok_or(refusal)
    }

    fn after_irregular(&self, ply: Ply<Cell>) -> Self {
        let mut after = *self;
        match ply {
            Ply::Foul(cell) if after.play_allowing_foul(cell).is_ok() => after,
            _ => *self,
        }
    }
}

#[doc(hidden)]
impl Stones for Board {
    /// The numbers are Gomocup's. Programs made for Go write its rules here, which say nothing.
    fn read_rules(value: &str, choice: &mut RuleChoice) -> Result<(), SetupError> {
        let name = value.to_lowercase();
        let mentions = |words: &[&str]| words.iter().any(|word| name.contains(word));
        let variant = match name.as_str() {
            _ if mentions(&RENJU_NAMES) => "renju",
            _ if mentions(&["caro", "pente", "connect6"]) || name == "8" || name == "9" => {
                let message = format!("the rules '{}' are not supported", quote(value));
                return Err(SetupError::new(SetupErrorKind::Unsupported, message));
            }
            _ if mentions(&["free", "fastgame"]) => "freestyle",
            _ if mentions(&["standard", "exact"]) => "standard",
            "0" => "freestyle",
            "1" => "standard",
            "2" | "4" => "renju",
            _ => return Ok(()),
        };
        choice.variant = Some(variant.into());
        Ok(())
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
