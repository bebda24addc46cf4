//! From the text of a move to a legal move, or to the reason why it is none.

mod path;
mod refusal;
mod way;

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use board_core::{MoveError, MoveErrorKind, Position};
use path::Path;
use way::Way;

use crate::square::Spot;
use crate::{Board, Move, Rules, Variant};

pub(crate) const LARGE_BOARD_HINT: &str = "for draughts on 10x10, choose the variant international";

pub(crate) fn read_move(board: &Board, text: &str) -> Result<Move, MoveError> {
    if board.count_moves() == 0 {
        return Err(MoveError::game_over());
    }
    let is_start = || *board == Board::start(board.rules());
    find(board, text).map_err(|error| match is_start() && opens_large_board(text) {
        true => MoveError::new(error.kind(), format_args!("{error}; {LARGE_BOARD_HINT}")),
        false => error,
    })
}

fn find(board: &Board, text: &str) -> Result<Move, MoveError> {
    let path = Path::read(text, board.rules().variant())?;
    if let [start, end] = path.spots[..]
        && let Some(mv) = only_move_between(board, start, end)
    {
        return Ok(mv);
    }
    let ways = Way::all(board, path.spots.first().copied());
    let fitting = || ways.iter().filter(|way| way.is_legal && path.outlines(way));
    if let Some(way) = fitting().find(|way| path.spells(way)) {
        return Ok(way.mv);
    }
    let moves = Vec::from_iter(board.legal_moves().filter(|&mv| fitting().any(|it| it.mv == mv)));
    match moves[..] {
        [mv] => Ok(mv),
        [] => Err(refusal::explain(board, &path)),
        _ => {
            let message = format_args!("there is more than one route: {}", path.list(moves));
            Err(MoveError::new(MoveErrorKind::Ambiguous, message))
        }
    }
}

fn only_move_between(board: &Board, start: Spot, end: Spot) -> Option<Move> {
    let mut moves = board.legal_moves().filter(|mv| (mv.start, mv.end) == (start, end));
    moves.next().filter(|_| moves.next().is_none())
}

/// Whether the text is a first move on 10x10, which none on 8x8 is.
pub(crate) fn opens_large_board(text: &str) -> bool {
    let start = || Board::start(Rules::new(Variant::International));
    text.trim_start().starts_with('3') && find(&start(), text).is_ok()
}

/// A capture by its ends alone, unless another has the same.
pub(crate) fn short_text(board: &Board, mv: Move) -> String {
    let variant = board.rules().variant();
    if mv.victims.len() > 1 && only_move_between(board, mv.start, mv.end).is_some() {
        format!("{}{}{}", variant.name(mv.start), variant.capture_sign(), variant.name(mv.end))
    } else {
        mv.to_string()
    }
}

/// The other lists of landing squares that make a legal move: a few hundred at most.
pub(crate) fn other_paths(board: &Board, mv: Move) -> Vec<Vec<Spot>> {
    const MOST: usize = 256;
    let mut paths = Vec::new();
    let has_choices = board.flies() && mv.victims.len() > 1;
    for way in has_choices.then(|| Way::all(board, Some(mv.start))).into_iter().flatten() {
        let mut begun = Vec::from_iter((way.mv == mv).then(Vec::new));
        for stops in way.stops {
            let longer =
                begun.iter().flat_map(|it| stops.iter().map(|at| [&it[..], &[at]].concat()));
            begun = longer.take(MOST.saturating_sub(paths.len())).collect();
        }
        paths.append(&mut begun);
    }
    let own = mv.landings();
    paths.retain(|path| path[..] != own[..]);
    paths
}

/// Why a move that is not among the board's is refused.
#[cold]
pub(crate) fn refuse_move(board: &Board, mv: Move) -> MoveError {
    let variant = board.rules().variant();
    if board.count_moves() == 0 {
        return MoveError::game_over();
    }
    if mv != Move::PASS && mv.variant != if variant.flies() { variant } else { Variant::English } {
        let message = format_args!("{mv} is a move of another variant");
        return MoveError::new(MoveErrorKind::Forbidden, message);
    }
    refusal::explain(board, &Path::of(mv, variant))
}

#[cfg(test)]
mod tests;
