//! Othello records: PGN, GGF, SGF, OBF, transcripts, WTHOR databases and lists of moves.
//!
//! A record holds every pass as a move, whether or not its file wrote it.
//!
//! ```
//! use othello::record::{GGF, Record, TRANSCRIPT};
//!
//! let mut record: Record = "F5D6C3".parse()?;
//! record.set_player(othello::BLACK, "Ann");
//! assert!(record.to_text(GGF)?.contains("PB[Ann]"));
//! assert_eq!(record.to_text(TRANSCRIPT)?, "f5d6c3\n");
//! # Ok::<(), othello::record::RecordError>(())
//! ```

mod ggf;
mod obf;
mod properties;
mod sgf;
mod wthor;

use std::cmp::Ordering;

use formats::{Notation, Tags, list, pgn, read_score, score_text};

use crate::{BLACK, Board, Move, MoveError, MoveErrorKind, Outcome, Rules, SetupError, WHITE};

formats::export_record_types!(Board);

/// Tags and numbered moves as in chess, with the score as the result. The standard format.
pub const PGN: Format = pgn::format("pgn");
/// The Generic Game Format of the GGS server and of NBoard.
pub const GGF: Format = formats::sgf::format::<ggf::Ggf>();
/// Smart Game Format, with squares named as in a transcript, as Edax has it.
pub const SGF: Format = formats::sgf::format::<sgf::Sgf>();
/// One position a line. The scores of moves that may follow it are the tag `Scores`.
///
/// A position may also be drawn in rows, and be followed by the moves of a game.
pub const OBF: Format = obf::FORMAT;
/// Squares run together, as in `f5d6c3`: one game a line.
pub const TRANSCRIPT: Format = list::run_together("transcript", "txt");
/// A `.wtb` file of the French federation's database. It is read, but not written.
///
/// [`Reader::open`] takes the names from `WTHOR.JOU` and `WTHOR.TRN` if they lie beside the file.
pub const WTHOR: Format = wthor::FORMAT;

#[doc(hidden)]
impl Notation for Board {
    const FORMATS: &'static [Format] = &[PGN, GGF, SGF, OBF, TRANSCRIPT, WTHOR, MOVES];
    const GAME: &'static str = "Othello";
    const OMITS_PASSES: bool = true;
    const CARRIES_SGF: bool = true;

    /// Some programs go on passing after the end, or put the margin there.
    fn read_irregular(
        &self,
        word: &str,
        refusal: MoveError,
    ) -> Result<Option<Ply<Move>>, MoveError> {
        let is_margin = word.starts_with(['+', '-']) && word.parse::<f32>().is_ok();
        let idle_pass = refusal.kind() == MoveErrorKind::GameOver && word.parse() == Ok(Move::Pass);
        if is_margin || idle_pass { Ok(None) } else { Err(refusal) }
    }

    fn read_result(word: &str) -> Option<Option<Outcome>> {
        read_score(word).or_else(|| {
            let (black, white) = word.split_once(['-', '–', ':'])?;
            let discs = |text: &str| text.trim().parse::<u8>().ok().filter(|&count| count <= 64);
            let (black, white) = (discs(black)?, discs(white)?);
            Some((black + white > 0).then(|| outcome_of(black.cmp(&white))))
        })
    }

    fn read_result_tag(value: &str) -> Option<Outcome> {
        let in_properties = || properties::read_result(value).map(|(outcome, _)| outcome);
        Self::read_result(value).unwrap_or_else(in_properties)
    }

    fn result_text(&self, outcome: Option<Outcome>) -> String {
        let score = self.final_score().filter(|score| Some(score.outcome()) == outcome);
        score.map_or_else(|| score_text(outcome).into(), |score| score.to_string())
    }

    fn start_from_tags(tags: &Tags, rules: Rules) -> Result<Self, SetupError> {
        match tags.variant() {
            Some(name) if name.contains("anti") => Err(tags.unknown_variant("Variant")),
            _ => tags.start(rules),
        }
    }
}

/// The result when Black's points compare so with White's.
fn outcome_of(black_to_white: Ordering) -> Outcome {
    match black_to_white {
        Ordering::Greater => Outcome::Win(BLACK),
        Ordering::Less => Outcome::Win(WHITE),
        Ordering::Equal => Outcome::Draw,
    }
}

#[cfg(test)]
mod tests;
