//! What must hold before the rest of the crate can trust a board.

use alloc::format;
use alloc::vec::Vec;

use board_core::{Bitboard, Fault, FaultKind, Player, Square};

use crate::PieceKind::{King, Pawn};
use crate::side::{self, END_ROWS};
use crate::{Board, attacks};

/// Everything that is wrong with the pieces and the turn.
pub(crate) fn faults(board: &Board) -> Vec<Fault> {
    let mut faults = Vec::new();
    for owner in Player::ALL {
        check_army(board, owner, &mut faults);
    }
    for square in board.placement.kind(Pawn) & END_ROWS {
        let text = format!("a pawn can't stand on {square}");
        faults.push(Fault::new(FaultKind::Misplaced, [square], text));
    }
    let mover = board.mover();
    let (moving, waiting) = (side::name(mover), side::name(!mover));
    for king in board.squares_of(!mover, King) {
        let attackers = board.attackers(king, mover);
        if !attackers.is_empty() {
            let text = format!("{waiting}'s king is in check, but it is {moving}'s turn");
            faults.push(Fault::new(FaultKind::Check, attackers | king.into(), text));
        }
    }
    let kings = board.squares_of(mover, King);
    if kings.len() == 1 && !could_be_given(board) {
        let text = format!("no move could have given this check to {moving}'s king");
        faults.push(Fault::new(FaultKind::Check, board.checkers() | kings, text));
    }
    faults
}

/// Whether the last move can have been a pawn's double step over this square.
pub(crate) fn may_have_been_skipped(board: &Board, skipped: Square) -> bool {
    let mover = board.mover();
    let path = Bitboard::of(skipped) | side::advance(mover, skipped.into());
    let arrival = side::advance(!mover, skipped.into());
    skipped.row() == side::row(mover, 5)
        && board.squares_of(!mover, Pawn).intersects(arrival)
        && !board.occupied().intersects(path)
}

fn check_army(board: &Board, owner: Player, faults: &mut Vec<Fault>) {
    let (name, kings) = (side::name(owner), board.squares_of(owner, King));
    match kings.len() {
        0 => faults.push(Fault::new(FaultKind::Missing, kings, format!("{name} has no king"))),
        1 => {}
        count => {
            faults.push(Fault::new(FaultKind::TooMany, kings, format!("{name} has {count} kings")));
        }
    }
    for (squares, what, limit) in
        [(board.squares_of(owner, Pawn), "pawns", 8), (board.occupied_by(owner), "pieces", 16)]
    {
        if squares.len() > limit {
            let text = format!("{name} has {} {what}; the limit is {limit}", squares.len());
            faults.push(Fault::new(FaultKind::TooMany, squares, text));
        }
    }
}

/// A double check needs a slider that was uncovered, by a piece that left its line.
fn could_be_given(board: &Board) -> bool {
    let checkers = board.checkers();
    let sliders = board.placement.diagonal_sliders() | board.placement.straight_sliders();
    let mut squares = checkers.iter();
    match (squares.next(), squares.next(), squares.next()) {
        (_, None, _) => true,
        (Some(one), Some(other), None) => {
            checkers.intersects(sliders)
                && !attacks::line(one, other).contains(board.king(board.mover()))
        }
        _ => false,
    }
}
