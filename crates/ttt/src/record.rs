//! Tic-tac-toe records: SGF and lists of moves.
//!
//! SGF calls X Black and O White, and so do the tags that name the players.
//!
//! ```
//! use ttt::record::{Record, SGF};
//! use ttt::{Game, Rules};
//!
//! let mut game = Game::new(Rules::new(5, 4, 4)?);
//! game.play_text("c2 a4")?;
//! let text = Record::from(&game).to_text(SGF)?;
//! assert_eq!(text, "(;FF[4]GM[4]CA[UTF-8]SZ[5:4]RU[4 in a row];B[cc];W[aa])\n");
//! assert_eq!(text.parse::<Record>()?.to_game()?, game);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use board_core::internal::text::quote;
use engine_kit::view::RuleChoice;
use formats::Notation;
use formats::sgf;
use formats::sgf::stones::{Sgf, Stones, read_pass};

use crate::{Board, Cell, MoveError, Position, SetupError, SetupErrorKind};

formats::export_record_types!(Board);

/// Smart Game Format, the standard one. `RU` gives the length of a line, as `RU[3 in a row]`.
pub const SGF: Format = sgf::format::<Sgf<Board>>();

#[doc(hidden)]
impl Notation for Board {
    const FORMATS: &'static [Format] = &[SGF, MOVES];
    const GAME: &'static str = "tic-tac-toe";

    fn read_result_tag(value: &str) -> Option<crate::Outcome> {
        formats::sgf::read_sgf_result(value).map(|(outcome, _)| outcome)
    }

    fn read_irregular(
        &self,
        word: &str,
        refusal: MoveError,
    ) -> Result<Option<Ply<Cell>>, MoveError> {
        read_pass(self, word).ok_or(refusal)
    }

    fn after_irregular(&self, _: Ply<Cell>) -> Self {
        let mut after = *self;
        after.stones.pass();
        after
    }
}

#[doc(hidden)]
impl Stones for Board {
    fn read_rules(value: &str, choice: &mut RuleChoice) -> Result<(), SetupError> {
        let name = value.to_ascii_lowercase().replace([' ', '-'], "");
        choice.in_a_row = match name.as_str() {
            "tictactoe" | "ttt" | "standard" => return Ok(()),
            "freestyle" | "0" => Some(5),
            _ => name.strip_suffix("inarow").and_then(|length| length.parse().ok()),
        };
        choice.in_a_row.map(drop).ok_or_else(|| {
            let message = match name.as_str() {
                "renju" | "gomoku" => "this is a game of gomoku, not of tic-tac-toe".into(),
                _ => format!("RU[{}] doesn't give a line, as RU[3 in a row] does", quote(value)),
            };
            SetupError::new(SetupErrorKind::Unsupported, message)
        })
    }

    fn rules_value(choice: &RuleChoice) -> String {
        format!("{} in a row", choice.in_a_row.unwrap_or_default())
    }

    fn size(&self) -> (u8, u8) {
        (self.rules().grid().width(), self.rules().grid().height())
    }
}

#[cfg(test)]
mod tests;
