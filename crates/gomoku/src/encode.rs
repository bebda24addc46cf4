use crate::{Board, Cell, Encode, PASS, Pieces, Position, Symmetry, Variant};

/// - **Actions:** one for each cell, row by row from a1. In renju the pass comes last.
/// - **Planes:** 5, for Black, White, the turn, the [forbidden points](Board::forbidden_cells),
///   and all 1 after a pass.
/// - **Images:** 8.
impl Encode for Board {
    const EXTRA_PLANES: usize = 2;

    fn action_count(&self) -> usize {
        self.grid().area() + usize::from(self.rules().variant == Variant::Renju)
    }

    #[inline]
    fn action(&self, cell: Cell) -> usize {
        if cell == PASS { self.grid().area() } else { self.grid().index(cell) }
    }

    fn observe_extras(&self, planes: &mut [f32]) {
        for cell in self.forbidden_cells() {
            planes[self.grid().index(cell)] = 1.0;
        }
        planes[self.grid().area()..].fill(f32::from(self.passes > 0));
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
