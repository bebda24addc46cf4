use core::ops::{Add, AddAssign, Mul, Sub};

use board_core::Bitboard;

use crate::Board;
use crate::PieceKind::*;

/// A value in the middlegame and in the endgame.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tapered {
    pub(super) middle: i32,
    pub(super) end: i32,
}

/// The phase with every piece on the board. With only kings and pawns it is 0.
const FULL_PHASE: usize = 24;

impl Tapered {
    pub(super) const fn new(middle: i32, end: i32) -> Self {
        Self { middle, end }
    }

    /// The value once for each square.
    #[inline(always)]
    pub(super) fn for_each(self, squares: Bitboard) -> Self {
        self * squares.len() as i32
    }

    #[inline(always)]
    pub(super) fn blend(self, board: &Board) -> i32 {
        let count = |kind| board.placement.kind(kind).len();
        let phase = count(Knight) + count(Bishop) + 2 * count(Rook) + 4 * count(Queen);
        self.end + (self.middle - self.end) * phase.min(FULL_PHASE) as i32 / FULL_PHASE as i32
    }
}

impl Add for Tapered {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::new(self.middle + other.middle, self.end + other.end)
    }
}

impl AddAssign for Tapered {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Tapered {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::new(self.middle - other.middle, self.end - other.end)
    }
}

impl Mul<i32> for Tapered {
    type Output = Self;

    #[inline(always)]
    fn mul(self, times: i32) -> Self {
        Self::new(self.middle * times, self.end * times)
    }
}
