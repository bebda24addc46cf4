//! Every row, column and diagonal as bits, so that the window around a point is one shift away.

use stones::Stones;

use super::pattern::REACH;
use crate::{Cell, Direction, Player};

/// More than the lines along any one axis.
const LINES: usize = 64;
/// A point has a bit for each player, which is set if a stone of theirs is or could be there.
const EMPTY: u64 = 0b11;
/// The lower bit of each point of a window.
const POINTS: u32 = 0x15_5555;

/// A point and [`REACH`] points on each side, two bits each. Beyond the edge neither is set.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window(u64);

impl Window {
    /// The bits of the points below the middle, and of those above it.
    #[inline(always)]
    pub(super) fn halves(self) -> [usize; 2] {
        [self.0, self.0 >> (2 * REACH + 2)].map(|bits| bits as usize % (1 << (2 * REACH)))
    }

    /// With the player's stone on an empty point, which is this many steps from the lowest.
    #[inline(always)]
    pub(super) fn with(self, place: u32, player: Player) -> Self {
        Self(self.0 ^ stone_change(player) << (2 * place))
    }
}

/// An empty point near a stone, on one of its lines.
#[derive(Clone, Copy, Debug)]
pub(super) struct Vacancy {
    pub(super) cell: Cell,
    /// Its place in the stone's window.
    pub(super) place: u32,
    /// Its own window along that line.
    pub(super) window: Window,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Lines([[u64; LINES]; 4]);

impl Lines {
    pub(super) fn new(stones: &Stones) -> Self {
        let mut lines = Self([[0; LINES]; 4]);
        for cell in stones.grid().cells() {
            lines.flip(cell, EMPTY);
            if let Some(owner) = stones.at(cell) {
                lines.toggle(cell, owner);
            }
        }
        lines
    }

    /// Places the player's stone, or takes it back.
    #[inline(always)]
    pub(super) fn toggle(&mut self, cell: Cell, player: Player) {
        self.flip(cell, stone_change(player));
    }

    #[inline(always)]
    pub(super) fn window(&self, cell: Cell, axis: usize) -> Window {
        let (line, place) = locate(cell, axis);
        Window(self.0[axis][line] >> (2 * place))
    }

    /// Calls `visit` with each empty point along the axis that is up to `reach` steps from `cell`.
    #[inline(always)]
    pub(super) fn for_each_vacancy(
        &self,
        cell: Cell,
        axis: usize,
        reach: u32,
        mut visit: impl FnMut(Vacancy),
    ) {
        let (line, middle) = locate(cell, axis);
        let (line, (across, up)) = (self.0[axis][line], Direction::AXES[axis].offset());
        let (window, too_far) = ((line >> (2 * middle)) as u32, 2 * (REACH - reach));
        let neighbours = (POINTS << too_far) & (POINTS >> too_far) & !(1 << (2 * REACH));
        let mut vacant = window & (window >> 1) & neighbours;
        while vacant != 0 {
            let place = vacant.trailing_zeros() / 2;
            vacant &= vacant - 1;
            let steps = place as i8 - REACH as i8;
            let column = cell.column().wrapping_add_signed(across * steps);
            let row = cell.row().wrapping_add_signed(up * steps);
            let window = Window(line >> (2 * (middle + place - REACH)));
            visit(Vacancy { cell: Cell::new(column, row), place, window });
        }
    }

    #[inline(always)]
    fn flip(&mut self, cell: Cell, bits: u64) {
        for axis in 0..4 {
            let (line, place) = locate(cell, axis);
            self.0[axis][line] ^= bits << (2 * (place + REACH));
        }
    }
}

/// A stone takes the point from the opponent.
#[inline(always)]
fn stone_change(player: Player) -> u64 {
    1 << (!player).index()
}

/// The number of a point's line along the axis, and the point's place on that line.
#[inline(always)]
fn locate(cell: Cell, axis: usize) -> (usize, u32) {
    let (across, up) = Direction::AXES[axis].offset();
    let line = cell.column() as i8 * up - cell.row() as i8 * across;
    (line as usize % LINES, if up == 0 { cell.column() } else { cell.row() }.into())
}
