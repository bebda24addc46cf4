//! The most helpful reason why a path is no legal move.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use board_core::MoveErrorKind::{self, *};
use board_core::{Bitboard, MoveError, Position};

use super::path::Path;
use crate::board::CROWNING_ROWS;
use crate::square::Spot;
use crate::{BLACK, Board, Move, SIDE_NAMES, Variant};

type Fault = (MoveErrorKind, String);

/// The game must not be over.
pub(super) fn explain(board: &Board, path: &Path) -> MoveError {
    let must_capture = || format!("you must capture: {}", path.list(board.legal_moves()));
    let fault = match path.spots.first() {
        None => Some((MustMove, "you can't pass while you have a move".into())),
        Some(&start) => wrong_piece(board, path, start)
            .or_else(|| unfinished_chain(board, path))
            .or_else(|| wrong_hop(board, path)),
    };
    match fault {
        None => MoveError::new(MustCapture, must_capture()),
        Some((kind, message)) if kind != MustCapture && board.must_capture() => {
            MoveError::new(kind, format_args!("{message}; {}", must_capture()))
        }
        Some((kind, message)) if board.forced_pass().is_some() => {
            MoveError::new(kind, format_args!("{message}; you have no move and must pass"))
        }
        Some((kind, message)) => MoveError::new(kind, message),
    }
}

fn wrong_piece(board: &Board, path: &Path, start: Spot) -> Option<Fault> {
    let name = path.name(start);
    match board.piece_on(start) {
        None => Some((NoPiece, format!("there is no piece on {name}"))),
        Some(piece) if piece.owner != board.turn() => {
            Some((NoPiece, format!("the piece on {name} is {}'s", SIDE_NAMES[piece.owner.index()])))
        }
        Some(_) => None,
    }
}

fn unfinished_chain(board: &Board, path: &Path) -> Option<Fault> {
    let goes_on = |&mv: &Move| path.sets_out_on(mv) && !path.outlines(mv);
    let longer: Vec<Move> = board.legal_moves().filter(goes_on).collect();
    (!longer.is_empty())
        .then(|| (MustCapture, format!("the capture must go on: {}", path.list(longer))))
}

/// The first hop that the piece can't make. If there is none, a capture was overlooked.
fn wrong_hop(board: &Board, path: &Path) -> Option<Fault> {
    let start = path.spots[0];
    let is_man = !board.kings.contains(start);
    let empty = board.empty() | Bitboard::of(start);
    let mut jumped = Bitboard::EMPTY;
    for (hops, (&from, &to)) in path.spots.iter().zip(&path.spots[1..]).enumerate() {
        let (from_name, to_name) = (path.name(from), path.name(to));
        let distance = from.row().abs_diff(to.row());
        let between = Spot::from_index_wrapping(from.index().midpoint(to.index()));
        let fault = if hops > 0 && board.rules().variant() == Variant::Damisah {
            (Forbidden, "these rules allow one step or jump a turn".into())
        } else if hops > 0 && is_man && CROWNING_ROWS[board.turn().index()].contains(from) {
            (Forbidden, format!("the move ends on {from_name}, where the man is crowned"))
        } else if !matches!(distance, 1 | 2) || distance != from.column().abs_diff(to.column()) {
            (Unreachable, format!("{to_name} is not one diagonal step or jump from {from_name}"))
        } else if is_man && (to.row() > from.row()) != (board.turn() == BLACK) {
            (Unreachable, "only a king can move backward".into())
        } else if !empty.contains(to) {
            (Occupied, format!("{to_name} is taken"))
        } else if distance == 1 && path.spots.len() > 2 {
            (Unreachable, format!("the step to {to_name} can't be part of a longer move"))
        } else if distance == 1 {
            return None;
        } else if jumped.contains(between) {
            (NothingCaptured, format!("the piece on {} can't be jumped twice", path.name(between)))
        } else if board.own.contains(between) {
            (NothingCaptured, format!("you can't jump your own piece on {}", path.name(between)))
        } else if !board.other.contains(between) {
            (NothingCaptured, format!("there is no piece to jump on {}", path.name(between)))
        } else {
            jumped |= Bitboard::of(between);
            continue;
        };
        return Some(fault);
    }
    None
}
