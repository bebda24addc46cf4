//! The most helpful reason why a path is no legal move.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use board_core::MoveErrorKind::{self, *};
use board_core::{Bitboard, MoveError, Player, Position};

use super::path::Path;
use super::way::Way;
use crate::square::Spot;
use crate::{Board, Variant};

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
        Some(piece) if piece.owner != board.turn() => Some((
            NoPiece,
            format!("the piece on {name} is {}'s", board.rules().sides()[piece.owner.index()]),
        )),
        Some(_) => None,
    }
}

fn unfinished_chain(board: &Board, path: &Path) -> Option<Fault> {
    let ways = Way::all(board, Some(path.spots[0]));
    let begun = || ways.iter().filter(|way| path.sets_out_on(way));
    let longer = Vec::from_iter(begun().filter(|way| way.is_legal).map(|way| way.mv));
    if !longer.is_empty() {
        return Some((MustCapture, format!("the capture must go on: {}", path.list(longer))));
    }
    let legal = || path.list(board.legal_moves());
    begun().next().map(|_| (MustCapture, format!("you must take the most pieces: {}", legal())))
}

/// The first hop that the piece can't make. If there is none, a capture was overlooked.
fn wrong_hop(board: &Board, path: &Path) -> Option<Fault> {
    let (variant, layout) = (board.rules().variant(), board.rules().layout());
    let (start, far_row) = (path.spots[0], layout.crowning_rows()[board.turn().index()]);
    let mut is_man = !board.kings.contains(start);
    let empty = board.empty() | Bitboard::of(start);
    let mut jumped = Bitboard::EMPTY;
    for (hops, (&from, &to)) in path.spots.iter().zip(&path.spots[1..]).enumerate() {
        let (from_name, to_name) = (path.name(from), path.name(to));
        let is_crowned = hops > 0 && is_man && far_row.contains(from);
        is_man &= !(is_crowned && variant == Variant::Russian);
        let flies = variant.flies() && !is_man;
        let distance = layout.distance(from, to).filter(|&steps| flies || steps <= 2);
        let between = layout.between(from, to);
        let passed = between & !empty;
        let is_step = distance == Some(1) || flies && passed.is_empty();
        let is_backward = is_man && (to > from) != (board.turn() == Player::First);
        let on = |set: Bitboard| set.first().map(|spot| path.name(spot));
        let fault = if hops > 0 && variant == Variant::Damisah {
            (Forbidden, "these rules allow one step or jump a turn".into())
        } else if is_crowned && !variant.flies() {
            (Forbidden, format!("the move ends on {from_name}, where the man is crowned"))
        } else if distance.is_none() && flies {
            (Unreachable, format!("{to_name} is not on a diagonal from {from_name}"))
        } else if distance.is_none() {
            (Unreachable, format!("{to_name} is not one diagonal step or jump from {from_name}"))
        } else if is_backward && !variant.flies() {
            (Unreachable, "only a king can move backward".into())
        } else if is_backward && is_step {
            (Unreachable, "a man goes backward only to capture".into())
        } else if !empty.contains(to) {
            (Occupied, format!("{to_name} is taken"))
        } else if is_step && path.spots.len() > 2 {
            (Unreachable, format!("the step to {to_name} can't be part of a longer move"))
        } else if is_step {
            return None;
        } else if let Some(name) = on(passed & jumped) {
            (NothingCaptured, format!("the piece on {name} can't be jumped twice"))
        } else if let Some(name) = on(passed & board.own) {
            (NothingCaptured, format!("you can't jump your own piece on {name}"))
        } else if let Some(name) = on(between).filter(|_| passed.is_empty()) {
            (NothingCaptured, format!("there is no piece to jump on {name}"))
        } else if passed.len() > 1 {
            (NothingCaptured, "pieces are jumped one at a time".into())
        } else {
            jumped |= passed;
            continue;
        };
        return Some(fault);
    }
    None
}
