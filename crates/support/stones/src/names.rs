//! Cells as small numbers, for a search's tables.

use super::Stones;
use board_core::Cell;

const ROW_SLOTS: usize = 32;

/// One more than the highest [`slot`].
pub const SLOTS: usize = ROW_SLOTS * ROW_SLOTS;

/// A number of its own for each cell of any grid.
#[inline(always)]
pub const fn slot(cell: Cell) -> usize {
    (cell.row() as usize * ROW_SLOTS + cell.column() as usize) % SLOTS
}

/// A name for a cell that is never 0.
#[inline(always)]
pub const fn tag(cell: Cell) -> u16 {
    slot(cell) as u16 + 1
}

impl Stones {
    /// The playable cell with this [`tag`], if there is one.
    #[inline(always)]
    pub fn untag(&self, tag: u16) -> Option<Cell> {
        let slot = usize::from(tag).checked_sub(1).filter(|&slot| slot < SLOTS)?;
        let cell = Cell::new((slot % ROW_SLOTS) as u8, (slot / ROW_SLOTS) as u8);
        self.is_playable(cell).then_some(cell)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use board_core::{Grid, Player};

    #[test]
    fn only_playable_cells_have_a_tag() {
        let mut stones = Stones::new(Grid::new(22, 22).unwrap());
        stones.put(Cell::new(3, 4), Player::First);
        let named = (0..=u16::MAX).filter_map(|number| Some((number, stones.untag(number)?)));
        assert!(named.eq(stones.playable().iter().map(|cell| (tag(cell), cell))));
    }
}
