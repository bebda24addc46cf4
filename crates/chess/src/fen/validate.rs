//! What must hold before the rest of the crate can trust a board.

use core::fmt::Display;

use board_core::{Player, SetupError, SetupErrorKind};

use crate::PieceKind::{King, Pawn};
use crate::side::{self, END_ROWS};
use crate::{Board, attacks};

pub(super) fn check(board: &Board) -> Result<(), SetupError> {
    for owner in Player::ALL {
        check_army(board, owner)?;
    }
    if let Some(square) = (board.placement.kind(Pawn) & END_ROWS).first() {
        return refuse(format_args!("a pawn can't stand on {square}"));
    }
    let mover = board.mover();
    if !board.attackers(board.king(!mover), mover).is_empty() {
        let (waiting, mover) = (side::name(!mover), side::name(mover));
        return refuse(format_args!("{waiting}'s king is in check, but it is {mover}'s turn"));
    }
    if !could_be_given(board) {
        return refuse(format_args!(
            "no move could have given this check to {}'s king",
            side::name(mover)
        ));
    }
    Ok(())
}

fn check_army(board: &Board, owner: Player) -> Result<(), SetupError> {
    let name = side::name(owner);
    let [kings, pawns] = [King, Pawn].map(|kind| board.squares_of(owner, kind).len());
    match (kings, pawns, board.occupied_by(owner).len()) {
        (0, _, _) => refuse(format_args!("{name} has no king")),
        (2.., _, _) => refuse(format_args!("{name} has {kings} kings")),
        (_, 9.., _) => refuse(format_args!("{name} has {pawns} pawns; the limit is 8")),
        (_, _, pieces @ 17..) => {
            refuse(format_args!("{name} has {pieces} pieces; the limit is 16"))
        }
        _ => Ok(()),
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

fn refuse(message: impl Display) -> Result<(), SetupError> {
    Err(SetupError::new(SetupErrorKind::Impossible, message))
}
