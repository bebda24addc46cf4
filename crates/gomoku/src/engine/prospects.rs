//! What every empty point offers each side, kept up to date as stones come and go.

use board_core::internal::search::MAX_PLY;
use board_core::internal::stones::{SLOTS, slot};

use super::lines::{Line, Lines};
use super::pattern::{Pattern, REACH};
use super::tables::{Cross, Tables, filled};
use super::threat::Threat;
use super::weights::Worth;
use crate::{Board, Cell, CellSet, Player, Position};

/// The most points that one stone can change.
const CHANGES_PER_STONE: usize = 8 * REACH as usize;

/// One side's prospects, summed over the empty points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Totals {
    pub(super) strength: [i32; 2],
    /// The points whose threat is more than quiet.
    sharp: CellSet,
    /// How many of those have each threat.
    counts: [u16; Threat::COUNT],
}

impl Totals {
    #[inline(always)]
    pub(super) fn count(&self, threat: Threat) -> usize {
        self.counts[threat as usize].into()
    }

    /// Whether the side might have a move that makes a four.
    #[inline(always)]
    pub(super) fn may_force(&self) -> bool {
        self.counts[Threat::Four as usize..Threat::Foul as usize].iter().any(|&count| count > 0)
    }

    /// At least the number of the side's forbidden points.
    #[inline(always)]
    pub(super) fn possible_fouls(&self) -> usize {
        self.count(Threat::Suspect) + self.count(Threat::Foul)
    }

    #[inline(always)]
    fn replace(&mut self, cell: Cell, old: Worth, new: Worth) {
        for role in 0..2 {
            self.strength[role] += i32::from(new.strength[role] - old.strength[role]);
        }
        if old.threat != new.threat {
            self.counts[old.threat as usize] -= u16::from(old.threat != Threat::Quiet);
            self.counts[new.threat as usize] += u16::from(new.threat != Threat::Quiet);
            if new.threat == Threat::Quiet {
                self.sharp.remove(cell);
            } else {
                self.sharp.insert(cell);
            }
        }
    }
}

/// What is needed to take a stone back.
#[derive(Debug)]
pub(super) struct Undo {
    cell: Cell,
    player: Player,
    totals: [Totals; 2],
    changes: usize,
}

#[derive(Debug)]
pub(super) struct Prospects {
    tables: [&'static Tables; 2],
    lines: Lines,
    /// Each side's patterns at each point. A taken point keeps those it had, for its return.
    crosses: Box<[[Cross; 2]; SLOTS]>,
    totals: [Totals; 2],
    /// The earlier patterns of the points that the stones since the root have changed.
    changes: Vec<(Cell, [Cross; 2])>,
}

impl Prospects {
    pub(super) fn new(board: &Board) -> Self {
        let mut prospects = Self {
            tables: Tables::of(board.rules().variant),
            lines: Lines::new(&board.stones),
            crosses: filled([Cross::default(); 2]),
            totals: Default::default(),
            changes: Vec::with_capacity(MAX_PLY * CHANGES_PER_STONE),
        };
        for cell in CellSet::all(board.stones.grid()).difference(&board.stones.occupied()) {
            for axis in 0..4 {
                prospects.refresh(cell, axis, prospects.lines.window(cell, axis));
            }
        }
        prospects
    }

    #[inline(always)]
    pub(super) fn totals(&self, player: Player) -> &Totals {
        &self.totals[player.index()]
    }

    /// What an empty point means to the player.
    #[inline(always)]
    pub(super) fn worth(&self, cell: Cell, player: Player) -> Worth {
        self.tables[player.index()].worth(self.crosses[slot(cell)][player.index()])
    }

    /// The points at which the player's threat is more than quiet, each with that threat.
    #[inline(always)]
    pub(super) fn threats(&self, player: Player) -> impl Iterator<Item = (Cell, Threat)> {
        self.totals(player).sharp.iter().map(move |cell| (cell, self.worth(cell, player).threat))
    }

    /// The points at which the player has this threat, which is more than quiet.
    #[inline(always)]
    pub(super) fn points(&self, player: Player, wanted: Threat) -> impl Iterator<Item = Cell> {
        self.threats(player).filter_map(move |(cell, threat)| (threat == wanted).then_some(cell))
    }

    #[inline(always)]
    pub(super) fn place(&mut self, cell: Cell, player: Player) -> Undo {
        let undo = Undo { cell, player, totals: self.totals, changes: self.changes.len() };
        for side in Player::ALL {
            let old = self.worth(cell, side);
            self.totals[side.index()].replace(cell, old, Worth::default());
        }
        self.lines.toggle(cell, player);
        for axis in 0..4 {
            for (point, _, window) in self.lines.vacancies(cell, axis) {
                self.changes.push((point, self.crosses[slot(point)]));
                self.refresh(point, axis, window);
            }
        }
        undo
    }

    /// Takes back the last stone.
    #[inline(always)]
    pub(super) fn take_back(&mut self, undo: &Undo) {
        for (point, crosses) in self.changes.drain(undo.changes..) {
            self.crosses[slot(point)] = crosses;
        }
        self.lines.toggle(undo.cell, undo.player);
        self.totals = undo.totals;
    }

    /// The points at which one stone leaves the attacker no open four to make.
    pub(super) fn defences(&self, attacker: Player) -> CellSet {
        let each = self.points(attacker, Threat::OpenFour).map(|at| self.spoilers(at, attacker));
        each.reduce(|common, next| common.intersection(&next)).unwrap_or_default()
    }

    /// The points at which one stone stops the attacker's open four at `cell`.
    fn spoilers(&self, cell: Cell, attacker: Player) -> CellSet {
        let side = attacker.index();
        let (tables, cross) = (self.tables[side], self.crosses[slot(cell)][side]);
        let mut spoilers = CellSet::from_iter([cell]);
        for axis in (0..4).filter(|&axis| cross.has_at_least(axis, Pattern::Four)) {
            let Line { stones, empty } = self.lines.window(cell, axis);
            for (point, bit, _) in self.lines.vacancies(cell, axis) {
                let blocked = tables.patterns.get(stones[side], empty & !bit);
                if tables.worth(cross.with(axis, blocked)).threat != Threat::OpenFour {
                    spoilers.insert(point);
                }
            }
        }
        spoilers
    }

    #[inline(always)]
    fn refresh(&mut self, cell: Cell, axis: usize, window: Line) {
        for (side, tables) in self.tables.into_iter().enumerate() {
            let cross = &mut self.crosses[slot(cell)][side];
            let old = tables.worth(*cross);
            *cross = cross.with(axis, tables.patterns.get(window.stones[side], window.empty));
            self.totals[side].replace(cell, old, tables.worth(*cross));
        }
    }
}
