use core::fmt;
use core::iter::FusedIterator;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use crate::{Direction, Square};

/// A set of squares of the 8x8 board.
///
/// ```
/// use board_core::{Bitboard, Direction, Square};
///
/// let blocker = Bitboard::of(Square::A4);
/// let reach = Bitboard::of(Square::A1).slide(Direction::North, !blocker);
/// assert_eq!(Vec::from_iter(reach), [Square::A2, Square::A3, Square::A4]);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Bitboard(u64);

impl Bitboard {
    /// No square.
    pub const EMPTY: Self = Self(0);
    /// Every square.
    pub const FULL: Self = Self(u64::MAX);
    /// The squares of a1's colour.
    pub const DARK: Self = Self(0xaa55_aa55_aa55_aa55);

    /// The set with a square for each set bit; see [`Square::index`].
    #[inline(always)]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// One bit for each square of the set.
    #[inline(always)]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// The set of this square alone.
    #[inline(always)]
    pub const fn of(square: Square) -> Self {
        Self(1 << square.index())
    }

    /// The squares of a column, counted from 0; empty past the board.
    #[inline(always)]
    pub const fn column(column: u8) -> Self {
        Self(if column < 8 { 0x0101_0101_0101_0101 << column } else { 0 })
    }

    /// The squares of a row, counted from 0; empty past the board.
    #[inline(always)]
    pub const fn row(row: u8) -> Self {
        Self(if row < 8 { 0xff << (8 * row) } else { 0 })
    }

    /// Whether the square is in the set.
    #[inline(always)]
    pub const fn contains(self, square: Square) -> bool {
        self.0 & Self::of(square).0 != 0
    }

    /// Adds the square.
    #[inline(always)]
    pub const fn insert(&mut self, square: Square) {
        self.0 |= Self::of(square).0;
    }

    /// Takes the square out, if it is there.
    #[inline(always)]
    pub const fn remove(&mut self, square: Square) {
        self.0 &= !Self::of(square).0;
    }

    /// Whether the sets share a square.
    #[inline(always)]
    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The number of squares.
    #[inline(always)]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is no square.
    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The square with the lowest index.
    #[inline(always)]
    pub const fn first(self) -> Option<Square> {
        if self.is_empty() {
            None
        } else {
            Some(Square::from_index_wrapping(self.0.trailing_zeros() as usize))
        }
    }

    /// The squares in order of index.
    #[inline(always)]
    pub const fn iter(self) -> Squares {
        Squares(self)
    }

    /// Every square moved one step. Those that leave the board are dropped.
    #[inline(always)]
    #[must_use]
    pub const fn shift(self, direction: Direction) -> Self {
        Self(leap(self.0, direction, 1) & landing_squares(direction))
    }

    /// The set, grown in one direction for as long as it stays within `through`.
    #[inline(always)]
    #[must_use]
    pub const fn fill(self, direction: Direction, through: Self) -> Self {
        // Leaps of one, two and four steps add up to any distance on the board.
        let open_one = through.0 & landing_squares(direction);
        let open_two = open_one & leap(open_one, direction, 1);
        let open_four = open_two & leap(open_two, direction, 2);
        let mut filled = self.0;
        filled |= open_one & leap(filled, direction, 1);
        filled |= open_two & leap(filled, direction, 2);
        filled |= open_four & leap(filled, direction, 4);
        Self(filled)
    }

    /// The squares reached by sliding over `through`, with the first square that stops each slide.
    #[inline(always)]
    #[must_use]
    pub const fn slide(self, direction: Direction, through: Self) -> Self {
        self.fill(direction, through).shift(direction)
    }

    /// The squares one step from any square of the set, in any direction.
    #[inline(always)]
    #[must_use]
    pub const fn neighbours(self) -> Self {
        let beside = self.shift(Direction::East).0 | self.shift(Direction::West).0;
        let band = Self(self.0 | beside);
        Self(beside | band.shift(Direction::North).0 | band.shift(Direction::South).0)
    }
}

#[inline(always)]
const fn leap(bits: u64, direction: Direction, steps: i32) -> u64 {
    let distance = direction.stride(8) * steps;
    if distance > 0 { bits << distance } else { bits >> -distance }
}

/// Where a step can land without having wrapped round the side of the board.
#[inline(always)]
const fn landing_squares(direction: Direction) -> u64 {
    match direction.offset().0 {
        1 => !Bitboard::column(0).0,
        -1 => !Bitboard::column(7).0,
        _ => u64::MAX,
    }
}

macro_rules! set_operator {
    ($operator:ident::$method:ident, $assign:ident::$assign_method:ident) => {
        impl $operator for Bitboard {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }

        impl $assign for Bitboard {
            #[inline(always)]
            fn $assign_method(&mut self, other: Self) {
                self.0.$assign_method(other.0);
            }
        }
    };
}

set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign);
set_operator!(BitOr::bitor, BitOrAssign::bitor_assign);
set_operator!(BitXor::bitxor, BitXorAssign::bitxor_assign);

impl Not for Bitboard {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl From<Square> for Bitboard {
    #[inline(always)]
    fn from(square: Square) -> Self {
        Self::of(square)
    }
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | Self::of(square))
    }
}

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares;

    #[inline(always)]
    fn into_iter(self) -> Squares {
        self.iter()
    }
}

impl IntoIterator for &Bitboard {
    type Item = Square;
    type IntoIter = Squares;

    #[inline(always)]
    fn into_iter(self) -> Squares {
        self.iter()
    }
}

impl Extend<Square> for Bitboard {
    fn extend<I: IntoIterator<Item = Square>>(&mut self, squares: I) {
        *self |= Self::from_iter(squares);
    }
}

impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// The squares of a [`Bitboard`], in order of index.
#[derive(Clone, Debug)]
pub struct Squares(Bitboard);

impl Iterator for Squares {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        let square = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(square)
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for Squares {}
impl FusedIterator for Squares {}

#[cfg(test)]
mod tests {
    use core::iter::successors;

    use proptest::prelude::*;

    use super::*;
    use crate::test_game::seeded;

    #[test]
    fn shifts_and_neighbours_follow_the_grid() {
        for square in Square::ALL {
            let set = Bitboard::of(square);
            for direction in Direction::ALL {
                assert_eq!(set.shift(direction).first(), square.step(direction));
            }
            let around = Direction::ALL.into_iter().filter_map(|way| square.step(way));
            assert_eq!(set.neighbours(), around.collect());
        }
    }

    #[test]
    fn squares_are_added_and_taken_out() {
        let mut set = Bitboard::EMPTY;
        set.extend([Square::H8, Square::B1]);
        set.insert(Square::C3);
        set.remove(Square::B1);
        assert_eq!(Vec::from_iter(&set), [Square::C3, Square::H8]);
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_slide_equals_a_walk(from in 0..64usize, a: u64, b: u64, way in 0..8usize) {
            let (from, way) = (Square::from_index_wrapping(from), Direction::ALL[way]);
            let through = Bitboard::from_bits(a | b);
            let walk = successors(from.step(way), |&at| at.step(way).filter(|_| through.contains(at)));
            prop_assert_eq!(Bitboard::of(from).slide(way, through), walk.collect());
        }
    }
}
