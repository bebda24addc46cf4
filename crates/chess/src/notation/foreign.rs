//! The piece letters of other languages, which are named and never read as another move.

use alloc::format;

use board_core::internal::text::quote;
use board_core::{MoveError, MoveErrorKind, Position};

use super::clean;
use crate::PieceKind::{self, Bishop, Knight, Queen, Rook};
use crate::{Board, Move};

/// What a file's capital, or the pawn's letter, stands for somewhere: F is a French bishop, and P
/// a Dutch knight.
fn meanings(letter: char) -> &'static [PieceKind] {
    match letter {
        'A' => &[Bishop, Knight],
        'C' | 'P' | 'p' => &[Knight],
        'D' => &[Queen],
        'F' | 'G' => &[Bishop],
        'H' => &[Queen, Knight, Rook],
        _ => &[],
    }
}

/// Refuses a text that is one move in English and another elsewhere, or a move only elsewhere.
pub(super) fn check(
    board: &Board,
    text: &str,
    tidied: &str,
    english: Result<Move, MoveError>,
) -> Result<Move, MoveError> {
    let Some(letter) = text.chars().next() else { return english };
    let rest = tidied.get(letter.len_utf8()..).unwrap_or_default();
    let read_as = |kind: PieceKind| clean::read(format!("{}{rest}", kind.letter()).as_bytes());
    let is_two_squares = rest.starts_with(|c: char| c.is_ascii_digit())
        && !text.contains(|c| matches!(c, 'a'..='h'));
    let foreign = meanings(letter)
        .iter()
        .filter_map(|&kind| board.select(read_as(kind)?))
        .find(|mv| !is_two_squares && english.as_ref().ok() != Some(mv));
    match (english, foreign) {
        (Ok(english), Some(foreign)) => {
            let [english, foreign] = [english, foreign].map(|mv| board.move_text(mv));
            let message = format_args!(
                "{letter} is a piece letter in another language: write {english} or {foreign}"
            );
            Err(MoveError::new(MoveErrorKind::Ambiguous, message))
        }
        (Err(_), Some(_)) => Err(unknown_letter(letter)),
        (Err(error), None) if error.kind() == MoveErrorKind::Syntax => {
            let promotion = tidied.char_indices().next_back().filter(|&(at, last)| {
                last.is_alphabetic()
                    && tidied[..at].ends_with(['1', '8'])
                    && PieceKind::from_letter(last).is_none()
                    && clean::read(&tidied.as_bytes()[..at]).is_some()
            });
            Err(match promotion {
                Some((_, last)) => unknown_letter(last.to_ascii_uppercase()),
                None if letter.is_alphabetic() && read_as(Queen).is_some() => {
                    unknown_letter(letter)
                }
                None => error,
            })
        }
        (english, None) => english,
    }
}

fn unknown_letter(letter: char) -> MoveError {
    let letter = quote(letter.encode_utf8(&mut [0; 4]));
    let message = format_args!("{letter} is not an English piece letter: use K, Q, R, B or N");
    MoveError::new(MoveErrorKind::NoPiece, message)
}
