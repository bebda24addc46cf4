//! What the pieces can do, as sets.
//!
//! A diagonal step over the side of the board ends on a light square, so no shift needs a mask.

use core::hint::select_unpredictable;

use board_core::Bitboard;
use board_core::Direction::{self, NorthEast, NorthWest, SouthEast, SouthWest};

use super::hops::Hops;
use crate::Board;

/// What the mover can do to the north, or to the south.
#[derive(Clone, Copy, Default)]
pub(super) struct Mobility {
    pub(super) steps: Hops,
    pub(super) jumps: Hops,
    /// The jumps that a piece could make from any square, were it there.
    pub(super) takeoffs: Hops,
    /// The squares with a takeoff.
    springs: Bitboard,
    /// The squares with a takeoff along each diagonal.
    forks: Bitboard,
    /// Where a first or a second jump lands. A third ends too near the far row for another.
    landings: Bitboard,
}

impl Mobility {
    /// To the north and to the south, for the pieces that may go each way.
    #[inline(always)]
    pub(super) fn both([northward, southward]: [Bitboard; 2], prey: Bitboard) -> [Self; 2] {
        let own = northward | southward;
        [
            if northward.is_empty() {
                Self::default()
            } else {
                Self::northward(northward, own, prey)
            },
            if southward.is_empty() {
                Self::default()
            } else {
                Self::southward(southward, own, prey)
            },
        ]
    }

    #[inline(always)]
    pub(super) fn northward(movers: Bitboard, own: Bitboard, prey: Bitboard) -> Self {
        Self::new(movers, own, prey, [NorthEast, NorthWest])
    }

    #[inline(always)]
    pub(super) fn southward(movers: Bitboard, own: Bitboard, prey: Bitboard) -> Self {
        Self::new(movers, own, prey, [SouthEast, SouthWest])
    }

    #[inline(always)]
    pub(super) fn first_hops(self, capturing: bool) -> Hops {
        select_unpredictable(capturing, self.jumps, self.steps)
    }

    /// Where a move that lands there has to go on.
    #[inline(always)]
    pub(super) fn continuing(self, is_chain: bool) -> Bitboard {
        select_unpredictable(is_chain, self.springs, Bitboard::EMPTY)
    }

    /// The moves of men that go only this way, unless a capture forks.
    #[inline(always)]
    pub(super) fn count(self) -> Option<usize> {
        (!self.landings.intersects(self.forks))
            .then(|| self.first_hops(!self.jumps.is_empty()).len())
    }

    #[inline(always)]
    fn new(movers: Bitboard, own: Bitboard, prey: Bitboard, [east, west]: [Direction; 2]) -> Self {
        let empty = Bitboard::DARK & !(own | prey);
        let (free_east, free_west) = (leap(empty, east, -1), leap(empty, west, -1));
        let jump_east = leap(prey & free_east, east, -1);
        let jump_west = leap(prey & free_west, west, -1);
        let first = leap(movers & jump_east, east, 2) | leap(movers & jump_west, west, 2);
        let second = leap(first & jump_east, east, 2) | leap(first & jump_west, west, 2);
        Self {
            steps: Hops::new(movers & free_east, movers & free_west),
            jumps: Hops::new(movers & jump_east, movers & jump_west),
            takeoffs: Hops::new(jump_east & Bitboard::DARK, jump_west & Bitboard::DARK),
            springs: (jump_east | jump_west) & Bitboard::DARK,
            forks: jump_east & jump_west,
            landings: first | second,
        }
    }
}

/// Those of the pieces that can capture.
#[inline(always)]
pub(super) fn capturers(movers: [Bitboard; 2], prey: Bitboard) -> Bitboard {
    let [north, south] = Mobility::both(movers, prey);
    movers[0] & north.springs | movers[1] & south.springs
}

/// Whether a capture may not follow from its first jump, since it forks or a king goes on.
#[inline(always)]
pub(super) fn needs_walk(north: Mobility, south: Mobility, board: &Board) -> bool {
    let forks = north.landings & north.forks | south.landings & south.forks;
    let (kings, springs) = (board.own & board.kings, north.springs | south.springs);
    !forks.is_empty()
        || springs.intersects(kings) && springs.intersects(north.landings | south.landings)
}

#[inline(always)]
fn leap(set: Bitboard, direction: Direction, steps: i32) -> Bitboard {
    let distance = direction.stride(8) * steps;
    Bitboard::from_bits(if distance > 0 { set.bits() << distance } else { set.bits() >> -distance })
}
