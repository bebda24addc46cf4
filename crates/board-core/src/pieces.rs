use alloc::vec::Vec;
use core::fmt::Debug;
use core::hash::Hash;

use crate::{Cell, Fault, Grid, Player, Position, Setup};

/// A game of pieces on a grid: how to read its board, and how to build one from a set-up.
///
/// ```
/// use board_core::{Pieces, Player};
///
/// /// The board of any game, with `x` for the first player's pieces and `o` for the second's.
/// fn sketch<P: Pieces>(position: &P) -> String {
///     let letter = |owner: Player| ['x', 'o'][owner.index()];
///     let owners = position.grid().cells().map(|cell| position.piece_on(cell).map(P::owner));
///     owners.map(|owner| owner.map_or('.', letter)).collect()
/// }
/// ```
pub trait Pieces: Position {
    /// What stands on a cell. Where each side has one kind of piece, it is the [`Player`].
    type Piece: Copy + Eq + Hash + Debug + Send + Sync;
    /// What a position holds besides its pieces and the turn, such as castling rights.
    type Extras: Copy + Default + Eq + Debug + Send + Sync;

    /// Every piece, the first player's first.
    const PIECES: &'static [Self::Piece];

    /// Whose piece it is.
    fn owner(piece: Self::Piece) -> Player;

    /// The size of the board.
    fn grid(&self) -> Grid;

    /// What stands on a cell: nothing, if that is off the board.
    fn piece_on(&self, cell: Cell) -> Option<Self::Piece>;

    /// The rights and counters.
    fn extras(&self) -> Self::Extras {
        Self::Extras::default()
    }

    /// The game's part of [`Setup::build`], which is the one to call.
    ///
    /// # Errors
    /// With every fault of the pieces on the board, the turn and the extras.
    fn assemble(setup: &Setup<Self>) -> Result<Self, Vec<Fault>>;
}
