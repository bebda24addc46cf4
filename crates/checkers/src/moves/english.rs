//! Move generation in English checkers and Damisah.
//!
//! Nearly always, a move follows from its first hop, and all first hops are found at once as sets.
//! The other captures are walked again for each one asked for, so there is no list to overflow.

use core::ops::Range;

use board_core::{Bitboard, Position};

use super::chains;
use super::hops::{self, Hops};
use super::mobility::{self, Mobility};
use crate::{BLACK, Board, Move, Variant};

/// The legal moves of a [`Board`].
#[derive(Clone, Debug)]
pub(crate) struct Moves {
    /// The moves that are being listed. Those to the north come first.
    now: Way,
    later: Way,
    are_steps: bool,
    /// The places of the remaining moves among the board's chains, or `0..1` for its pass.
    rare: Range<usize>,
    movers: [Bitboard; 2],
    prey: Bitboard,
}

/// The moves to the north, or to the south.
#[derive(Clone, Copy, Debug)]
struct Way {
    /// The first hops of those that remain.
    first: Hops,
    /// The jumps that carry them on, and where those start.
    onward: Hops,
    goes_on: Bitboard,
    /// The hop of each mark.
    marked: &'static [Move; 64],
}

impl Way {
    #[inline(always)]
    fn new(mobility: Mobility, way: usize, capturing: bool, chaining: bool) -> Self {
        Self {
            first: mobility.first_hops(capturing),
            onward: mobility.takeoffs,
            goes_on: mobility.continuing(chaining),
            marked: hops::marked(capturing, way),
        }
    }
}

impl Moves {
    #[inline(always)]
    pub(crate) fn of(board: &Board) -> Self {
        let (movers, prey) = (board.movers(), board.other);
        let [north, south] = Mobility::both(movers, prey);
        let capturing = !(north.jumps | south.jumps).is_empty();
        let chaining = board.rules().variant() != Variant::Damisah;
        let mut now = Way::new(north, 0, capturing, chaining & capturing);
        let mut later = Way::new(south, 1, capturing, chaining & capturing);
        let mut rare = 0;
        if (now.first | later.first).is_empty() || prey.is_empty() {
            (now.first, later.first) = (Hops::NONE, Hops::NONE);
            rare = if chaining { 0 } else { count_passes(board.after_english(Move::PASS)) };
        } else if mobility::needs_walk(north, south, board) && chaining {
            (now.first, later.first) = (Hops::NONE, Hops::NONE);
            rare = chains::count(movers[0], movers[1], prey);
        }
        Self { now, later, are_steps: !capturing && rare == 0, rare: 0..rare, movers, prey }
    }
}

/// The number of legal moves. Men alone go one way, which leaves half the work.
#[inline(always)]
pub(crate) fn count(board: &Board) -> usize {
    let (men, prey) = (board.own, board.other);
    if !men.intersects(board.kings)
        && !prey.is_empty()
        && board.rules().variant() == Variant::English
    {
        let ahead = match board.turn() {
            BLACK => Mobility::northward(men, men, prey).count(),
            _ => Mobility::southward(men, men, prey).count(),
        };
        if let Some(count) = ahead {
            return count;
        }
    }
    Moves::of(board).len()
}

/// The mover's pieces that can capture.
#[inline(always)]
pub(crate) fn capturers(board: &Board) -> Bitboard {
    mobility::capturers(board.movers(), board.other)
}

/// In Damisah, where a side with no move has handed the turn over to this.
#[cold]
fn count_passes(passed: Board) -> usize {
    let [north, south] = Mobility::both(passed.movers(), passed.other);
    let opponent_can_move = !(north.steps | north.jumps | south.steps | south.jumps).is_empty();
    usize::from(opponent_can_move && !passed.other.is_empty())
}

impl Iterator for Moves {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        if self.now.first.is_empty() {
            self.now = self.later;
            self.later.first = Hops::NONE;
        }
        let Some(mark) = self.now.first.pop() else {
            let ([northward, southward], place) = (self.movers, self.rare.next()?);
            return Some(chains::nth(northward, southward, self.prey, place).unwrap_or(Move::PASS));
        };
        let Way { onward, goes_on, marked, .. } = self.now;
        let mut mv =
            Move { crowned_on_the_way: false, variant: Variant::English, ..marked[mark.index()] };
        while goes_on.contains(mv.end) {
            mv = mv.then(marked[onward.starting_on(mv.end).index()]);
        }
        Some(mv)
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len(), Some(self.len()))
    }

    /// Steps get a loop of their own, in which `add` is compiled for moves that take nothing.
    #[inline(always)]
    fn fold<T, F: FnMut(T, Move) -> T>(mut self, mut folded: T, mut add: F) -> T {
        if !self.are_steps {
            for mv in self {
                folded = add(folded, mv);
            }
            return folded;
        }
        loop {
            while let Some(mark) = self.now.first.pop() {
                let Move { start, end, route, .. } = self.now.marked[mark.index()];
                folded = add(folded, Move { end, route, ..Move::staying(start) });
            }
            if self.later.first.is_empty() {
                return folded;
            }
            self.now = self.later;
            self.later.first = Hops::NONE;
        }
    }
}

impl ExactSizeIterator for Moves {
    #[inline(always)]
    fn len(&self) -> usize {
        self.now.first.len() + self.later.first.len() + self.rare.len()
    }
}
