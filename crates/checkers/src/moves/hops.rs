use core::ops::BitOr;

use board_core::{Bitboard, Direction};

use crate::Move;
use crate::square::Spot;

/// A set of steps or of jumps, all northward or all southward.
///
/// An eastward hop is marked on the dark square where it starts, and a westward one on the light
/// square west of that.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Hops(Bitboard);

impl Hops {
    pub(super) const NONE: Self = Self(Bitboard::EMPTY);

    /// The hops that start on these dark squares, and stay on the board.
    #[inline(always)]
    pub(super) fn new(eastward: Bitboard, westward: Bitboard) -> Self {
        Self(eastward | Bitboard::from_bits(westward.bits() >> 1))
    }

    /// The mark of the hop from this dark square, which has just one.
    #[inline(always)]
    pub(super) fn starting_on(self, start: Spot) -> Spot {
        Spot::from_index_wrapping(start.index() - usize::from(!self.0.contains(start)))
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    #[inline(always)]
    pub(super) fn len(self) -> usize {
        self.0.len()
    }

    /// Takes out a hop and returns its mark.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<Spot> {
        let mark = self.0.first()?;
        self.0 &= Bitboard::from_bits(self.0.bits() - 1);
        Some(mark)
    }
}

impl BitOr for Hops {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// The hop that each mark stands for. `way` is 0 for north and 1 for south.
#[inline(always)]
pub(super) fn marked(jump: bool, way: usize) -> &'static [Move; 64] {
    &MARKED[usize::from(jump)][way]
}

static MARKED: [[[Move; 64]; 2]; 2] = {
    let mut table = [[[Move::PASS; 64]; 2]; 2];
    let mut entry = 0;
    while entry < 64 * 4 {
        let (start, heading) = (Spot::from_index_wrapping(entry / 4), entry % 4);
        let (columns, rows) = Direction::DIAGONAL[heading].offset();
        if Bitboard::DARK.contains(start)
            && let Some(step) = Move::step(start, heading)
        {
            let (way, mark) = ((rows < 0) as usize, start.index() - (columns < 0) as usize);
            table[0][way][mark] = step;
            if let Some(jump) = Move::jump(start, heading) {
                table[1][way][mark] = jump;
            }
        }
        entry += 1;
    }
    table
};
