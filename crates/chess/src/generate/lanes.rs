//! Four bitboards that move at once, each along its own axis of [`Direction::AXES`].

#[cfg(target_arch = "x86_64")]
mod vector;

use core::marker::PhantomData;

#[cfg(not(target_arch = "x86_64"))]
use board_core::internal::cpu::Avx2;
use board_core::internal::cpu::{Cpu, Portable};
use board_core::{Bitboard, Direction};
#[cfg(target_arch = "x86_64")]
pub(super) use vector::Vector;

/// No token is ever made on this architecture, but the code that would take one must compile.
#[cfg(not(target_arch = "x86_64"))]
pub(super) type Vector = Scalars<Avx2>;

/// A displacement for each lane. All raise the index of a square, or all lower it.
#[derive(Clone, Copy)]
pub(super) struct Leaps {
    strides: [i32; 4],
    /// Where each can land without having wrapped round the side of the board.
    landings: [Bitboard; 4],
}

impl Leaps {
    /// One step along each axis, forwards and then backwards.
    #[cfg(target_arch = "x86_64")]
    pub(super) const STEPS: [Self; 2] = {
        let [a, b, c, d] = Direction::AXES;
        Self::both_ways([a.offset(), b.offset(), c.offset(), d.offset()])
    };
    pub(super) const KNIGHT: [Self; 2] = Self::both_ways([(-2, 1), (2, 1), (-1, 2), (1, 2)]);

    const fn both_ways(offsets: [(i8, i8); 4]) -> [Self; 2] {
        let mut ways = [Self { strides: [0; 4], landings: [Bitboard::EMPTY; 4] }; 2];
        let mut index = 0;
        while index < 8 {
            let (way, lane) = (index / 4, index % 4);
            let sign = [1, -1][way];
            let (columns, rows) = (sign * offsets[lane].0, sign * offsets[lane].1);
            let first_row: u8 = if columns > 0 { 0xff << columns } else { 0xff >> -columns };
            ways[way].strides[lane] = (8 * rows + columns) as i32;
            ways[way].landings[lane] = Bitboard::from_bits(u64::from_le_bytes([first_row; 8]));
            index += 1;
        }
        ways
    }
}

pub(super) trait Lanes: Copy {
    /// The proof that the processor can work on these lanes.
    type Cpu: Cpu;

    fn new(cpu: Self::Cpu, sets: [Bitboard; 4]) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;

    /// Each lane's squares moved by its leap. Those that leave the board are dropped.
    fn leap(self, leaps: Leaps) -> Self;

    /// [`Bitboard::slide`] in each lane, along its axis: forwards, and then backwards.
    fn slides(self, through: Self) -> [Self; 2];

    /// The squares that are in any lane.
    fn union(self) -> Bitboard;

    /// The sum of the sizes of all the lanes.
    fn total(all: [Self; 4]) -> usize;

    #[inline(always)]
    fn splat(cpu: Self::Cpu, set: Bitboard) -> Self {
        Self::new(cpu, [set; 4])
    }
}

/// The lanes of any processor.
#[derive(Clone, Copy)]
pub(super) struct Scalars<C = Portable>([Bitboard; 4], PhantomData<C>);

impl<C> Scalars<C> {
    #[inline(always)]
    fn from_fn(set: impl Fn(usize) -> Bitboard) -> Self {
        Self([set(0), set(1), set(2), set(3)], PhantomData)
    }
}

impl<C: Cpu> Lanes for Scalars<C> {
    type Cpu = C;

    #[inline(always)]
    fn new(_: C, sets: [Bitboard; 4]) -> Self {
        Self(sets, PhantomData)
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self::from_fn(|lane| self.0[lane] & other.0[lane])
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self::from_fn(|lane| self.0[lane] | other.0[lane])
    }

    #[inline(always)]
    fn leap(self, leaps: Leaps) -> Self {
        Self::from_fn(
            #[inline(always)]
            |lane| {
                let (bits, stride) = (self.0[lane].bits(), leaps.strides[lane]);
                let moved = if stride > 0 { bits << stride } else { bits >> -stride };
                Bitboard::from_bits(moved) & leaps.landings[lane]
            },
        )
    }

    #[inline(always)]
    fn slides(self, through: Self) -> [Self; 2] {
        [
            Self::from_fn(
                #[inline(always)]
                |lane| self.0[lane].slide(Direction::AXES[lane], through.0[lane]),
            ),
            Self::from_fn(
                #[inline(always)]
                |lane| self.0[lane].slide(Direction::AXES[lane].opposite(), through.0[lane]),
            ),
        ]
    }

    #[inline(always)]
    fn union(self) -> Bitboard {
        self.0[0] | self.0[1] | self.0[2] | self.0[3]
    }

    #[inline(always)]
    fn total(all: [Self; 4]) -> usize {
        all.iter().flat_map(|lanes| lanes.0).map(Bitboard::len).sum()
    }
}
