use crate::{BLACK, Board, Encode, Move, Position, Square, Symmetry, WHITE};

const PASS: usize = Square::ALL.len();

/// - **Actions:** 65. One for each square, by rows from a1, and then the pass.
/// - **Planes:** 3, for Black, White and the turn.
/// - **Images:** 8.
impl Encode for Board {
    fn action_count(&self) -> usize {
        PASS + 1
    }

    #[inline]
    fn action(&self, mv: Move) -> usize {
        mv.square().map_or(PASS, Square::index)
    }

    fn image(&self, symmetry: Symmetry) -> Option<Self> {
        if symmetry.swaps_sides() {
            return None;
        }
        let [black, white] = [BLACK, WHITE].map(|side| symmetry.squares(self.discs(side)));
        Self::from_discs(black, white, self.turn(), self.rules()).ok()
    }

    fn move_image(&self, mv: Move, symmetry: Symmetry) -> Move {
        mv.square().map_or(mv, |square| symmetry.square(square).into())
    }
}
