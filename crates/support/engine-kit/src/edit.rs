//! Setting a position up piece by piece.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use board_core::{Cell, Player, SetupError, SetupErrorKind};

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
}

/// One reason why the rules don't allow a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Where it lies. Something that is missing lies nowhere.
    pub cells: Vec<Cell>,
    /// What it is, as a phrase.
    pub text: String,
}

impl Fault {
    /// A fault on these cells.
    #[cold]
    pub fn new(cells: impl IntoIterator<Item = impl Into<Cell>>, text: impl Display) -> Self {
        Self { cells: cells.into_iter().map(Into::into).collect(), text: text.to_string() }
    }

    /// The same as a parser reports it.
    pub fn into_error(self) -> SetupError {
        SetupError::new(SetupErrorKind::Impossible, self.text)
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
pub trait Edit: Present {
    /// Every piece that can be placed, the first player's first.
    fn palette() -> Vec<PieceView>;

    /// The position that a draft shows, on a board of these rules.
    ///
    /// # Errors
    /// With every fault, exactly when [`parse`](board_core::Position::parse) refuses the same
    /// position as text. That names one of them.
    fn from_draft(draft: &Draft, rules: Self::Rules) -> Result<Self, Vec<Fault>>;

    /// The rooks that may still castle.
    fn castling_rooks(&self) -> Vec<Cell> {
        Vec::new()
    }

    /// The rights that a draft may be given, or `None` if the game has no castling.
    fn possible_rights(_draft: &Draft, _rules: Self::Rules) -> Option<Vec<Right>> {
        None
    }
}
