use stones::Stones;

use crate::{BLACK, Cell, Direction};

/// How far from a point a stone can matter to an exact five through it.
const REACH: i8 = 5;
const MIDDLE: u16 = 1 << REACH;

/// The eleven points of a line, as bits, around a black stone that is about to be placed.
#[derive(Clone, Copy)]
pub(super) struct Segment {
    black: u16,
    empty: u16,
}

impl Segment {
    #[inline(always)]
    pub(super) fn through(stones: &Stones, cell: Cell, axis: Direction) -> Self {
        let mut segment = Self { black: MIDDLE, empty: 0 };
        for way in [-1, 1] {
            for steps in (1..=REACH).map(|distance| distance * way) {
                let bit = 1 << (REACH + steps);
                match stones.grid().step(cell, axis, steps).map(|point| stones.at(point)) {
                    Some(Some(BLACK)) => segment.black |= bit,
                    Some(None) => segment.empty |= bit,
                    // Nothing beyond a white stone or the edge matters.
                    _ => break,
                }
            }
        }
        segment
    }

    /// The length of the run through the middle, as far as the segment shows it.
    pub(super) fn run(self) -> u32 {
        (self.black >> REACH).trailing_ones() + (self.black << (16 - REACH)).leading_ones()
    }

    /// The number of fours through the middle. Four in a row is one, even if open at both ends.
    pub(super) fn fours(self) -> usize {
        let mut previous = 0;
        let fours = (1..=REACH).filter(|&start| self.can_be_five(start)).filter(|&start| {
            let stones = self.black & 0b11111 << start;
            stones.count_ones() == 4 && core::mem::replace(&mut previous, stones) != stones
        });
        fours.count()
    }

    /// The steps from the middle to each point that makes four in a row with both ends open.
    pub(super) fn straight_four_steps(self) -> impl Iterator<Item = i8> {
        (2..=REACH).filter_map(move |start| {
            let gaps = self.empty & 0b1111 << start;
            let ends = 0b10_0001 << (start - 1);
            let is_open =
                self.empty & ends == ends && self.can_be_five(start - 1) && self.can_be_five(start);
            (is_open && gaps.is_power_of_two()).then(|| gaps.trailing_zeros() as i8 - REACH)
        })
    }

    /// Whether black stones could fill the five points from bit `start` without an overline.
    fn can_be_five(self, start: i8) -> bool {
        let (five, flanks) = (0b11111 << start, 0b100_0001 << (start - 1));
        (self.black | self.empty) & five == five && self.black & flanks == 0
    }
}
