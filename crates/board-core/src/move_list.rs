//! A list of moves as people type it.

use alloc::vec::Vec;

use crate::internal::text::PASS_WORDS;
use crate::{MoveError, MoveErrorKind, MoveListError, Position};

/// Reads `text` from `position`, handing each move to `play`, implied passes too.
pub(crate) fn read_moves<P: Position>(
    mut position: P,
    text: &str,
    mut play: impl FnMut(P::Move) -> Result<(), MoveError>,
) -> Result<(), MoveListError> {
    let words = split(text, P::MOVES_RUN_TOGETHER);
    let mut rest = words.as_slice();
    let mut number = 1;
    while let Some(&word) = rest.first() {
        let refusal = |cause| MoveListError::new(number, word, cause);
        let (mv, used) = match (read_move(&position, rest), position.forced_pass()) {
            (Ok(read), _) => read,
            (Err(_), Some(pass)) if can_move_after(position, pass) => (pass, 0),
            (Err(cause), _) => return Err(refusal(cause)),
        };
        play(mv).map_err(refusal)?;
        position.play_unchecked(mv);
        number += used.min(1);
        rest = &rest[used..];
    }
    Ok(())
}

/// The next move and the number of words that it took.
fn read_move<P: Position>(position: &P, words: &[&str]) -> Result<(P::Move, usize), MoveError> {
    let joined = |count: usize| {
        position.parse_move(&words.get(..count)?.join(" ")).ok().map(|mv| (mv, count))
    };
    let has_digit = |word: &&str| word.bytes().any(|byte| byte.is_ascii_digit());
    let error = match position.parse_move(words[0]) {
        // A remark may follow as a word of its own (`e4 !?`).
        Ok(mv)
            if words.get(1).is_some_and(|next| !has_digit(next)) && joined(2) == Some((mv, 2)) =>
        {
            return Ok((mv, 2));
        }
        Ok(mv) => return Ok((mv, 1)),
        Err(error) => error,
    };
    // Several words may be one move (`e2 e4`, `e2 to e4`), or a move after a number with no dot.
    let read = match (joined(2).or_else(|| joined(3)), words) {
        (Some(read), _) => Ok(read),
        (None, [first, second, ..]) if first.bytes().all(|byte| byte.is_ascii_digit()) => {
            position.parse_move(second).map(|mv| (mv, 2))
        }
        _ => Err(error),
    };
    // If the words look like a move only together (`11 14`), its refusal is the one that helps.
    let is_syntax = |error: &MoveError| error.kind() == MoveErrorKind::Syntax;
    read.map_err(|alone| match words.get(..2).map(|pair| position.parse_move(&pair.join(" "))) {
        Some(Err(together)) if is_syntax(&alone) && !is_syntax(&together) => together,
        _ => alone,
    })
}

/// Keeps an unreadable word from being answered with passes for ever.
fn can_move_after<P: Position>(mut position: P, pass: P::Move) -> bool {
    position.play_unchecked(pass);
    position.forced_pass().is_none()
}

fn split(text: &str, run_together: bool) -> Vec<&str> {
    let mut words = Vec::new();
    for word in text.split(|c: char| c.is_whitespace() || c == ',') {
        let mut rest = without_move_number(word);
        while !rest.is_empty() {
            let length = if run_together { first_move_length(rest) } else { rest.len() };
            let (first, later) = rest.split_at(length);
            words.push(first);
            rest = later;
        }
    }
    words
}

/// Strips `12.`, `12...`, `12)` or a bare `...` from the front of a word.
fn without_move_number(word: &str) -> &str {
    let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let after_dots = after_digits.trim_start_matches(['.', '…', ')']);
    if after_dots.len() < after_digits.len() { after_dots } else { word }
}

/// The length of a leading cell or pass; all of the word if it begins with neither.
pub fn first_move_length(word: &str) -> usize {
    let bytes = word.as_bytes();
    let digits = bytes[1..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    if bytes[0].is_ascii_alphabetic() && digits > 0 {
        return 1 + digits;
    }
    let begins_with = |pass: &&str| {
        bytes.get(..pass.len()).is_some_and(|head| head.eq_ignore_ascii_case(pass.as_bytes()))
            && bytes.get(pass.len() + 1).is_none_or(u8::is_ascii_digit)
    };
    PASS_WORDS.into_iter().find(begins_with).map_or(word.len(), str::len)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_commas_separate_moves() {
        assert_eq!(
            split("1.e4, e5 2. Nf3 2...Nc6 3) 0-0", false),
            ["e4", "e5", "Nf3", "Nc6", "0-0"]
        );
        assert_eq!(split("1. 11-15 ... 22x18", false), ["11-15", "22x18"]);
    }

    #[test]
    fn cells_and_passes_may_run_together() {
        assert_eq!(split("F5d6h10passa1PAb2", true), ["F5", "d6", "h10", "pass", "a1", "PA", "b2"]);
        assert_eq!(split("f5é6 parrot", true), ["f5", "é6", "parrot"]);
    }
}
