//! Tables of attacks, worked out by the compiler.
//!
//! A multiplication gathers the six inner squares of a line into an index (the "kindergarten"
//! method), so one small table serves all lines, on any processor.

use board_core::Direction::{self, *};
use board_core::{Bitboard, Square};

use crate::{BLACK, WHITE};

/// Moves columns b to g, each with at most one square, into the top six bits.
pub(super) const ROW_GATHER: u64 = Bitboard::column(1).bits();
/// Moves a2 to a7 into the top six bits.
pub(super) const COLUMN_GATHER: u64 = 0x0004_0810_2040_8000;

/// What can be reached from one square of an empty board.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Reach {
    /// The lines of [`Direction::AXES`], without the square itself.
    pub(crate) lines: [Bitboard; 4],
    pub(crate) pawn: [Bitboard; 2],
    pub(crate) knight: Bitboard,
    pub(crate) king: Bitboard,
}

pub(super) static REACH: [Reach; 64] = {
    let mut table = [reach(Square::A1); 64];
    let mut index = 1;
    while index < 64 {
        table[index] = reach(Square::ALL[index]);
        index += 1;
    }
    table
};

/// By column and blockers: the slide along a row, repeated in every row.
pub(super) static ALONG_ROW: [[Bitboard; 64]; 8] =
    slides(East, ROW_GATHER, Bitboard::column(0).bits());
/// By row and blockers: the slide along the first column.
pub(super) static ALONG_COLUMN: [[Bitboard; 64]; 8] = slides(North, COLUMN_GATHER, 1);

/// The squares strictly between any two.
pub(super) static BETWEEN: [[Bitboard; 64]; 64] = {
    let mut table = [[Bitboard::EMPTY; 64]; 64];
    let mut ray = 0;
    while ray < 64 * 4 {
        let (from, axis) = (Square::ALL[ray / 4], Direction::AXES[ray % 4]);
        let mut ahead = Bitboard::of(from).slide(axis, Bitboard::FULL).bits();
        let mut passed = 0;
        // Along an axis the index rises, so the lowest square is the nearest.
        while ahead != 0 {
            let to = ahead.trailing_zeros() as usize;
            table[from.index()][to] = Bitboard::from_bits(passed);
            table[to][from.index()] = Bitboard::from_bits(passed);
            (passed, ahead) = (passed | 1 << to, ahead ^ 1 << to);
        }
        ray += 1;
    }
    table
};

pub(crate) const fn reach(square: Square) -> Reach {
    let here = Bitboard::of(square);
    let mut lines = [Bitboard::EMPTY; 4];
    let mut axis = 0;
    while axis < 4 {
        lines[axis] = both_ways(here, Direction::AXES[axis], Bitboard::FULL);
        axis += 1;
    }
    let king = here.neighbours();
    // A knight reaches what a king does in two steps and a queen doesn't in one.
    let queen = lines[0].bits() | lines[1].bits() | lines[2].bits() | lines[3].bits();
    let knight = Bitboard::from_bits(king.neighbours().bits() & !queen & !here.bits());
    Reach { lines, pawn: [super::pawns(WHITE, here), super::pawns(BLACK, here)], knight, king }
}

/// The slides from each square of the line that starts at a1, for each set of inner blockers.
const fn slides(axis: Direction, gather: u64, repeat: u64) -> [[Bitboard; 64]; 8] {
    let stride = axis.stride(8) as usize;
    let inner = Bitboard::of(Square::from_index_wrapping(stride)).fill(axis, Bitboard::FULL).bits()
        ^ (1 << (7 * stride));
    let mut table = [[Bitboard::EMPTY; 64]; 8];
    let mut blockers: u64 = 0;
    loop {
        let index = (blockers.wrapping_mul(gather) >> 58) as usize;
        let mut place = 0;
        while place < 8 {
            let here = Bitboard::of(Square::from_index_wrapping(place * stride));
            let slide = both_ways(here, axis, Bitboard::from_bits(!blockers));
            table[place][index] = Bitboard::from_bits(slide.bits() * repeat);
            place += 1;
        }
        // The next subset of `inner`.
        blockers = blockers.wrapping_sub(inner) & inner;
        if blockers == 0 {
            return table;
        }
    }
}

const fn both_ways(from: Bitboard, axis: Direction, through: Bitboard) -> Bitboard {
    Bitboard::from_bits(
        from.slide(axis, through).bits() | from.slide(axis.opposite(), through).bits(),
    )
}
