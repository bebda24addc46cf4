//! Move generation.
//!
//! Nearly always, every legal move is one hop, and all are found at once as sets. Chains and passes
//! are rare, and are walked again for each one asked for, so there is no list to overflow.

mod chains;
mod hops;

use core::iter::FusedIterator;
use core::ops::Range;

use board_core::Position;
pub(crate) use hops::Hops;

use crate::{Board, Move, Variant};

/// The legal moves of a [`Board`].
#[derive(Clone, Debug)]
pub struct Moves {
    hops: Hops,
    /// The places of the remaining moves among the board's chains, or `0..1` for its pass.
    rare: Range<usize>,
    board: Board,
}

impl Moves {
    #[inline(always)]
    pub(crate) fn of(board: &Board) -> Self {
        let with = |hops, rare| Self { hops, rare: 0..rare, board: *board };
        let jumps = Hops::jumps(board);
        if jumps.is_empty() {
            let steps = Hops::steps(board);
            if steps.is_empty() || board.other.is_empty() {
                return with(Hops::NONE, count_passes(*board));
            }
            with(steps, 0)
        } else if jumps.may_go_on(board) && board.rules().variant() != Variant::Damisah {
            with(Hops::NONE, chains::count(*board))
        } else {
            with(jumps, 0)
        }
    }
}

#[cold]
fn count_passes(board: Board) -> usize {
    let opponent = board.after(Move::PASS);
    let opponent_can_move = !Hops::steps(&opponent).is_empty() || opponent.must_capture();
    let may_pass = board.rules().variant() == Variant::Damisah && !board.own.is_empty();
    usize::from(may_pass && opponent_can_move)
}

impl Iterator for Moves {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        if let Some(hop) = self.hops.pop() {
            return Some(hop);
        }
        let place = self.rare.next()?;
        Some(chains::nth(self.board, place).unwrap_or(Move::PASS))
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len(), Some(self.len()))
    }
}

impl ExactSizeIterator for Moves {
    #[inline(always)]
    fn len(&self) -> usize {
        self.hops.len() + self.rare.len()
    }
}

impl FusedIterator for Moves {}

#[cfg(test)]
mod tests;
