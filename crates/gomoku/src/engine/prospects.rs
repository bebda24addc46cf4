//! What every empty point offers each side, kept up to date as stones come and go.

use engine_kit::search::MAX_PLY;
use stones::{SLOTS, slot};

use super::lines::Lines;
use super::pattern::{Pattern, REACH};
use super::tables::{Cross, PatternTables, Worth, filled};
use super::threat::Threat;
use crate::{Board, Cell, CellSet, Player, Position};

/// One stone can change its own point and those in reach of it.
const CHANGES_PER_STONE: usize = 1 + 8 * REACH as usize;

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
        self.counts[old as usize] -= u16::from(old != Threat::Quiet);
        self.counts[new as usize] += u16::from(new != Threat::Quiet);
        if new == Threat::Quiet {
            self.sharp.remove(cell);
        } else {
            self.sharp.insert(cell);
        }
    }
}

/// A point's patterns, and what they mean to each side. A taken point has none.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(8))]
struct Point {
    cross: Cross,
    worths: [Worth; 2],
}

/// A change to the patterns at one point.
#[derive(Clone, Copy, Debug)]
pub(super) struct Change {
    pub(super) cell: Cell,
    old: Point,
    new: [Worth; 2],
}

impl Change {
    /// What the point meant to each side before, and what it does after.
    #[inline(always)]
    pub(super) fn worths(&self) -> [[Worth; 2]; 2] {
        [self.old.worths, self.new]
    }
}

/// What is needed to take a stone back.
#[derive(Debug)]
pub(super) struct Undo {
    cell: Cell,
    player: Player,
    totals: [Totals; 2],
    /// The number of changes before it.
    pub(super) changes: usize,
}

#[derive(Debug)]
pub(super) struct Prospects {
    tables: &'static PatternTables,
    lines: Lines,
    points: Box<[Point; SLOTS]>,
    totals: [Totals; 2],
    /// These lead from a board with no patterns to the current one.
    changes: Vec<Change>,
}

impl Prospects {
    pub(super) fn new(board: &Board) -> Self {
        let (tables, none) = (PatternTables::of(board.rules().variant), Point::default());
        let mut prospects = Self {
            tables,
            lines: Lines::new(&board.stones),
            points: filled(none),
            totals: Default::default(),
            changes: Vec::with_capacity(
                board.stones.vacancies() + (MAX_PLY + 1) * CHANGES_PER_STONE,
            ),
        };
        for cell in CellSet::all(board.stones.grid()).difference(&board.stones.occupied()) {
            let along =
                |cross, axis| tables.redrawn(cross, axis, prospects.lines.window(cell, axis));
            let cross = (0..4).fold(none.cross, along);
            prospects.changes.push(set(tables, &mut prospects.points, cell, |_| cross));
        }
        prospects.count_threats(0);
        prospects
    }

    #[inline(always)]
    pub(super) fn changes(&self) -> &[Change] {
        &self.changes
    }

    #[inline(always)]
    pub(super) fn totals(&self, player: Player) -> &Totals {
        &self.totals[player.index()]
    }

    /// What an empty point means to the player.
    #[inline(always)]
    pub(super) fn worth(&self, cell: Cell, player: Player) -> Worth {
        self.points[slot(cell)].worths[player.index()]
    }

    /// The best that the player's stone on an empty point would make along any one line.
    pub(super) fn strongest(&self, cell: Cell, player: Player) -> Pattern {
        let cross = self.points[slot(cell)].cross;
        (0..4).map(|axis| cross.pattern(player, axis)).fold(Pattern::Dead, Pattern::max)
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
        self.changes.push(set(self.tables, &mut self.points, cell, |_| Cross::default()));
        self.lines.toggle(cell, player);
        self.redraw::<0>(cell);
        self.redraw::<1>(cell);
        self.redraw::<2>(cell);
        self.redraw::<3>(cell);
        self.count_threats(undo.changes);
        undo
    }

    /// Takes back the last stone.
    #[inline(always)]
    pub(super) fn take_back(&mut self, undo: &Undo) {
        for change in &self.changes[undo.changes..] {
            self.points[slot(change.cell)] = change.old;
        }
        self.changes.truncate(undo.changes);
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
        let (tables, cross) = (self.tables, self.points[slot(cell)].cross);
        let mut spoilers = CellSet::EMPTY;
        spoilers.insert(cell);
        for axis in (0..4).filter(|&axis| cross.pattern(attacker, axis) >= Pattern::Four) {
            let window = self.lines.window(cell, axis);
            self.lines.for_each_vacancy(cell, axis, tables.reach, |vacancy| {
                let blocked = tables.redrawn(cross, axis, window.with(vacancy.place, !attacker));
                if tables.worth(blocked, attacker).threat != threat {
                    spoilers.insert(vacancy.cell);
                }
            });
        }
        spoilers
    }

    /// Looks up anew the patterns along one line through a stone. A change is noted even where there
    /// is none, since a branch here could not be predicted.
    #[inline(always)]
    fn redraw<const AXIS: usize>(&mut self, stone: Cell) {
        let Self { tables, lines, points, changes, .. } = self;
        lines.for_each_vacancy(
            stone,
            AXIS,
            tables.reach,
            #[inline(always)]
            |vacancy| {
                let redrawn = |cross| tables.redrawn(cross, AXIS, vacancy.window);
                changes.push(set(tables, points, vacancy.cell, redrawn));
            },
        );
    }

    /// Brings the totals up to date with each change but the first `skipped`.
    #[inline(always)]
    fn count_threats(&mut self, skipped: usize) {
        for &Change { cell, old, new } in &self.changes[skipped..] {
            let [black, white] = [0, 1].map(|side| old.worths[side].threat != new[side].threat);
            if black | white {
                self.totals[0].replace(cell, old.worths[0].threat, new[0].threat);
                self.totals[1].replace(cell, old.worths[1].threat, new[1].threat);
            }
        }
    }
}

#[inline(always)]
fn set(
    tables: &PatternTables,
    points: &mut [Point; SLOTS],
    cell: Cell,
    change: impl FnOnce(Cross) -> Cross,
) -> Change {
    let old = points[slot(cell)];
    let cross = change(old.cross);
    let worths = [tables.worth(cross, Player::First), tables.worth(cross, Player::Second)];
    points[slot(cell)] = Point { cross, worths };
    Change { cell, old, new: worths }
}
