//! Every row, column and diagonal as bits, so that the window around a point is one shift away.

use stones::Stones;

use super::pattern::{REACH, WINDOW, set_bits};
use crate::{Cell, Direction, Player};

/// More than the lines along any one axis.
const LINES: usize = 64;

/// A line, or a part of one. A point beyond the edge has no bit set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct LineBits {
    pub(super) stones: [u32; 2],
    pub(super) empty: u32,
}

impl LineBits {
    /// The line as seen from the point `place` steps along it, which lands on bit [`REACH`].
    #[inline(always)]
    fn seen_from(self, place: u32) -> Self {
        Self { stones: self.stones.map(|bits| bits >> place), empty: self.empty >> place }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Lines([[LineBits; LINES]; 4]);

impl Lines {
    pub(super) fn new(stones: &Stones) -> Self {
        let mut lines = Self([[LineBits::default(); LINES]; 4]);
        for cell in stones.grid().cells() {
            for axis in 0..4 {
                let (line, place) = locate(cell, axis);
                lines.0[axis][line].empty |= 1 << (place + REACH);
            }
            if let Some(owner) = stones.at(cell) {
                lines.toggle(cell, owner);
            }
        }
        lines
    }

    /// Places the player's stone, or takes it back.
    #[inline(always)]
    pub(super) fn toggle(&mut self, cell: Cell, player: Player) {
        for axis in 0..4 {
            let (line, place) = locate(cell, axis);
            let line = &mut self.0[axis][line];
            line.stones[player.index()] ^= 1 << (place + REACH);
            line.empty ^= 1 << (place + REACH);
        }
    }

    /// The window around a point, in the low bits.
    #[inline(always)]
    pub(super) fn window(&self, cell: Cell, axis: usize) -> LineBits {
        let (line, place) = locate(cell, axis);
        self.0[axis][line].seen_from(place)
    }

    /// Each empty point of the window around `cell`, with its bit there and its own window.
    #[inline(always)]
    pub(super) fn vacancies(
        &self,
        cell: Cell,
        axis: usize,
    ) -> impl Iterator<Item = (Cell, u32, LineBits)> + use<> {
        let (line, place) = locate(cell, axis);
        let line = self.0[axis][line];
        let (across, up) = Direction::AXES[axis].offset();
        set_bits(line.empty >> place & WINDOW).map(move |bit| {
            let steps = bit as i8 - REACH as i8;
            let column = cell.column().wrapping_add_signed(across * steps);
            let row = cell.row().wrapping_add_signed(up * steps);
            (Cell::new(column, row), 1 << bit, line.seen_from(place + bit - REACH))
        })
    }
}

/// The number of a point's line along the axis, and the point's place on that line.
#[inline(always)]
fn locate(cell: Cell, axis: usize) -> (usize, u32) {
    let (across, up) = Direction::AXES[axis].offset();
    let line = cell.column() as i8 * up - cell.row() as i8 * across;
    (line as usize % LINES, if up == 0 { cell.column() } else { cell.row() }.into())
}
