//! The last word of a position's text, for a loss by a foul that the stones don't prove.

use core::fmt;

use stones::Stones;

use super::{Foul, at};
use crate::{BLACK, Board, Outcome, Position, SetupError, SetupErrorKind, Variant, WHITE};

const WORDS: [(Foul, &str); 2] =
    [(Foul::DoubleThree, " double-three"), (Foul::DoubleFour, " double-four")];

pub(crate) fn write(foul: Option<Foul>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let word = WORDS.iter().find(|&&(known, _)| Some(known) == foul);
    f.write_str(word.map_or("", |(_, word)| word))
}

pub(crate) fn split_off(text: &str) -> (&str, Option<Foul>) {
    let split = |&(foul, word)| Some((text.strip_suffix(word)?, Some(foul)));
    WORDS.iter().find_map(split).unwrap_or((text, None))
}

/// Checks that one of Black's stones can have been the last move, and this foul.
pub(crate) fn require_played(board: &Board, foul: Foul) -> Result<(), SetupError> {
    let stones = &board.stones;
    let was_foul = |last| {
        let earlier = stones.placed().filter(|&(cell, _)| cell != last);
        at(&Stones::with(stones.grid(), earlier, BLACK), last) == Some(foul)
    };
    let is_possible = board.rules().variant == Variant::Renju
        && (board.turn(), board.passes) == (WHITE, 0)
        && stones.outcome().and_then(Outcome::winner).is_none()
        && stones.of(BLACK).iter().any(was_foul);
    is_possible.then_some(()).ok_or_else(|| {
        let message = format_args!("Black can't have lost here by a {foul}");
        SetupError::new(SetupErrorKind::Impossible, message)
    })
}
