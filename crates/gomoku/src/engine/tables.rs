//! The look-up tables, each built when it is first needed.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use stones::{SLOTS, slot};

use super::class::{self, Class};
use super::lines::Window;
use super::pattern::{LineRule, Pattern, PatternTable, REACH};
use super::threat::Threat;
use crate::rules::SIZES;
use crate::{Cell, CellSet, Direction, Grid, Player, Variant};

/// The values of the bits of half a window.
const HALVES: usize = 1 << (2 * REACH);
/// Room for every pair of the halves that can occur.
const WINDOWS: usize = 1 << 18;

/// A point's patterns: a byte for each of [`Direction::AXES`], with Black's in its lower half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cross(u32);

impl Cross {
    #[inline(always)]
    fn with(self, axis: usize, patterns: u8) -> Self {
        Self(self.0 & !(0xff << (8 * axis)) | u32::from(patterns) << (8 * axis))
    }

    #[inline(always)]
    pub(super) fn pattern(self, side: Player, axis: usize) -> Pattern {
        Pattern::ALL[(self.0 >> (8 * axis + 4 * side.index())) as usize % 16]
    }

    /// One side's four patterns, in some order.
    #[inline(always)]
    fn of(self, side: Player) -> usize {
        let spread = self.0 >> (4 * side.index()) & 0x0f0f_0f0f;
        usize::from((spread | spread >> 12) as u16)
    }
}

/// What an empty point means to one side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(2))]
pub(super) struct Worth {
    pub(super) class: Class,
    pub(super) threat: Threat,
}

/// The tables for one variant.
#[derive(Debug)]
pub(super) struct PatternTables {
    /// How far from a point a stone can matter to it.
    pub(super) reach: u32,
    /// For the lower and the upper half of a window, its share of an index into `patterns`.
    numbers: Box<[[u32; HALVES]; 2]>,
    /// Both sides' patterns in each window.
    patterns: Box<[u8; WINDOWS]>,
    /// For each side and its four patterns.
    worths: [&'static [Worth; 1 << 16]; 2],
}

impl PatternTables {
    pub(super) fn of(variant: Variant) -> &'static Self {
        static BUILT: [OnceLock<PatternTables>; 5] = [const { OnceLock::new() }; 5];
        let rules = match variant {
            Variant::Freestyle => [LineRule::FiveOrMore; 2],
            Variant::Standard => [LineRule::ExactlyFive; 2],
            Variant::Renju => [LineRule::Restricted, LineRule::FiveOrMore],
            Variant::Caro => [LineRule::UnblockedOrMore; 2],
            Variant::CaroExact => [LineRule::ExactlyUnblocked; 2],
        };
        BUILT[rules[0] as usize].get_or_init(|| Self::new(rules))
    }

    /// The cross, with both sides' patterns in this window along the axis.
    #[inline(always)]
    pub(super) fn redrawn(&self, cross: Cross, axis: usize, window: Window) -> Cross {
        let [below, above] = window.halves();
        let index = self.numbers[0][below] + self.numbers[1][above];
        cross.with(axis, self.patterns[index as usize % WINDOWS])
    }

    #[inline(always)]
    pub(super) fn worth(&self, cross: Cross, side: Player) -> Worth {
        self.worths[side.index()][cross.of(side)]
    }

    fn new(rules: [LineRule; 2]) -> Self {
        let (reach, black) = (rules[0].reach(), PatternTable::new(rules[0]));
        let white = (rules[1] != rules[0]).then(|| PatternTable::new(rules[1]));
        let mut numbers = filled([0; HALVES]);
        let [below, above] = [0, 1].map(|half| number_halves(half, reach, &mut numbers[half]));
        numbers[0].iter_mut().for_each(|number| *number *= above.len() as u32);
        let mut patterns = filled(0);
        let windows = below.iter().flat_map(|low| above.iter().map(move |high| [low, high]));
        for (both, [low, high]) in patterns.iter_mut().zip(windows) {
            let [blacks, whites, empty] = [0, 1, 2].map(|content| low[content] | high[content]);
            let for_white = white.as_ref().unwrap_or(&black).get(whites, blacks, empty);
            *both = black.get(blacks, whites, empty) as u8 | (for_white as u8) << 4;
        }
        let worths = rules.map(|rule| worths(rule == LineRule::Restricted));
        Self { reach, numbers, patterns, worths }
    }
}

/// Numbers the lower (0) or upper halves of windows that differ within `reach`. Gives for each number
/// the black, white and empty points, as a [`PatternTable`] takes them.
fn number_halves(half: usize, reach: u32, numbers: &mut [u32; HALVES]) -> Vec<[u32; 3]> {
    let mut known = BTreeMap::new();
    for (bits, number) in numbers.iter_mut().enumerate() {
        let mut contents = [0; 3];
        for steps in 1..=reach {
            let (place, bit) = [(REACH - steps, REACH - steps), (steps - 1, REACH + steps)][half];
            let Some(content) = ((bits >> (2 * place)) % 4).checked_sub(1) else { break };
            contents[content] |= 1 << bit;
        }
        let next = known.len() as u32;
        *number = *known.entry(contents).or_insert(next);
    }
    let mut halves = Vec::from_iter(known);
    halves.sort_by_key(|&(_, number)| number);
    halves.into_iter().map(|(contents, _)| contents).collect()
}

/// The worth of any four patterns, to a side that has to avoid fouls or not.
fn worths(is_restricted: bool) -> &'static [Worth; 1 << 16] {
    static BUILT: [OnceLock<Box<[Worth; 1 << 16]>>; 2] = [const { OnceLock::new() }; 2];
    BUILT[usize::from(is_restricted)].get_or_init(|| {
        let (mut worths, kinds) = (filled(Worth::default()), Pattern::ALL.len());
        for number in 0..kinds.pow(4) {
            let patterns = [0, 1, 2, 3].map(|axis| Pattern::ALL[number / kinds.pow(axis) % kinds]);
            let index = patterns.iter().fold(0, |index, &pattern| index << 4 | pattern as usize);
            let threat = Threat::of(patterns, is_restricted);
            worths[index] = Worth { class: class::of(patterns, threat), threat };
        }
        worths
    })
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
