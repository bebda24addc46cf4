//! What the network sees of a position.
//!
//! Each side sees itself at the bottom, with its king on the queen's wing, and has an input for
//! each piece on each square.

use board_core::{Player, Square};

use crate::placement::Placement;
use crate::{Board, PieceKind};

/// The number of inputs.
pub const INPUTS: usize = 2 * 6 * 64;
/// The size of each side's hidden layer.
pub const WIDTH: usize = 256;
/// The number of output layers.
pub const OUTPUTS: usize = 8;

/// One side's way of looking at the board.
#[derive(Clone, Copy, Debug)]
pub(super) struct View {
    viewer: Player,
    is_mirrored: bool,
}

impl View {
    pub(super) const COUNT: usize = 4;

    #[inline(always)]
    pub(super) fn of(board: &Board, viewer: Player) -> Self {
        Self { viewer, is_mirrored: board.king(viewer).column() >= 4 }
    }

    #[inline(always)]
    pub(super) fn index(self) -> usize {
        2 * self.viewer.index() + usize::from(self.is_mirrored)
    }

    /// The input for the piece on an occupied square.
    #[inline(always)]
    pub(super) fn input(self, placement: &Placement, square: Square) -> usize {
        let turn = 56 * self.viewer.index() + 7 * usize::from(self.is_mirrored);
        let is_enemy = !placement.side(self.viewer).contains(square);
        let kind =
            6 * usize::from(is_enemy) + placement.kind_at(square).map_or(0, PieceKind::index);
        64 * kind + (square.index() ^ turn)
    }
}

/// Calls `visit` with each input that is set for one side.
#[inline(always)]
pub fn for_each(board: &Board, viewer: Player, mut visit: impl FnMut(usize)) {
    let view = View::of(board, viewer);
    for square in board.occupied() {
        visit(view.input(&board.placement, square));
    }
}

/// The output layer, which goes by the number of pieces.
#[inline(always)]
pub fn output(board: &Board) -> usize {
    (board.occupied().len().saturating_sub(1) / 4).min(OUTPUTS - 1)
}
