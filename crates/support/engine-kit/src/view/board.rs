use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::{Index, IndexMut};

use board_core::{Cell, Grid, Player};

/// A board, ready to draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardView {
    /// Its size.
    pub grid: Grid,
    /// How it is ruled.
    pub surface: Surface,
    /// Whether row 1 is drawn at the top rather than at the bottom.
    pub row_one_on_top: bool,
    cells: Vec<CellView>,
}

impl BoardView {
    /// A board with row 1 at the bottom, and no marks or numbers.
    pub fn new(grid: Grid, surface: Surface, piece_at: impl Fn(Cell) -> Option<PieceView>) -> Self {
        let view = |cell| CellView { piece: piece_at(cell), marks: Marks::empty(), number: None };
        Self { grid, surface, row_one_on_top: false, cells: grid.cells().map(view).collect() }
    }

    /// Adds marks to these cells of the board.
    pub fn mark(&mut self, cells: impl IntoIterator<Item = impl Into<Cell>>, marks: Marks) {
        for cell in cells {
            self[cell.into()].marks |= marks;
        }
    }

    /// The row numbers (from 0) in the order of drawing, from the top.
    pub fn rows_from_top(&self) -> impl DoubleEndedIterator<Item = u8> + use<> {
        let (height, on_top) = (self.grid.height(), self.row_one_on_top);
        (0..height).map(move |line| if on_top { line } else { height - 1 - line })
    }

    /// A cell's name in the game's notation: its number, if it has one.
    pub fn name_of(&self, cell: Cell) -> String {
        self[cell].number.map_or_else(|| cell.to_string(), |number| number.to_string())
    }

    /// Whether the cell is a dark square of a chequered board.
    pub fn is_dark(&self, cell: Cell) -> bool {
        self.surface == Surface::Chequered && (cell.column() + cell.row()).is_multiple_of(2)
    }
}

impl Index<Cell> for BoardView {
    type Output = CellView;

    fn index(&self, cell: Cell) -> &CellView {
        &self.cells[self.grid.index(cell)]
    }
}

impl IndexMut<Cell> for BoardView {
    fn index_mut(&mut self, cell: Cell) -> &mut CellView {
        &mut self.cells[self.grid.index(cell)]
    }
}

/// How a board is ruled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    /// Light and dark squares, a1 dark.
    Chequered,
    /// Squares of one colour.
    Squares,
    /// Lines, with pieces on the crossings.
    Crossings,
}

/// One cell of a [`BoardView`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellView {
    /// What stands there.
    pub piece: Option<PieceView>,
    /// What is pointed out there.
    pub marks: Marks,
    /// The cell's number, where the notation uses numbers.
    pub number: Option<u8>,
}

/// A piece, ready to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PieceView {
    /// Whose it is.
    pub owner: Player,
    /// Its traditional colour.
    pub shade: Shade,
    /// Its shape.
    pub figure: Figure,
}

/// The traditional colour of a side's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    /// Black or red.
    Dark,
    /// White.
    Light,
}

impl Shade {
    /// The shade of `player`, where the first player has this one.
    pub fn for_player(self, player: Player) -> Self {
        if (self == Self::Dark) == (player == Player::First) { Self::Dark } else { Self::Light }
    }
}

/// The shapes that front ends can draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub enum Figure {
    Disc,
    CrownedDisc,
    Cross,
    Ring,
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl Figure {
    /// What it is called in a sentence.
    pub fn name(self) -> &'static str {
        match self {
            Self::Disc => "piece",
            Self::Cross => "cross",
            Self::Ring => "ring",
            Self::Pawn => "pawn",
            Self::Knight => "knight",
            Self::Bishop => "bishop",
            Self::Rook => "rook",
            Self::Queen => "queen",
            Self::CrownedDisc | Self::King => "king",
        }
    }
}

bitflags::bitflags! {
    /// What is pointed out on a cell.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Marks: u16 {
        /// The last move went here or through here.
        const LAST_MOVE = 1;
        /// The last move turned or took the piece here.
        const CHANGED = 1 << 1;
        /// A piece may be placed here. Games mark this only where it isn't obvious.
        const PLAYABLE = 1 << 2;
        /// The king here is in check.
        const CHECK = 1 << 3;
        /// The piece here can make a compulsory capture.
        const MUST_CAPTURE = 1 << 4;
        /// Playing here would be a foul.
        const FORBIDDEN = 1 << 5;
        /// Part of the winning line.
        const WINNING = 1 << 6;
        /// In an editor, the rules don't allow what stands here.
        const FAULT = 1 << 7;
        /// In an opening, the next stone has been offered here.
        const OFFERED = 1 << 8;
    }
}
