//! The legal moves of any variant.

mod chains;
pub(crate) mod english;
mod hops;
mod mobility;

use core::iter::FusedIterator;

use crate::flying::{self, Side};
use crate::{Board, Move};

/// The legal moves of a [`Board`].
#[derive(Clone, Debug)]
pub struct Moves(Generator);

#[derive(Clone, Debug)]
enum Generator {
    English(english::Moves),
    Flying(flying::Moves),
}

impl Moves {
    #[inline(always)]
    pub(crate) fn of(board: &Board) -> Self {
        Self(match board.flies() {
            true => Generator::Flying(flying::Moves::of(Side::moving(board))),
            false => Generator::English(english::Moves::of(board)),
        })
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        match &mut self.0 {
            Generator::English(moves) => moves.next(),
            Generator::Flying(moves) => moves.next(),
        }
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len(), Some(self.len()))
    }

    /// Asks for the variant once, and not at each move.
    #[inline(always)]
    fn fold<T, F: FnMut(T, Move) -> T>(self, mut folded: T, mut add: F) -> T {
        match self.0 {
            Generator::English(moves) => folded = moves.fold(folded, add),
            Generator::Flying(moves) => {
                for mv in moves {
                    folded = add(folded, mv);
                }
            }
        }
        folded
    }
}

impl ExactSizeIterator for Moves {
    #[inline(always)]
    fn len(&self) -> usize {
        match &self.0 {
            Generator::English(moves) => moves.len(),
            Generator::Flying(moves) => moves.len(),
        }
    }
}

impl FusedIterator for Moves {}

#[cfg(test)]
mod tests;
