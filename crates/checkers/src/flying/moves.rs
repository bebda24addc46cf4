//! The legal moves. Steps and the single jumps of men are found all at once, as sets of their ends.

use core::hint::select_unpredictable;
use core::ops::Range;

use board_core::Bitboard;

use super::captures::Captures;
use super::{STRIDES, Side, by_heading, shift, union};
use crate::Move;
use crate::square::Spot;

#[derive(Clone, Debug)]
pub(crate) struct Moves {
    /// By heading, the ends of the remaining steps or single jumps.
    ends: [u64; 4],
    capturing: bool,
    /// The places of the remaining moves among the [`Captures`], where those had to be walked.
    walked: Range<usize>,
    /// The first of those, which is mostly the only one.
    first_walked: Move,
    side: Side,
}

impl Moves {
    #[inline(always)]
    pub(crate) fn of(side: Side) -> Self {
        let takeoffs = side.takeoffs();
        let jumps = by_heading!(|way| shift(shift(side.men & takeoffs[way], way), way));
        let kings = side.capturing_kings(takeoffs);
        let capturing = union(jumps) != 0;
        let steps = side.step_ends();
        let ends = by_heading!(|way| select_unpredictable(capturing, jumps[way], steps[way]));
        let mut moves = Self { ends, capturing, walked: 0..0, first_walked: Move::PASS, side };
        // A man that is crowned on landing may go on as a king.
        let onward = union(takeoffs) | side.crowning_row_in_passing();
        if union(jumps) & onward | kings != 0 || side.prey == 0 {
            moves.ends = [0; 4];
            (moves.first_walked, moves.walked.end) =
                walk(side, side.men & union(takeoffs) | kings, 0);
        }
        moves
    }

    #[inline(always)]
    fn ending_on(&self, end: usize, stride: usize) -> Move {
        let spot = Spot::from_index_wrapping;
        let before = end.wrapping_sub(stride);
        let mut start = select_unpredictable(self.capturing, before.wrapping_sub(stride), before);
        while Bitboard::from_bits(self.side.empty).contains(spot(start)) {
            start = start.wrapping_sub(stride);
        }
        Move {
            victims: Bitboard::of(spot(before)) & Bitboard::from_bits(self.side.prey),
            end: spot(end),
            variant: self.side.variant,
            ..Move::staying(spot(start))
        }
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        let [a, b, c, d] = self.ends;
        if a | b | c | d == 0 {
            return match self.walked.next()? {
                0 => Some(self.first_walked),
                place => Some(walk(self.side, self.side.capturers(), place).0),
            };
        }
        // No branch could foresee which heading runs out when.
        let is_next = [a != 0, (a == 0) & (b != 0), (a | b == 0) & (c != 0), a | b | c == 0];
        let ends = union(by_heading!(|way| select_unpredictable(is_next[way], self.ends[way], 0)));
        let stride =
            union(by_heading!(|way| select_unpredictable(is_next[way], STRIDES[way] as u64, 0)));
        self.ends =
            by_heading!(|way| self.ends[way] & self.ends[way].wrapping_sub(is_next[way].into()));
        Some(self.ending_on(ends.trailing_zeros() as usize, stride as usize))
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len(), Some(self.len()))
    }
}

impl ExactSizeIterator for Moves {
    #[inline(always)]
    fn len(&self) -> usize {
        let [a, b, c, d] = by_heading!(|heading| self.ends[heading].count_ones());
        (a + b + c + d) as usize + self.walked.len()
    }
}

/// The capture at this place in the list, and the length of the list.
#[inline(never)]
fn walk(side: Side, capturers: u64, place: usize) -> (Move, usize) {
    let mut captures = Captures::default();
    captures.list(&side, capturers);
    (captures.iter().nth(place).unwrap_or(Move::PASS), captures.len())
}
