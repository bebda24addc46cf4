//! International, Russian and Brazilian draughts, in which kings fly and men capture backward.
//!
//! Both sizes of board have the same strides (see [`Layout`]), so one
//! generator serves all three.

pub(crate) mod captures;
pub(crate) mod draws;
mod moves;
#[cfg(test)]
mod tests;

use board_core::{Bitboard, Player, Position};
pub(crate) use moves::Moves;

use crate::layout::Layout;
use crate::{Board, Variant};

/// What a step adds to a bit's index, by heading: the place in `Direction::DIAGONAL`.
pub(crate) const STRIDES: [i32; 4] = [7, -6, -7, 6];

/// Every square moved one step. Those that leave the board are dropped, or land on no square.
#[inline(always)]
pub(crate) const fn shift(set: u64, heading: usize) -> u64 {
    let stride = STRIDES[heading % 4];
    if stride > 0 { set << stride } else { set >> -stride }
}

/// The heading that leads back.
#[inline(always)]
pub(crate) const fn opposite(heading: usize) -> usize {
    heading ^ 2
}

/// The set, grown along a heading for as long as it stays within `through`.
#[inline(always)]
pub(crate) const fn fill(set: u64, heading: usize, through: u64) -> u64 {
    #[inline(always)]
    const fn leap(set: u64, heading: usize, steps: i32) -> u64 {
        let stride = STRIDES[heading % 4] * steps;
        if stride > 0 { set << stride } else { set >> -stride }
    }
    // Leaps of one, two, four and again two steps add up to any distance on the board.
    let through_two = through & leap(through, heading, 1);
    let through_four = through_two & leap(through_two, heading, 2);
    let mut filled = set | through & leap(set, heading, 1);
    filled |= through_two & leap(filled, heading, 2);
    filled |= through_four & leap(filled, heading, 4);
    filled | through_two & leap(filled, heading, 2)
}

/// `[work(0), work(1), work(2), work(3)]`, with each heading known at compile time.
macro_rules! by_heading {
    (|$heading:ident| $work:expr) => {
        [
            {
                let $heading = 0;
                $work
            },
            {
                let $heading = 1;
                $work
            },
            {
                let $heading = 2;
                $work
            },
            {
                let $heading = 3;
                $work
            },
        ]
    };
}
use by_heading;

#[inline(always)]
const fn union([a, b, c, d]: [u64; 4]) -> u64 {
    a | b | c | d
}

/// A position as one side sees it, whether or not that side is to move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Side {
    pub(crate) men: u64,
    pub(crate) kings: u64,
    /// The opponent's pieces.
    pub(crate) prey: u64,
    /// The squares in play that are empty.
    pub(crate) empty: u64,
    pub(crate) player: Player,
    pub(crate) variant: Variant,
}

impl Side {
    /// The side to move.
    #[inline(always)]
    pub(crate) fn moving(board: &Board) -> Self {
        Self::new(board, board.own, board.other, board.turn())
    }

    /// The side that is not to move, as if it were.
    #[cfg(feature = "engine")]
    #[inline(always)]
    pub(crate) fn waiting(board: &Board) -> Self {
        Self::new(board, board.other, board.own, !board.turn())
    }

    #[inline(always)]
    fn new(board: &Board, own: Bitboard, other: Bitboard, player: Player) -> Self {
        let variant = board.rules().variant();
        let squares = variant.flying_layout().squares();
        Self {
            men: (own & !board.kings).bits(),
            kings: (own & board.kings).bits(),
            prey: other.bits(),
            empty: (squares & !(own | other)).bits(),
            player,
            variant,
        }
    }

    /// Whether it has a capture.
    #[inline(always)]
    pub(crate) fn can_capture(&self) -> bool {
        self.capturers() != 0
    }

    /// Its pieces that can capture. Under the majority rule some of them may not.
    #[inline(always)]
    pub(crate) fn capturers(&self) -> u64 {
        let takeoffs = self.takeoffs();
        self.men & union(takeoffs) | self.capturing_kings(takeoffs)
    }

    /// Where a man is crowned at once, even in the middle of a capture.
    #[inline(always)]
    fn crowning_row_in_passing(&self) -> u64 {
        let row = Layout::Small.crowning_rows()[self.player.index()];
        if self.variant == Variant::Russian { row.bits() } else { 0 }
    }

    /// Where pieces on these squares would land, jumping as men do.
    #[inline(always)]
    fn jump(&self, starts: u64, heading: usize) -> u64 {
        shift(shift(starts, heading) & self.prey, heading) & self.empty
    }

    /// By heading, the bits that have a piece to jump just ahead of them.
    #[inline(always)]
    fn takeoffs(&self) -> [u64; 4] {
        by_heading!(|heading| {
            let back = opposite(heading);
            shift(shift(self.empty, back) & self.prey, back)
        })
    }

    #[inline(always)]
    fn capturing_kings(&self, takeoffs: [u64; 4]) -> u64 {
        if self.kings == 0 {
            return 0;
        }
        self.kings
            & union(by_heading!(|heading| {
                let back = opposite(heading);
                takeoffs[heading]
                    | shift(fill(takeoffs[heading] & self.empty, back, self.empty), back)
            }))
    }

    /// By heading, where its moves would end were there no capture. Each end has one start.
    #[inline(always)]
    pub(crate) fn step_ends(&self) -> [u64; 4] {
        let first = self.player == Player::First;
        let [northward, southward] = if first { [self.men, 0] } else { [0, self.men] };
        let mut movers = [northward, southward, southward, northward];
        if self.kings != 0 {
            movers = by_heading!(|heading| movers[heading] | fill(self.kings, heading, self.empty));
        }
        by_heading!(|heading| shift(movers[heading], heading) & self.empty)
    }
}
