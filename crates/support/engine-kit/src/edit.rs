//! A [`Setup`] as an editor sees it: in pieces that any front end can draw.

use alloc::vec::Vec;

pub use board_core::Fault;
use board_core::{Cell, Pieces, Player, Setup};

use crate::view::{BoardView, Marks, PieceView, Present};

/// A position in the making, which the rules need not allow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// The board, with pieces of the game's palette and no marks.
    pub board: BoardView,
    /// The side to move.
    pub turn: Player,
    /// The rooks that may castle, at most one to a wing.
    pub castling: Vec<Cell>,
}

impl Draft {
    /// The pieces, the turn and the rights of a position.
    pub fn of<P: Edit>(position: &P) -> Self {
        let mut board = position.board();
        for cell in board.grid.cells() {
            board[cell].marks = Marks::empty();
        }
        Self { board, turn: position.turn(), castling: position.castling_rooks() }
    }

    /// Every piece with its cell, row by row from a1.
    pub fn pieces(&self) -> impl Iterator<Item = (Cell, PieceView)> {
        self.board.grid.cells().filter_map(|cell| Some((cell, self.board[cell].piece?)))
    }

    /// The pieces and the turn, in the game's own types.
    pub fn setup<P: Edit>(&self, rules: P::Rules) -> Setup<P> {
        let mut setup = Setup::empty(rules);
        setup.turn = self.turn;
        for (cell, view) in self.pieces() {
            if let Some(&piece) =
                P::PIECES.iter().find(|&&piece| P::piece_view(piece, rules) == view)
            {
                setup.put(cell, piece);
            }
        }
        setup
    }
}

/// A castling right that the pieces of a draft allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Right {
    /// Whose it is.
    pub owner: Player,
    /// Where the rook stands.
    pub rook: Cell,
    /// The move, such as `O-O`. A side has at most one right to each.
    pub wing: &'static str,
    /// What stands for it in the text of a position.
    pub letter: char,
}

/// A game whose positions can be set up.
pub trait Edit: Present + Pieces {
    /// How a piece is drawn.
    fn piece_view(piece: Self::Piece, rules: Self::Rules) -> PieceView;

    /// Every piece that can be placed, the first player's first.
    fn palette(rules: Self::Rules) -> Vec<PieceView> {
        Self::PIECES.iter().map(|&piece| Self::piece_view(piece, rules)).collect()
    }

    /// The position that a draft shows, on a board of these rules.
    ///
    /// # Errors
    /// With every fault, exactly when [`parse`](board_core::Position::parse) refuses the same
    /// position as text. That names one of them.
    fn from_draft(draft: &Draft, rules: Self::Rules) -> Result<Self, Vec<Fault>> {
        let mut setup = draft.setup(rules);
        Self::grant_rights(&mut setup, &draft.castling);
        Self::assemble(&setup)
    }

    /// Lets those of these rooks castle that can.
    fn grant_rights(_setup: &mut Setup<Self>, _rooks: &[Cell]) {}

    /// The rooks that may still castle.
    fn castling_rooks(&self) -> Vec<Cell> {
        Vec::new()
    }

    /// The rights that a draft may be given, or `None` if the game has no castling.
    fn possible_rights(_draft: &Draft, _rules: Self::Rules) -> Option<Vec<Right>> {
        None
    }
}
