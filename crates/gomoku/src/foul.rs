//! The moves that renju forbids to Black.

mod segment;
mod suspects;
pub(crate) mod text;

use core::fmt;

use stones::{Goal, Stones};

use crate::{BLACK, Cell, CellSet, Direction};
use segment::Segment;

/// How many other points may be examined to judge one. Games need a handful, but the rule is
/// recursive, and a crafted board could otherwise take exponential time.
const NESTED_POINTS: u32 = 1000;

/// Why renju forbids a move to Black. A move that makes exactly five is never a foul.
///
/// A move that is several fouls counts as the first of them here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Foul {
    /// It makes six or more in a row.
    Overline,
    /// It makes two fours, perhaps on one line. A four is one stone short of exactly five.
    DoubleFour,
    /// It makes two threes. A three is one move short of four in a row that can become five at
    /// either end, and that move must itself be neither a foul nor a five.
    ///
    /// That rule is followed through up to 1,000 further points, and any beyond count as allowed.
    DoubleThree,
}

/// Writes a lower-case phrase, such as "double three".
impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Overline => "overline",
            Self::DoubleFour => "double four",
            Self::DoubleThree => "double three",
        })
    }
}

/// The foul that a black stone on this vacant point would be.
pub(crate) fn at(stones: &Stones, cell: Cell) -> Option<Foul> {
    match judge(stones, cell, &mut { NESTED_POINTS }) {
        Shape::Foul(foul) => Some(foul),
        Shape::Five | Shape::Plain => None,
    }
}

/// Every playable point that is a foul.
pub(crate) fn all(stones: &Stones) -> CellSet {
    let is_foul = |&cell: &Cell| stones.is_playable(cell) && at(stones, cell).is_some();
    suspects::of(stones).iter().filter(is_foul).collect()
}

/// Whether Black has six or more in a row.
pub(crate) fn has_overline(stones: &Stones) -> bool {
    !stones.lines(BLACK, Goal::at_least(6)).is_empty()
}

#[derive(PartialEq, Eq)]
enum Shape {
    Five,
    Foul(Foul),
    Plain,
}

fn judge(stones: &Stones, cell: Cell, budget: &mut u32) -> Shape {
    let segments = Direction::AXES.map(|axis| Segment::through(stones, cell, axis));
    let runs = segments.map(Segment::run);
    if runs.contains(&5) {
        Shape::Five
    } else if runs.iter().any(|&run| run > 5) {
        Shape::Foul(Foul::Overline)
    } else if segments.map(Segment::fours).iter().sum::<usize>() > 1 {
        Shape::Foul(Foul::DoubleFour)
    } else if is_double_three(stones, cell, segments, budget) {
        Shape::Foul(Foul::DoubleThree)
    } else {
        Shape::Plain
    }
}

fn is_double_three(stones: &Stones, cell: Cell, segments: [Segment; 4], budget: &mut u32) -> bool {
    let has_shape = segments.map(|segment| segment.straight_four_steps().next().is_some());
    let mut unexamined = has_shape.iter().filter(|&&has| has).count();
    if unexamined < 2 {
        return false;
    }
    let mut after = *stones;
    after.put(cell, BLACK);
    let mut is_plain = |point| {
        let Some(rest) = budget.checked_sub(1) else { return true };
        *budget = rest;
        judge(&after, point, budget) == Shape::Plain
    };
    let mut threes = 0;
    for line in (0..4).filter(|&line| has_shape[line]) {
        let point = |steps| stones.grid().step(cell, Direction::AXES[line], steps);
        let mut points = segments[line].straight_four_steps().filter_map(point);
        threes += usize::from(points.any(&mut is_plain));
        unexamined -= 1;
        if threes == 2 || threes + unexamined < 2 {
            break;
        }
    }
    threes == 2
}

#[cfg(test)]
mod tests;
