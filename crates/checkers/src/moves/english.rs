//! Move generation in English checkers and Damisah.
//!
//! Nearly always, a move follows from its first hop, and all first hops are found at once as sets.
//! The other captures are walked again for each one asked for, so there is no list to overflow.

use core::ops::Range;

use board_core::{Bitboard, Position};

use super::chains;
use super::hops::{self, Hops};
use super::mobility::{self, Mobility};
use crate::{Board, Move, Variant};

/// The legal moves of a [`Board`].
#[derive(Clone, Debug)]
pub(crate) struct Moves {
    /// The first hops of the remaining moves, northward and southward.
    first: [Hops; 2],
    capturing: bool,
    /// The jumps that carry those moves on.
    onward: [Hops; 2],
    /// The places of the remaining moves among the board's chains, or `0..1` for its pass.
    rare: Range<usize>,
    board: Board,
}

impl Moves {
    #[inline(always)]
    pub(crate) fn of(board: &Board) -> Self {
        let [north, south] = Mobility::both(board);
        let capturing = !(north.jumps | south.jumps).is_empty();
        let chaining = board.rules().variant() != Variant::Damisah;
        let none = [Hops::NONE; 2];
        let first = [north.first_hops(capturing), south.first_hops(capturing)];
        let onward = if chaining & capturing { [north.takeoffs, south.takeoffs] } else { none };
        let (first, rare) = if (first[0] | first[1]).is_empty() || board.other.is_empty() {
            (none, count_passes(*board))
        } else if mobility::needs_walk(north, south, board) && chaining {
            (none, chains::count(*board))
        } else {
            (first, 0)
        };
        Self { first, capturing, onward, rare: 0..rare, board: *board }
    }
}

/// The mover's pieces that can capture.
#[inline(always)]
pub(crate) fn capturers(board: &Board) -> Bitboard {
    let [north, south] = Mobility::both(board);
    (north.jumps | south.jumps).starts()
}

#[cold]
fn count_passes(board: Board) -> usize {
    let [north, south] = Mobility::both(&board.after_english(Move::PASS));
    let opponent_can_move = !(north.steps | north.jumps | south.steps | south.jumps).is_empty();
    let may_pass = board.rules().variant() == Variant::Damisah && !board.own.is_empty();
    usize::from(may_pass && opponent_can_move)
}

impl Iterator for Moves {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        let [north, south] = &mut self.first;
        let (way, mark, onward) = if let Some(mark) = north.pop() {
            (0, mark, self.onward[0])
        } else if let Some(mark) = south.pop() {
            (1, mark, self.onward[1])
        } else {
            let place = self.rare.next()?;
            return Some(chains::nth(self.board, place).unwrap_or(Move::PASS));
        };
        let mut mv = hops::marked(self.capturing, way, mark);
        while let Some(mark) = onward.starting_on(mv.end) {
            mv = mv.then(hops::marked(true, way, mark));
        }
        Some(mv)
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len(), Some(self.len()))
    }
}

impl ExactSizeIterator for Moves {
    #[inline(always)]
    fn len(&self) -> usize {
        self.first[0].len() + self.first[1].len() + self.rare.len()
    }
}
