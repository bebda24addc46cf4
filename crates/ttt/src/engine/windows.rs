//! The places where a line fits, and what they offer each side.
//!
//! A window is as many cells in a row as it takes to win. It is live for a side while the other
//! has no mark in it.

use std::ops::{AddAssign, Sub};

use stones::{SLOTS, slot};

use crate::{Board, Cell, Direction, Player, Position, Rules};

/// What some live windows offer one side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Promise {
    /// It grows with the windows' marks, and is 0 only if there is no window.
    pub(super) weight: i32,
    /// The windows that lack one mark.
    pub(super) wins: i16,
    /// The windows that lack two.
    pub(super) threats: i16,
}

impl Promise {
    /// The promise of one live window.
    fn of_window(marks: u8, length: u8) -> Self {
        let missing = length - marks;
        // Each mark counts, and the last few count most.
        let weight = 1 + i32::from(marks).pow(2) + (64 >> (2 * missing.clamp(1, 5) - 2));
        Self { weight, wins: (missing == 1).into(), threats: (missing == 2).into() }
    }
}

impl Sub for Promise {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self {
            weight: self.weight - other.weight,
            wins: self.wins - other.wins,
            threats: self.threats - other.threats,
        }
    }
}

impl AddAssign for Promise {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        self.weight += other.weight;
        self.wins += other.wins;
        self.threats += other.threats;
    }
}

#[derive(Debug, PartialEq, Eq)]
struct Window {
    cells: Vec<Cell>,
    marks: [u8; 2],
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Windows {
    windows: Vec<Window>,
    /// For each cell's slot, the windows that hold it.
    through: Vec<Vec<usize>>,
    /// The promise of a live window with each number of marks.
    by_marks: Vec<Promise>,
    /// For each side, the promise of the windows through each cell's slot.
    by_cell: [Vec<Promise>; 2],
    totals: [Promise; 2],
}

impl Windows {
    pub(super) fn new(board: &Board) -> Self {
        let Rules { grid, in_a_row } = board.rules();
        let mut all = Self {
            windows: Vec::new(),
            through: vec![Vec::new(); SLOTS],
            by_marks: (0..=in_a_row).map(|marks| Promise::of_window(marks, in_a_row)).collect(),
            by_cell: Player::ALL.map(|_| vec![Promise::default(); SLOTS]),
            totals: Default::default(),
        };
        for (first, axis) in grid.cells().flat_map(|cell| Direction::AXES.map(|axis| (cell, axis)))
        {
            let cells = (0..in_a_row).map(|steps| grid.step(first, axis, steps as i8)).collect();
            if let Some(cells) = cells {
                all.add(cells);
            }
        }
        for player in Player::ALL {
            board.marks(player).iter().for_each(|cell| all.change_marks(cell, player, 1));
        }
        all
    }

    /// The promise of all the player's windows.
    #[inline(always)]
    pub(super) fn total(&self, player: Player) -> Promise {
        self.totals[player.index()]
    }

    /// The promise of the player's windows through the cell.
    #[inline(always)]
    pub(super) fn at(&self, cell: Cell, player: Player) -> Promise {
        self.by_cell[player.index()][slot(cell)]
    }

    /// Notes that the player has marked the cell (1), or has taken the mark back (-1).
    #[inline(always)]
    pub(super) fn change_marks(&mut self, cell: Cell, player: Player, change: i8) {
        for &index in &self.through[slot(cell)] {
            let window = &mut self.windows[index];
            let before = window.marks;
            window.marks[player.index()] = before[player.index()].wrapping_add_signed(change);
            for side in 0..2 {
                let promise = |marks: [u8; 2]| match marks[1 - side] {
                    0 => self.by_marks[usize::from(marks[side])],
                    _ => Promise::default(),
                };
                let gain = promise(window.marks) - promise(before);
                if gain != Promise::default() {
                    self.totals[side] += gain;
                    window.cells.iter().for_each(|&cell| self.by_cell[side][slot(cell)] += gain);
                }
            }
        }
    }

    fn add(&mut self, cells: Vec<Cell>) {
        let blank = self.by_marks[0];
        self.totals.iter_mut().for_each(|total| *total += blank);
        for &cell in &cells {
            self.through[slot(cell)].push(self.windows.len());
            self.by_cell.iter_mut().for_each(|side| side[slot(cell)] += blank);
        }
        self.windows.push(Window { cells, marks: [0; 2] });
    }
}
