//! The look-up tables, each built when it is first needed.

use std::sync::{LazyLock, OnceLock};

use stones::{SLOTS, slot};

use super::class::{self, Class};
use super::pattern::{LineRule, Pattern, PatternTable};
use super::threat::Threat;
use crate::rules::SIZES;
use crate::{Cell, CellSet, Direction, Grid, Variant};

/// A point's four patterns, four bits each, in the order of [`Direction::AXES`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cross(u16);

impl Cross {
    #[inline(always)]
    pub(super) fn with(self, axis: usize, pattern: Pattern) -> Self {
        Self(self.0 & !(0xf << (4 * axis)) | (pattern as u16) << (4 * axis))
    }

    #[inline(always)]
    pub(super) fn has_at_least(self, axis: usize, pattern: Pattern) -> bool {
        self.0 >> (4 * axis) & 0xf >= pattern as u16
    }
}

/// What an empty point means to one side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(4))]
pub(super) struct Worth {
    pub(super) class: Class,
    pub(super) threat: Threat,
    pub(super) strongest: Pattern,
}

impl Worth {
    /// The worth of a point with these patterns, to a side that has to avoid fouls or not.
    fn of(patterns: [Pattern; 4], restricted: bool) -> Self {
        let threat = Threat::of(patterns, restricted);
        let strongest = patterns.into_iter().fold(Pattern::Dead, Pattern::max);
        Self { class: class::of(patterns, threat), threat, strongest }
    }
}

/// The tables for one side.
#[derive(Debug)]
pub(super) struct PatternTables {
    pub(super) patterns: PatternTable,
    worths: Box<[Worth; 1 << 16]>,
}

impl PatternTables {
    /// The tables for Black, and for White.
    pub(super) fn of(variant: Variant) -> [&'static Self; 2] {
        static BUILT: [OnceLock<PatternTables>; 5] = [const { OnceLock::new() }; 5];
        let rules = match variant {
            Variant::Freestyle => [LineRule::FiveOrMore; 2],
            Variant::Standard => [LineRule::ExactlyFive; 2],
            Variant::Renju => [LineRule::Restricted, LineRule::FiveOrMore],
            Variant::Caro => [LineRule::UnblockedOrMore; 2],
            Variant::CaroExact => [LineRule::ExactlyUnblocked; 2],
        };
        rules.map(|rule| BUILT[rule as usize].get_or_init(|| Self::new(rule)))
    }

    fn new(rule: LineRule) -> Self {
        let mut worths = filled(Worth::default());
        let kinds = Pattern::ALL.len();
        for number in 0..kinds.pow(4) {
            let patterns = [0, 1, 2, 3].map(|axis| Pattern::ALL[number / kinds.pow(axis) % kinds]);
            let cross = (0..4).fold(Cross(0), |cross, axis| cross.with(axis, patterns[axis]));
            worths[usize::from(cross.0)] = Worth::of(patterns, rule == LineRule::Restricted);
        }
        Self { patterns: PatternTable::new(rule), worths }
    }

    #[inline(always)]
    pub(super) fn worth(&self, cross: Cross) -> Worth {
        self.worths[usize::from(cross.0)]
    }
}

/// The points that a stone makes worth trying: those within two steps, or three along a line.
#[inline(always)]
pub(super) fn surroundings(cell: Cell) -> &'static CellSet {
    static SURROUNDINGS: LazyLock<Box<[CellSet; SLOTS]>> = LazyLock::new(|| {
        let grid = Grid::new(*SIZES.end(), *SIZES.end()).expect("a supported size");
        let rays = |cell, length| {
            Direction::ALL.into_iter().flat_map(move |way| grid.ray(cell, way).take(length))
        };
        let mut sets = filled(CellSet::EMPTY);
        for cell in grid.cells() {
            let square = rays(cell, 1).flat_map(|neighbour| rays(neighbour, 1));
            sets[slot(cell)] = square.chain(rays(cell, 3)).collect();
        }
        sets
    });
    &SURROUNDINGS[slot(cell)]
}

/// An array that is too large to pass through the stack.
pub(super) fn filled<T: Clone, const N: usize>(value: T) -> Box<[T; N]> {
    vec![value; N].try_into().unwrap_or_else(|_| unreachable!("the length is N"))
}
