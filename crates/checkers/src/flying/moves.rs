//! The legal moves. Steps and the short captures of men are found all at once, as sets of their ends.

use core::hint::select_unpredictable;
use core::ops::Range;

use board_core::{Bitboard, Player};

use super::captures::Captures;
use super::{STRIDES, Side, by_heading, opposite, union};

use crate::square::Spot;
use crate::{Move, Variant};

#[derive(Clone, Debug)]
pub(crate) struct Moves {
    /// The ends of the remaining moves that arrive along each diagonal going forward, then backward.
    ends: [[u64; 2]; 2],
    /// Of the last hops of `ends[0]`.
    strides: [usize; 2],
    /// Whether they are captures of two pieces.
    are_double: bool,
    /// The places of the remaining moves among the [`Captures`], where those had to be walked.
    walked: Range<usize>,
    /// The first of those, which is mostly the only one.
    first_walked: Move,
    side: Side,
}

impl Moves {
    #[inline(always)]
    pub(crate) fn of(side: Side) -> Self {
        let jumps = by_heading!(|way| side.jump(side.men, way));
        let has_kings = side.kings != 0 || side.prey == 0;
        if has_kings && (side.capturing_kings(side.takeoffs()) != 0 || side.prey == 0) {
            return Self::walking(side);
        }
        if union(jumps) == 0 {
            return Self::ending(side, side.step_ends());
        }
        // A man that is crowned on landing may go on as a king.
        let landings = union(jumps);
        let seconds = by_heading!(|way| side.jump(landings, way));
        if union(seconds) | landings & side.crowning_row_in_passing() == 0 {
            return Self::ending(side, jumps);
        }
        let [a, b, c, d] = jumps;
        let shared_landings = a & b | c & d | (a | b) & (c | d);
        let thirds = by_heading!(|way| {
            side.jump(seconds[way] | seconds[way ^ 1] | seconds[opposite(way) ^ 1], way)
        });
        if union(thirds) | shared_landings == 0 && side.variant.has_majority_rule() {
            return Self { are_double: true, ..Self::ending(side, seconds) };
        }
        Self::walking(side)
    }

    /// The moves with these ends, by the heading of their last hop.
    #[inline(always)]
    fn ending(side: Side, [north_east, south_east, south_west, north_west]: [u64; 4]) -> Self {
        let (north, south) = ([north_east, north_west], [south_west, south_east]);
        let (ends, strides) = match side.player {
            Player::First => ([north, south], [STRIDES[0], STRIDES[3]]),
            Player::Second => ([south, north], [STRIDES[2], STRIDES[1]]),
        };
        let strides = [strides[0] as usize, strides[1] as usize];
        Self { ends, strides, are_double: false, walked: 0..0, first_walked: Move::PASS, side }
    }

    #[inline(always)]
    fn walking(side: Side) -> Self {
        let (first_walked, count) = walk(side, 0);
        Self { walked: 0..count, first_walked, ..Self::ending(side, [0; 4]) }
    }

    /// The move that arrives on `end`, traced back to its piece.
    #[inline(always)]
    fn ending_on(&self, end: usize, mut stride: usize) -> Move {
        let (spot, side) = (Spot::from_index_wrapping, &self.side);
        let has = |set, at| Bitboard::from_bits(set).contains(spot(at));
        let mut mv = Move { variant: side.variant, ..Move::staying(spot(end)) };
        let mut at = end.wrapping_sub(stride);
        while !has(side.men | side.kings, at) {
            if has(side.prey, at) {
                mv.victims.insert(spot(at));
            } else if self.are_double {
                let arrives = by_heading!(|way| has(side.jump(side.men, way), at));
                stride = union(by_heading!(|way| u64::from(arrives[way]) * STRIDES[way] as u64))
                    as usize;
                mv.route = spot(at) as u32;
            }
            at = at.wrapping_sub(stride);
        }
        Move { start: spot(at), ..mv }
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        if self.ends[0][0] | self.ends[0][1] == 0 {
            if self.ends[1][0] | self.ends[1][1] == 0 {
                return match self.walked.next()? {
                    0 => Some(self.first_walked),
                    place => Some(walk(self.side, place).0),
                };
            }
            self.ends = [self.ends[1], [0; 2]];
            self.strides = [self.strides[0].wrapping_neg(), self.strides[1].wrapping_neg()];
        }
        // No branch could foresee when the first diagonal runs out.
        let [first, second] = self.ends[0];
        let end = select_unpredictable(first != 0, first, second).trailing_zeros();
        let stride = select_unpredictable(first != 0, self.strides[0], self.strides[1]);
        let second = select_unpredictable(first != 0, second, second & second.wrapping_sub(1));
        self.ends[0] = [first & first.wrapping_sub(1), second];
        Some(self.ending_on(end as usize, stride))
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len(), Some(self.len()))
    }
}

impl ExactSizeIterator for Moves {
    #[inline(always)]
    fn len(&self) -> usize {
        let [[a, b], [c, d]] = self.ends;
        (a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()) as usize
            + self.walked.len()
    }
}

/// The capture at this place in the list, and the length of the list.
#[inline(always)]
fn walk(side: Side, place: usize) -> (Move, usize) {
    // Plain numbers stay in the caller's registers, where a `Side` would have to be in memory.
    #[inline(never)]
    fn list(
        men: u64,
        kings: u64,
        prey: u64,
        (player, variant): (Player, Variant),
        place: usize,
    ) -> (Move, usize) {
        let empty = variant.flying_layout().squares().bits() & !(men | kings | prey);
        let (side, mut captures) =
            (Side { men, kings, prey, empty, player, variant }, Captures::default());
        captures.list(&side, side.capturers());
        (captures.iter().nth(place).unwrap_or(Move::PASS), captures.len())
    }
    list(side.men, side.kings, side.prey, (side.player, side.variant), place)
}
