mod ends;
mod routes;

use crate::{Board, Encode, Move, Piece, Pieces, Position, Square, Symmetry};

/// The only other way to look at the board: from the opponent's chair.
const OTHER_CHAIR: Symmetry = Symmetry::HALF_TURN.swapping_sides();

/// - **Actions in English and Damisah:** 1,761. Each route has its own, so two captures with the same ends differ. A move from
///   square `n` is `55 * (n - 1)` plus the number of its route, and the pass comes last. Routes
///   0 to 3 are the steps north-east, south-east, south-west and north-west, where north is towards
///   row 8. From 4 on come all the chains of jumps that the board has room for, in the order of a
///   dictionary over those four directions.
/// - **Actions where kings fly:** 3,012 on 10x10 and 1,536 on 8x8. With `s` squares, a move is
///   `s * (from - 1) + (to - 1)`. Where captures share their ends, that goes to the one whose
///   victims have the least sum of `2^number`. The others of the position follow from `s * s` on,
///   in the order of `from`, `to` and that sum. There is room for 512, and any more share the last.
/// - **Planes:** 8, for the first player's men and kings, the second's, the turn, and each of the
///   three counts of [`Extras`](crate::Extras) divided by 100.
/// - **Images:** 2. The other is the half turn with the sides swapped.
impl Encode for Board {
    const EXTRA_PLANES: usize = 3;

    fn action_count(&self) -> usize {
        let squares = self.grid().area() / 2;
        if self.flies() { squares * squares + ends::RIVALS } else { routes::ROUTES * squares + 1 }
    }

    fn action(&self, mv: Move) -> usize {
        if self.flies() {
            return ends::action(self, mv);
        }
        let Some(from) = mv.from() else { return self.action_count() - 1 };
        routes::ROUTES * usize::from(from.number() - 1) + routes::number(mv, self.rules())
    }

    fn observe_extras(&self, planes: &mut [f32]) {
        let counts = [self.quiet_plies(), self.counts.ending.into(), self.counts.diagonal.into()];
        for (plane, plies) in planes.chunks_mut(self.grid().area()).zip(counts) {
            plane.fill(plies as f32 / 100.0);
        }
    }

    fn image(&self, symmetry: Symmetry) -> Option<Self> {
        if symmetry != OTHER_CHAIR {
            return (symmetry == Symmetry::IDENTITY).then_some(*self);
        }
        let pieces = self
            .pieces()
            .map(|(square, piece)| (self.opposite(square), Piece { owner: !piece.owner, ..piece }));
        let mut image = Self::from_pieces(pieces, !self.turn(), self.rules()).ok()?;
        image.counts = self.counts;
        Some(image.with_quiet_plies(self.quiet_plies()))
    }

    fn move_image(&self, mv: Move, symmetry: Symmetry) -> Move {
        let opposite = |square| self.opposite(square);
        let is_image = |seen: &Move| match self.flies() {
            // The image may keep another of the routes that have this effect.
            true => {
                [seen.from(), seen.to()] == [mv.from(), mv.to()].map(|end| end.map(opposite))
                    && seen.victims.bits() == mv.victims.bits().reverse_bits()
            }
            false => seen.path().eq(mv.path().map(opposite)),
        };
        let image = self.image(symmetry).filter(|_| symmetry == OTHER_CHAIR);
        image.and_then(|image| image.legal_moves().find(is_image)).unwrap_or(mv)
    }
}

impl Board {
    /// Where a half turn takes a square.
    fn opposite(&self, square: Square) -> Square {
        Square::new(((self.grid().area() / 2) as u8 + 1).wrapping_sub(square.number()))
    }
}
