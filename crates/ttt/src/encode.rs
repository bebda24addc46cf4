use crate::{Board, Cell, Encode, Pieces, Symmetry};

/// - **Actions:** one for each cell, row by row from a1.
/// - **Planes:** 3, for X, O and the turn.
/// - **Images:** 8 on a square board, and 4 on any other.
impl Encode for Board {
    fn action_count(&self) -> usize {
        self.grid().area()
    }

    #[inline]
    fn action(&self, cell: Cell) -> usize {
        self.grid().index(cell)
    }

    fn image(&self, symmetry: Symmetry) -> Option<Self> {
        let mut image = *self;
        image.stones = self.stones.image(symmetry)?;
        Some(image)
    }

    fn move_image(&self, cell: Cell, symmetry: Symmetry) -> Cell {
        symmetry.cell(cell, self.grid())
    }
}
