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
    /// The squares with a takeoff along each diagonal.
    forks: Bitboard,
    /// Where a first or a second jump lands. A third ends too near the far row for another.
    landings: Bitboard,
}

impl Mobility {
    /// To the north and to the south.
    #[inline(always)]
    pub(super) fn both(board: &Board) -> [Self; 2] {
        let [northward, southward] = board.movers();
        [
            Self::new(board, northward, NorthEast, NorthWest),
            Self::new(board, southward, SouthEast, SouthWest),
        ]
    }

    #[inline(always)]
    pub(super) fn first_hops(self, capturing: bool) -> Hops {
        select_unpredictable(capturing, self.jumps, self.steps)
    }

    #[inline(always)]
    fn new(board: &Board, movers: Bitboard, east: Direction, west: Direction) -> Self {
        if movers.is_empty() {
            return Self::default();
        }
        let empty = board.empty() & Bitboard::DARK;
        let (free_east, free_west) = (empty.shift(east.opposite()), empty.shift(west.opposite()));
        let jump_east = (board.other & free_east).shift(east.opposite());
        let jump_west = (board.other & free_west).shift(west.opposite());
        let first = landing(movers & jump_east, east) | landing(movers & jump_west, west);
        let second = landing(first & jump_east, east) | landing(first & jump_west, west);
        Self {
            steps: Hops::new(movers & free_east, movers & free_west),
            jumps: Hops::new(movers & jump_east, movers & jump_west),
            takeoffs: Hops::new(jump_east, jump_west),
            forks: jump_east & jump_west,
            landings: first | second,
        }
    }
}

/// Whether a capture may not follow from its first jump, since it forks or a king goes on.
#[inline(always)]
pub(super) fn needs_walk(north: Mobility, south: Mobility, board: &Board) -> bool {
    let forks = north.landings & north.forks | south.landings & south.forks;
    !forks.is_empty()
        || board.own.intersects(board.kings)
            && (north.jumps | south.jumps).starts().intersects(board.kings)
            && (north.takeoffs | south.takeoffs)
                .starts()
                .intersects(north.landings | south.landings)
}

#[inline(always)]
fn landing(starts: Bitboard, direction: Direction) -> Bitboard {
    starts.shift(direction).shift(direction)
}
