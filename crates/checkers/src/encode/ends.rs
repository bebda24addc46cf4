//! Actions where kings fly, and routes are too many to number.

use crate::flying::Side;
use crate::flying::captures::Captures;
use crate::{Board, Move, Pieces, Position};

/// The actions for captures whose ends another has taken.
pub(super) const RIVALS: usize = 512;

pub(super) fn action(board: &Board, mv: Move) -> usize {
    let (layout, squares) = (board.rules().layout(), board.grid().area() / 2);
    let index = |spot| usize::from(layout.square(spot).number()).saturating_sub(1);
    let ends = |mv: Move| squares * index(mv.start) + index(mv.end);
    if !mv.is_capture() {
        return ends(mv);
    }
    let (side, mut captures) = (Side::moving(board), Captures::default());
    captures.list(&side, side.capturers());
    let victims = |mv: Move| mv.victims.iter().map(|spot| 1 << index(spot)).sum::<u64>();
    let is_rival = |mv: Move| {
        let mut alike = captures.iter().filter(|it| (it.start, it.end) == (mv.start, mv.end));
        alike.any(|other| victims(other) < victims(mv))
    };
    if !is_rival(mv) {
        return ends(mv);
    }
    let earlier = captures.iter().filter(|&it| (ends(it), victims(it)) < (ends(mv), victims(mv)));
    squares * squares + earlier.filter(|&it| is_rival(it)).count().min(RIVALS - 1)
}
