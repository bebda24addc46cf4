//! Moves as text.

mod clean;
mod loose;
mod san;
mod uci;

use board_core::MoveError;
pub(crate) use san::san;

use crate::{Board, Move};

#[inline]
pub(crate) fn read(board: &Board, text: &str) -> Result<Move, MoveError> {
    match clean::read(text.as_bytes()).and_then(|request| board.select(request)) {
        Some(mv) => Ok(mv),
        None => loose::read(board, text),
    }
}
