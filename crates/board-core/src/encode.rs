use crate::{Pieces, Player, Symmetry};

/// A game as numbers, for learning: an index for each move, planes for each position, and the
/// mirror images of both.
///
/// The number of actions and the shape of the planes depend on the rules alone. Both show the board
/// as it lies, whoever is to move. Each game's `Board` gives its layout, which no release changes.
///
/// ```
/// use board_core::Encode;
///
/// /// A position and the move played in it as training samples: one for each mirror image.
/// fn samples<P: Encode>(position: &P, played: P::Move) -> Vec<(Vec<f32>, usize)> {
///     let sample = |(symmetry, image): (_, P)| {
///         let mut planes = vec![0.0; image.shape().iter().product()];
///         image.observe(&mut planes);
///         (planes, image.action(position.move_image(played, symmetry)))
///     };
///     position.images().map(sample).collect()
/// }
/// ```
pub trait Encode: Pieces {
    /// How many planes the game adds with [`observe_extras`](Self::observe_extras).
    const EXTRA_PLANES: usize = 0;

    /// One more than the highest action under these rules.
    fn action_count(&self) -> usize;

    /// The index of a legal move. No other move of the position has it.
    fn action(&self, mv: Self::Move) -> usize;

    /// The legal move with this index, if there is one.
    fn move_of(&self, action: usize) -> Option<Self::Move> {
        self.legal_moves().chain(self.optional_pass()).find(|&mv| self.action(mv) == action)
    }

    /// The number of planes, then the rows and the columns of each.
    fn shape(&self) -> [usize; 3] {
        let (planes, grid) = (Self::PIECES.len() + 1 + Self::EXTRA_PLANES, self.grid());
        [planes, grid.height().into(), grid.width().into()]
    }

    /// Overwrites `planes` with the position, each plane row by row from a1.
    ///
    /// Each of [`PIECES`](Pieces::PIECES) has a plane, with 1 where it stands and 0 elsewhere. The
    /// next is all 1 if the second player is to move. The game's own planes come last.
    ///
    /// # Panics
    /// Unless the length of `planes` is the product of the [`shape`](Self::shape).
    fn observe(&self, planes: &mut [f32]) {
        let (grid, shape) = (self.grid(), self.shape());
        assert_eq!(planes.len(), shape.iter().product(), "the planes have the shape {shape:?}");
        planes.fill(0.0);
        for cell in grid.cells() {
            let plane = |piece| Self::PIECES.iter().position(|&known| known == piece);
            if let Some(plane) = self.piece_on(cell).and_then(plane) {
                planes[plane * grid.area() + grid.index(cell)] = 1.0;
            }
        }
        let (turn, extras) = planes[Self::PIECES.len() * grid.area()..].split_at_mut(grid.area());
        turn.fill(f32::from(self.turn() == Player::Second));
        self.observe_extras(extras);
    }

    /// The game's part of [`observe`](Self::observe): fills in its own planes, which are all 0.
    fn observe_extras(&self, _planes: &mut [f32]) {}

    /// The position turned or mirrored, unless the game would then go differently.
    fn image(&self, symmetry: Symmetry) -> Option<Self>;

    /// What a legal move becomes in the [`image`](Self::image), where there is one.
    fn move_image(&self, mv: Self::Move, symmetry: Symmetry) -> Self::Move;

    /// Every [`image`](Self::image) with its symmetry, the position itself first. Each is worth the
    /// same to its side to move. Some are equal if the position is itself symmetric.
    fn images(&self) -> impl Iterator<Item = (Symmetry, Self)> + Clone {
        let all = Symmetry::ALL.into_iter().chain(Symmetry::ALL.map(Symmetry::swapping_sides));
        all.filter_map(|symmetry| Some((symmetry, self.image(symmetry)?)))
    }
}
