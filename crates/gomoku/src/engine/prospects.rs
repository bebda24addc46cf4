//! What every empty point offers each side, kept up to date as stones come and go.

use engine_kit::search::MAX_PLY;
use stones::{SLOTS, slot};

use super::class::Class;
use super::lines::{LineBits, Lines};
use super::pattern::{Pattern, REACH};
use super::tables::{Cross, PatternTables, Worth, filled};
use super::threat::Threat;
use crate::{Board, Cell, CellSet, Player, Position};

/// One stone can change its own point and those in reach of it, for both sides.
const CHANGES_PER_STONE: usize = 2 * (1 + 8 * REACH as usize);

/// One side's threats, over all the empty points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Totals {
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
    fn replace(&mut self, cell: Cell, old: Threat, new: Threat) {
        if old != new {
            self.counts[old as usize] -= u16::from(old != Threat::Quiet);
            self.counts[new as usize] += u16::from(new != Threat::Quiet);
            if new == Threat::Quiet {
                self.sharp.remove(cell);
            } else {
                self.sharp.insert(cell);
            }
        }
    }
}

/// A change to one side's patterns at one point.
#[derive(Clone, Copy, Debug)]
#[repr(align(8))]
struct Change {
    cell: Cell,
    side: Player,
    old: Cross,
    new: Cross,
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
    tables: [&'static PatternTables; 2],
    lines: Lines,
    /// Each side's patterns at each point. A taken point has none.
    crosses: Box<[[Cross; 2]; SLOTS]>,
    totals: [Totals; 2],
    /// The first `changed` of these lead from a board with no patterns to the current one.
    changes: Box<[Change]>,
    changed: usize,
}

impl Prospects {
    pub(super) fn new(board: &Board) -> Self {
        let none = Cross::default();
        let blank = Change { cell: Cell::new(0, 0), side: Player::First, old: none, new: none };
        let room = 2 * board.stones.vacancies() + (MAX_PLY + 1) * CHANGES_PER_STONE;
        let mut prospects = Self {
            tables: PatternTables::of(board.rules().variant),
            lines: Lines::new(&board.stones),
            crosses: filled([none; 2]),
            totals: Default::default(),
            changes: vec![blank; room].into(),
            changed: 0,
        };
        for cell in CellSet::all(board.stones.grid()).difference(&board.stones.occupied()) {
            for side in Player::ALL {
                let along = |cross, axis| {
                    prospects.redrawn(cross, side, axis, prospects.lines.window(cell, axis))
                };
                let cross = (0..4).fold(none, along);
                prospects.changed = prospects.set(prospects.changed, cell, side, cross);
            }
        }
        prospects.count_threats(0);
        prospects
    }

    #[inline(always)]
    pub(super) fn count_changes(&self) -> usize {
        self.changed
    }

    /// The side, the old class and the new one, for each change but the first `skipped`.
    #[inline(always)]
    pub(super) fn class_changes(
        &self,
        skipped: usize,
    ) -> impl Iterator<Item = (Player, Class, Class)> {
        self.changes[skipped..self.changed].iter().map(|&Change { side, old, new, .. }| {
            let tables = self.tables[side.index()];
            (side, tables.worth(old).class, tables.worth(new).class)
        })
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
        let undo = Undo { cell, player, totals: self.totals, changes: self.changed };
        let mut changed = self.changed;
        for side in Player::ALL {
            changed = self.set(changed, cell, side, Cross::default());
        }
        self.lines.toggle(cell, player);
        for axis in 0..4 {
            for (point, _, window) in self.lines.vacancies(cell, axis) {
                for side in Player::ALL {
                    let cross =
                        self.redrawn(self.crosses[slot(point)][side.index()], side, axis, window);
                    changed = self.set(changed, point, side, cross);
                }
            }
        }
        self.changed = changed;
        self.count_threats(undo.changes);
        undo
    }

    /// Takes back the last stone.
    #[inline(always)]
    pub(super) fn take_back(&mut self, undo: &Undo) {
        for change in &self.changes[undo.changes..self.changed] {
            self.crosses[slot(change.cell)][change.side.index()] = change.old;
        }
        self.changed = undo.changes;
        self.lines.toggle(undo.cell, undo.player);
        self.totals = undo.totals;
    }

    /// The points at which one stone leaves the attacker no such five or open four to make.
    pub(super) fn defences(&self, attacker: Player, threat: Threat) -> CellSet {
        let each = self.points(attacker, threat).map(|at| self.spoilers(at, attacker, threat));
        each.reduce(|common, next| common.intersection(&next)).unwrap_or_default()
    }

    /// The points at which one stone stops the attacker's threat at `cell`.
    fn spoilers(&self, cell: Cell, attacker: Player, threat: Threat) -> CellSet {
        let side = attacker.index();
        let (tables, cross) = (self.tables[side], self.crosses[slot(cell)][side]);
        let mut spoilers = CellSet::from_iter([cell]);
        for axis in (0..4).filter(|&axis| cross.has_at_least(axis, Pattern::Four)) {
            let LineBits { stones, empty } = self.lines.window(cell, axis);
            for (point, bit, _) in self.lines.vacancies(cell, axis) {
                let blocked =
                    tables.patterns.get(stones[side], stones[1 - side] | bit, empty & !bit);
                if tables.worth(cross.with(axis, blocked)).threat != threat {
                    spoilers.insert(point);
                }
            }
        }
        spoilers
    }

    /// The cross, with the side's pattern in this window along the axis.
    #[inline(always)]
    fn redrawn(&self, cross: Cross, side: Player, axis: usize, window: LineBits) -> Cross {
        let patterns = &self.tables[side.index()].patterns;
        let [own, other] = [side, !side].map(|it| window.stones[it.index()]);
        cross.with(axis, patterns.get(own, other, window.empty))
    }

    /// Sets a side's patterns at a point, and gives the new number of changes. The record is always
    /// written and counts only if they differ, since a branch here could not be predicted.
    #[inline(always)]
    fn set(&mut self, changed: usize, cell: Cell, side: Player, new: Cross) -> usize {
        let old = std::mem::replace(&mut self.crosses[slot(cell)][side.index()], new);
        self.changes[changed] = Change { cell, side, old, new };
        changed + usize::from(old != new)
    }

    /// Brings the totals up to date with each change but the first `skipped`.
    #[inline(always)]
    fn count_threats(&mut self, skipped: usize) {
        for &Change { cell, side, old, new } in &self.changes[skipped..self.changed] {
            let tables = self.tables[side.index()];
            self.totals[side.index()].replace(
                cell,
                tables.worth(old).threat,
                tables.worth(new).threat,
            );
        }
    }
}
