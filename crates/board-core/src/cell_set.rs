use core::iter::FusedIterator;
use core::{array, fmt};

use crate::grid::MAX_SIDE;
use crate::{Cell, Grid};

const ROW_BITS: usize = MAX_SIDE as usize;
const WORDS: usize = (ROW_BITS * ROW_BITS).div_ceil(64);

/// A set of cells of any [`Grid`], as a bit set with no heap.
///
/// ```
/// use board_core::{Cell, CellSet, Grid};
///
/// let mut free = CellSet::all(Grid::new(15, 15).expect("a supported size"));
/// free.remove(Cell::new(7, 7));
/// assert_eq!(free.len(), 224);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet([u64; WORDS]);

impl CellSet {
    /// No cell.
    pub const EMPTY: Self = Self([0; WORDS]);

    /// Every cell of the grid.
    pub fn all(grid: Grid) -> Self {
        let mut set = Self::EMPTY;
        let row_bits = (1_u128 << grid.width()) - 1;
        for start in (0..usize::from(grid.height())).map(|row| row * ROW_BITS) {
            let bits = row_bits << (start % 64);
            set.0[start / 64] |= bits as u64;
            if let Some(next) = set.0.get_mut(start / 64 + 1) {
                *next |= (bits >> 64) as u64;
            }
        }
        set
    }

    /// Whether the cell is in the set.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        locate(cell).is_some_and(|(word, bit)| self.0[word] & bit != 0)
    }

    /// Adds the cell, unless it lies outside every grid.
    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        if let Some((word, bit)) = locate(cell) {
            self.0[word] |= bit;
        }
    }

    /// Takes the cell out, if it is there.
    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        if let Some((word, bit)) = locate(cell) {
            self.0[word] &= !bit;
        }
    }

    /// The number of cells.
    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether there is no cell.
    #[inline]
    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    /// The cells in either set.
    #[inline]
    #[must_use]
    pub fn union(&self, other: &Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }

    /// The cells in both sets.
    #[inline]
    #[must_use]
    pub fn intersection(&self, other: &Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }

    /// The cells in this set and not in the other.
    #[inline]
    #[must_use]
    pub fn difference(&self, other: &Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    /// The first cell, row by row from a1.
    #[inline]
    pub fn first(&self) -> Option<Cell> {
        self.iter().next()
    }

    /// The cells, row by row from a1.
    #[inline]
    pub fn iter(&self) -> Cells {
        Cells { rest: *self, word: 0 }
    }
}

#[inline]
fn locate(cell: Cell) -> Option<(usize, u64)> {
    let index = usize::from(cell.row()) * ROW_BITS + usize::from(cell.column());
    (cell.column() < MAX_SIDE && cell.row() < MAX_SIDE).then(|| (index / 64, 1 << (index % 64)))
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        set.extend(cells);
        set
    }
}

impl Extend<Cell> for CellSet {
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        cells.into_iter().for_each(|cell| self.insert(cell));
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    #[inline]
    fn into_iter(self) -> Cells {
        self.iter()
    }
}

impl IntoIterator for &CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    #[inline]
    fn into_iter(self) -> Cells {
        self.iter()
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self).finish()
    }
}

/// The cells of a [`CellSet`], row by row from a1.
#[derive(Clone, Debug)]
pub struct Cells {
    rest: CellSet,
    word: usize,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        loop {
            let bits = self.rest.0.get_mut(self.word)?;
            if *bits != 0 {
                let index = self.word * 64 + bits.trailing_zeros() as usize;
                *bits &= *bits - 1;
                return Some(Cell::new((index % ROW_BITS) as u8, (index / ROW_BITS) as u8));
            }
            self.word += 1;
        }
    }

    #[inline]
    fn nth(&mut self, mut skipped: usize) -> Option<Cell> {
        while let Some(rest) =
            skipped.checked_sub(self.rest.0.get(self.word)?.count_ones() as usize)
        {
            (self.rest.0[self.word], skipped) = (0, rest);
            self.word += 1;
        }
        let bits = &mut self.rest.0[self.word];
        (0..skipped).for_each(|_| *bits &= *bits - 1);
        self.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.rest.len(), Some(self.rest.len()))
    }
}

impl ExactSizeIterator for Cells {}
impl FusedIterator for Cells {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_set_lists_its_grid_at_every_size() {
        for (width, height) in (1..=22).flat_map(|w| (1..=22).map(move |h| (w, h))) {
            let grid = Grid::new(width, height).unwrap();
            assert!(CellSet::all(grid).iter().eq(grid.cells()), "{grid}");
            assert_eq!(CellSet::all(grid).iter().len(), grid.area());
            assert_eq!(CellSet::all(grid).first(), Some(Cell::new(0, 0)));
        }
    }

    #[test]
    fn skipping_equals_stepping() {
        let grid = Grid::new(15, 15).unwrap();
        for skipped in 0..230 {
            let (mut cells, mut expected) = (CellSet::all(grid).iter(), grid.cells());
            assert_eq!(cells.nth(skipped), expected.nth(skipped));
            assert_eq!(cells.len(), expected.clone().count());
            assert!(cells.eq(expected));
        }
    }

    #[test]
    fn a_cell_outside_every_grid_does_not_wrap_into_the_next_row() {
        assert!(CellSet::from_iter([Cell::new(22, 0), Cell::new(0, 200)]).is_empty());
        assert!(!CellSet::from_iter([Cell::new(0, 1)]).contains(Cell::new(22, 0)));
    }
}
