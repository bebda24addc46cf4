//! What the network and the move order see of a position.
//!
//! To the network a side is two bags of points: its own and its opponent's. A point is known by its
//! [class](super::class), by how urgent it is for the other side, and by its distance from the edge.
//! So one network serves every size.

use stones::{SLOTS, slot};

use super::class::{self, CLASSES, Class};
use crate::{Board, Cell, Position, Variant};

/// The number of inputs.
pub const INPUTS: usize = SHARED_INPUTS * URGENCIES * ZONES;
/// Inputs that differ by a multiple of this are of the same class and owner.
pub const SHARED_INPUTS: usize = 2 * CLASSES;
/// The size of each side's hidden layer.
pub const WIDTH: usize = 64;
/// The number of output layers.
pub const OUTPUTS: usize = 4;
/// The number of the policy's entries.
pub const POLICY_ENTRIES: usize = 2 * POLICY_PART;
/// The number of those that count for one move.
pub const POLICY_TERMS: usize = 4;

const URGENCIES: usize = 3;
const ZONES: usize = 3;
/// Steps along a row or a column are told apart below this.
const STEPS: usize = 6;
/// The entries for a mover who is under threat, or for one who is not.
const POLICY_PART: usize = (URGENCIES + ZONES) * CLASSES + 2 * STEPS * STEPS;

/// For each point, 0 in the middle of the board, and higher towards its edge.
pub(super) type Zones = [u8; SLOTS];

pub(super) fn zones(board: &Board) -> Zones {
    let (grid, mut zones) = (board.stones.grid(), [0; SLOTS]);
    for cell in grid.cells() {
        let (column, row) = (cell.column(), cell.row());
        let from_edge = column.min(row).min(grid.width() - 1 - column.max(row));
        zones[slot(cell)] = u8::from(from_edge < 4) + u8::from(from_edge < 2);
    }
    zones
}

/// The input for a point of the viewer's own. That for one of the opponent's comes next.
#[inline(always)]
pub(super) fn input(class: Class, other_class: Class, zone: u8) -> usize {
    (class::urgency(other_class) + URGENCIES * usize::from(zone)) * SHARED_INPUTS
        + 2 * usize::from(class)
}

/// The output layer: one for each variant, and in renju for each mover. Caro borrows those of the
/// variants that treat an overline alike.
#[inline(always)]
pub fn output(board: &Board) -> usize {
    match board.rules().variant {
        Variant::Freestyle | Variant::Caro => 0,
        Variant::Standard | Variant::CaroExact => 1,
        Variant::Renju => 2 + board.turn().index(),
    }
}

/// What the order of all a position's moves depends on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Situation {
    pub(super) is_threatened: bool,
    /// The opponent's last move and the mover's, or [`PASS`](crate::PASS) where none is known.
    pub(super) last_moves: [Cell; 2],
}

impl Situation {
    /// A move's entries, from its point's zone and its class for the mover and for the opponent.
    #[inline(always)]
    pub(super) fn policy_entries(
        self,
        cell: Cell,
        zone: u8,
        [own, other]: [Class; 2],
    ) -> [usize; POLICY_TERMS] {
        let start = POLICY_PART * usize::from(self.is_threatened);
        let by_class = |row: usize, class| start + row * CLASSES + usize::from(class);
        let by_distance = |back: usize| {
            let steps = |one: u8, other| usize::from(one.abs_diff(other)).min(STEPS - 1);
            let last = self.last_moves[back];
            let (across, up) = (steps(cell.column(), last.column()), steps(cell.row(), last.row()));
            by_class(URGENCIES + ZONES, 0) + (back * STEPS + across) * STEPS + up
        };
        [
            by_class(class::urgency(other), own),
            by_class(URGENCIES + usize::from(zone), other),
            by_distance(0),
            by_distance(1),
        ]
    }
}
