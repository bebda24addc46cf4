//! Wins that are a move or two away, found from the rules alone.

use alloc::vec::Vec;

use super::Advise;
use board_core::{Outcome, Position};

/// The position after a legal move.
pub fn after<P: Position>(position: &P, mv: P::Move) -> P {
    let mut next = *position;
    next.play_unchecked(mv);
    next
}

/// The position before each move of a line, and after its last.
pub fn positions<P: Position>(start: &P, line: &[P::Move]) -> Vec<P> {
    let mut positions = alloc::vec![*start];
    for (ply, &mv) in line.iter().enumerate() {
        positions.push(after(&positions[ply], mv));
    }
    positions
}

/// The moves that win at once.
pub fn wins<P: Position>(position: &P) -> impl Iterator<Item = P::Move> + use<P> {
    let (position, won) = (*position, Some(Outcome::Win(position.turn())));
    position.legal_moves().filter(move |&mv| after(&position, mv).outcome() == won)
}

/// The moves with which the side that has just moved would win, were it to move again.
pub fn threatened_wins<P: Advise>(position: &P) -> Vec<P::Move> {
    position.with_turn_passed().iter().flat_map(wins).collect()
}

/// Whether the opponent threatens to win at once, and can't after this move.
pub fn stops_win<P: Advise>(position: &P, mv: P::Move) -> bool {
    !threatened_wins(position).is_empty() && wins(&after(position, mv)).next().is_none()
}

/// Whether these threatened wins can't be met by the side to move in this position.
pub type IsDeadly<P> = fn(&P, &[<P as Position>::Move]) -> bool;

/// Whether the mover can go on to threaten wins of which `is_deadly` holds.
pub fn can_threaten<P: Advise>(position: &P, is_deadly: IsDeadly<P>) -> bool {
    let moves = position.legal_moves().filter(|&mv| position.is_plausible(mv));
    moves.map(|mv| after(position, mv)).any(|next| is_deadly(&next, &threatened_wins(&next)))
}

/// Whether the opponent is about to make such a threat, and after this move can neither do so nor win.
pub fn prevents<P: Advise>(position: &P, mv: P::Move, is_deadly: IsDeadly<P>) -> bool {
    let next = after(position, mv);
    position.with_turn_passed().is_some_and(|passed| can_threaten(&passed, is_deadly))
        && !can_threaten(&next, is_deadly)
        && wins(&next).next().is_none()
}
