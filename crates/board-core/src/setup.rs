use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use crate::{Cell, Fault, FaultKind, Grid, MoveError, Pieces, Player, SetupError};

/// A position in the making. Nothing is checked until [`build`](Self::build).
///
/// Each game's crate names this type for its own board, with an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup<P: Pieces> {
    /// The variant and the size of the board.
    pub rules: P::Rules,
    /// The side to move.
    pub turn: Player,
    /// The game's rights and counters.
    pub extras: P::Extras,
    pieces: BTreeMap<Cell, P::Piece>,
}

impl<P: Pieces> Setup<P> {
    /// A board with no piece and no right, with the side to move that opens the game.
    pub fn empty(rules: P::Rules) -> Self {
        let turn = P::start(rules).turn();
        Self { rules, turn, extras: P::Extras::default(), pieces: BTreeMap::new() }
    }

    /// A position, to be changed.
    pub fn of(position: &P) -> Self {
        let cells = position.grid().cells();
        let pieces = cells.filter_map(|cell| Some((cell, position.piece_on(cell)?))).collect();
        Self { rules: position.rules(), turn: position.turn(), extras: position.extras(), pieces }
    }

    /// The size of the board, which follows from the rules.
    pub fn grid(&self) -> Grid {
        P::start(self.rules).grid()
    }

    /// What stands on a cell.
    pub fn piece_on(&self, cell: impl Into<Cell>) -> Option<P::Piece> {
        self.pieces.get(&cell.into()).copied()
    }

    /// Every piece on the board with its cell, in the order of their names.
    pub fn pieces(&self) -> impl Iterator<Item = (Cell, P::Piece)> + Clone {
        let grid = self.grid();
        let all = self.pieces.iter().map(|(&cell, &piece)| (cell, piece));
        all.filter(move |&(cell, _)| grid.contains(cell))
    }

    /// Puts a piece on a cell, in place of any that is there.
    pub fn put(&mut self, cell: impl Into<Cell>, piece: P::Piece) -> &mut Self {
        self.pieces.insert(cell.into(), piece);
        self
    }

    /// Takes the piece off a cell, and returns it.
    pub fn remove(&mut self, cell: impl Into<Cell>) -> Option<P::Piece> {
        self.pieces.remove(&cell.into())
    }

    /// The position. It need not be one that a game can reach.
    ///
    /// # Errors
    /// If the rules don't allow it. [`SetupError::faults`] has every fault, with its cells.
    pub fn build(&self) -> Result<P, SetupError> {
        let grid = self.grid();
        let outside = self.pieces.keys().filter(|&&cell| !grid.contains(cell));
        let fault = |&cell| Fault::new(FaultKind::OffBoard, [cell], MoveError::off_board(cell));
        let mut faults = Vec::from_iter(outside.map(fault));
        match P::assemble(self) {
            Ok(position) if faults.is_empty() => return Ok(position),
            Ok(_) => {}
            Err(more) => faults.extend(more),
        }
        Err(faults.into())
    }
}
