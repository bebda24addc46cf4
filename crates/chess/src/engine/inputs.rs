//! What the network sees of a position.
//!
//! Each side sees itself at the bottom, with its king on the queen's wing, and has an input for
//! each piece on each square.

use board_core::{Player, Square};
use engine_kit::network::Network;
use engine_kit::weights::Header;

use crate::placement::Placement;
use crate::{Board, PieceKind};

/// The number of inputs.
pub const INPUTS: usize = 2 * 6 * 64;
/// The size of each side's hidden layer.
pub const WIDTH: usize = 256;
/// The number of output layers.
pub const OUTPUTS: usize = 8;
/// What the weights file begins with.
pub const HEADER: Header = Network::<WIDTH>::header(1, INPUTS, OUTPUTS, 0);

/// One side's way of looking at the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct View {
    viewer: Player,
    is_mirrored: bool,
}

impl View {
    pub(super) const COUNT: usize = 4;

    #[inline(always)]
    pub(super) fn of(placement: &Placement, viewer: Player) -> Self {
        Self { viewer, is_mirrored: placement.king(viewer).column() >= 4 }
    }

    #[inline(always)]
    pub(super) fn index(self) -> usize {
        2 * self.viewer.index() + usize::from(self.is_mirrored)
    }

    /// Calls `visit` with each input that has to be set or cleared to get from `before` to `now`.
    #[inline(always)]
    pub(super) fn for_each_change(
        self,
        before: &Placement,
        now: &Placement,
        mut visit: impl FnMut(usize, bool),
    ) {
        let changed = before.differences(now);
        for square in changed & before.occupied() {
            visit(self.input(before, square), false);
        }
        for square in changed & now.occupied() {
            visit(self.input(now, square), true);
        }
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
#[cfg(any(test, feature = "training"))]
#[inline(always)]
pub fn for_each(board: &Board, viewer: Player, mut visit: impl FnMut(usize)) {
    let (none, now) = (&Placement::default(), &board.placement);
    View::of(now, viewer).for_each_change(none, now, |input, _| visit(input));
}

/// Calls `visit` with each input that one side has newly set or not, if its king has kept its wing.
/// Says whether it has.
#[cfg(feature = "training")]
#[inline(always)]
pub fn for_each_change(
    before: &Board,
    now: &Board,
    viewer: Player,
    visit: impl FnMut(usize, bool),
) -> bool {
    let view = View::of(&now.placement, viewer);
    let is_kept = view == View::of(&before.placement, viewer);
    if is_kept {
        view.for_each_change(&before.placement, &now.placement, visit);
    }
    is_kept
}

/// The output layer, which goes by the number of pieces.
#[inline(always)]
pub fn output(board: &Board) -> usize {
    (board.occupied().len().saturating_sub(1) / 4).min(OUTPUTS - 1)
}
