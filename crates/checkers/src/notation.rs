//! From the text of a move to a legal move, or to the reason why it is none.

mod path;
mod refusal;

use alloc::vec::Vec;

use board_core::{MoveError, MoveErrorKind, Position};
use path::Path;

use crate::{Board, Move};

pub(crate) fn read_move(board: &Board, text: &str) -> Result<Move, MoveError> {
    let legal = board.legal_moves();
    if legal.len() == 0 {
        return Err(MoveError::game_over());
    }
    let path = Path::read(text)?;
    let fitting: Vec<Move> = legal.filter(|&mv| path.outlines(mv)).collect();
    match (fitting.iter().find(|&&mv| path.spells(mv)), fitting.as_slice()) {
        (Some(&mv), _) | (None, &[mv]) => Ok(mv),
        (None, []) => Err(refusal::explain(board, &path)),
        (None, _) => {
            let message = format_args!("there is more than one route: {}", path.list(fitting));
            Err(MoveError::new(MoveErrorKind::Ambiguous, message))
        }
    }
}

/// Why a move that is not among the board's is refused.
#[cold]
pub(crate) fn refuse_move(board: &Board, mv: Move) -> MoveError {
    if board.count_moves() == 0 {
        return MoveError::game_over();
    }
    refusal::explain(board, &Path::of(mv))
}

#[cfg(test)]
mod tests;
