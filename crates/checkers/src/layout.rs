//! Which bit of a set stands for which square.
//!
//! In every layout a diagonal step adds a constant, and a step over the side ends on a bit that is
//! no square. The first player's men go up.

use board_core::{Bitboard, Cell, Grid};

use crate::Square;
use crate::square::Spot;

/// How a board lies in 64 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    /// That of [`Bitboard`], numbered from the first player's side.
    English,
    /// 10x10: bit `(13 * row + column) / 2`. Reversing the bits turns the board half round.
    Large,
    /// 8x8 with flying kings: the middle of the large board.
    Small,
}

impl Layout {
    /// The rows, and the columns.
    #[inline(always)]
    pub(crate) const fn side(self) -> u8 {
        if matches!(self, Self::Large) { 10 } else { 8 }
    }

    pub(crate) const fn grid(self) -> Grid {
        Grid::new(self.side(), self.side()).expect("both sizes are supported")
    }

    /// The squares in play.
    #[inline(always)]
    pub(crate) const fn squares(self) -> Bitboard {
        match self {
            Self::English => Bitboard::DARK,
            Self::Large => const { Self::Large.rows(0, 10) },
            Self::Small => const { Self::Small.rows(0, 8) },
        }
    }

    /// Where the first player's men are crowned, and the second's.
    #[inline(always)]
    pub(crate) const fn crowning_rows(self) -> [Bitboard; 2] {
        match self {
            Self::English => const { [Self::English.rows(7, 1), Self::English.rows(0, 1)] },
            Self::Large => const { [Self::Large.rows(9, 1), Self::Large.rows(0, 1)] },
            Self::Small => const { [Self::Small.rows(7, 1), Self::Small.rows(0, 1)] },
        }
    }

    /// The squares of `count` rows, from row `first` up.
    pub(crate) const fn rows(self, first: u8, count: u8) -> Bitboard {
        let (mut rows, mut at) = (Bitboard::EMPTY, 0);
        while at < count * self.side() {
            if let Some(spot) = self.spot_at(Cell::new(at % self.side(), first + at / self.side()))
            {
                rows.insert(spot);
            }
            at += 1;
        }
        rows
    }

    /// The spot of a cell, unless that is light or off the board.
    #[inline]
    pub(crate) const fn spot_at(self, cell: Cell) -> Option<Spot> {
        let (column, row) = (cell.column() as usize, cell.row() as usize);
        if !self.grid().contains(cell) || column % 2 != row % 2 {
            return None;
        }
        Some(Spot::from_index_wrapping(match self {
            Self::English => 8 * row + column,
            Self::Large => (13 * row + column) / 2,
            Self::Small => (13 * row + column) / 2 + 7,
        }))
    }

    /// The cell of a spot that is in play.
    #[inline]
    pub(crate) const fn cell(self, spot: Spot) -> Cell {
        let doubled = match self {
            Self::English => return spot.cell(),
            Self::Large => 2 * spot as u8,
            Self::Small => (2 * spot as u8).wrapping_sub(14),
        };
        Cell::new(doubled % 13, doubled / 13)
    }

    /// The square on a spot that is in play.
    #[inline]
    pub(crate) const fn square(self, spot: Spot) -> Square {
        let cell = self.counted_as_numbered(self.cell(spot));
        Square::new(cell.row() * (self.side() / 2) + cell.column() / 2 + 1)
    }

    /// The spot of a square, unless that is off the board.
    #[inline]
    pub(crate) const fn spot(self, square: Square) -> Option<Spot> {
        let (index, per_row) = (square.number().wrapping_sub(1), self.side() / 2);
        let (row, place) = (index / per_row, index % per_row);
        if row >= self.side() {
            return None;
        }
        self.spot_at(self.counted_as_numbered(Cell::new(2 * place + 1 - row % 2, row)))
    }

    /// The steps between two spots, if they share a diagonal.
    pub(crate) fn distance(self, from: Spot, to: Spot) -> Option<u8> {
        let (from, to) = (self.cell(from), self.cell(to));
        let rows = from.row().abs_diff(to.row());
        (rows > 0 && rows == from.column().abs_diff(to.column())).then_some(rows)
    }

    /// The spots that a piece passes over from one to the other: none if they share no diagonal.
    pub(crate) fn between(self, from: Spot, to: Spot) -> Bitboard {
        let steps = usize::from(self.distance(from, to).unwrap_or(0));
        let spot = |step| (from.index() * (steps - step) + to.index() * step) / steps;
        (1..steps).map(spot).map(Spot::from_index_wrapping).collect()
    }

    /// The cell as counted from the corner beside square 1, or back. That is Black's right hand.
    #[inline]
    const fn counted_as_numbered(self, cell: Cell) -> Cell {
        let last = self.side() - 1;
        match self {
            Self::English => Cell::new(last - cell.column(), cell.row()),
            _ => Cell::new(cell.column(), last.wrapping_sub(cell.row())),
        }
    }
}
