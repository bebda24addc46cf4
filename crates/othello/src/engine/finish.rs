//! Solving the last few empty squares, where a table would cost more than it saves.
//!
//! Each function returns a lower bound above `alpha`, or else an upper bound of at most `alpha`.

use core::hint::select_unpredictable;

use board_core::internal::cpu::Cpu;
use board_core::{Bitboard, Square};

use super::last_square::count_flips;
use super::regions::{CORNERS, QUADRANTS, preferring};
use super::stability::stable_among;
use crate::discs::Discs;

pub(super) const FINISHING_SQUARES: u32 = 8;
/// With no more empty squares than this, moves are ordered by parity alone.
const UNSORTED_SQUARES: usize = 5;
pub(super) const COST_OF_A_REPLY: i32 = 16;
const COST_OF_AN_OPENING: i32 = 4;
const PARITY_BONUS: i32 = 6;
const CORNER_BONUS: i32 = 4;
/// Below every margin: the mover has no move.
const NO_MOVE: i32 = -100;

#[inline(always)]
pub(super) fn test<C: Cpu>(cpu: C, discs: Discs, alpha: i32, nodes: &mut u64) -> i32 {
    let empty = discs.empty();
    let mut finisher = Finisher { cpu, nodes: 0 };
    let (playable, odd) = (discs.playable(cpu.avx2()), odd_quadrants(empty));
    let margin = match empty.len() {
        0 => discs.final_margin(),
        1 => finisher.last_one(discs),
        2 => finisher.last_two(discs, alpha),
        3 => finisher.by_parity::<3>(discs, playable, odd, alpha),
        4 => finisher.by_parity::<4>(discs, playable, odd, alpha),
        UNSORTED_SQUARES => finisher.by_parity::<UNSORTED_SQUARES>(discs, playable, odd, alpha),
        _ => finisher.by_mobility(discs, playable, odd, alpha),
    };
    *nodes += finisher.nodes;
    margin
}

/// The quadrants with an odd number of empty squares. Who plays there first tends to play last.
#[inline(always)]
pub(super) fn odd_quadrants(empty: Bitboard) -> Bitboard {
    let mut odd = 0;
    for quadrant in QUADRANTS {
        odd |= quadrant.bits() * ((empty & quadrant).len() as u64 % 2);
    }
    Bitboard::from_bits(odd)
}

#[inline(always)]
fn quadrant_of(square: Square) -> Bitboard {
    QUADRANTS[square.index() >> 4 & 2 | square.index() >> 2 & 1]
}

/// How much a move leaves to search: mostly, how many replies it allows.
#[inline(always)]
pub(super) fn cost(square: Square, after: Discs, replies: Bitboard, odd: Bitboard) -> i32 {
    let openings = (after.other.neighbours() & after.empty()).len() as i32;
    COST_OF_A_REPLY * (replies.len() + (replies & CORNERS).len()) as i32
        + COST_OF_AN_OPENING * openings
        - PARITY_BONUS * i32::from(odd.contains(square))
        - CORNER_BONUS * i32::from(CORNERS.contains(square))
}

/// The best that the opponent's stable discs leave, if that is no more than `alpha`.
#[inline(always)]
pub(super) fn ceiling(discs: Discs, alpha: i32) -> Option<i32> {
    let margin_without = |lost: usize| 64 - 2 * lost as i32;
    // With many squares empty, too few discs are stable for the count to be worth making.
    let hoped_for = discs.other.len().saturating_sub(discs.empty().len());
    if margin_without(hoped_for) > alpha {
        return None;
    }
    Some(margin_without(stable_among(discs.other, discs.empty()).len()))
        .filter(|&best| best <= alpha)
}

struct Finisher<C> {
    cpu: C,
    nodes: u64,
}

/// A move, with what the search of its position needs first.
#[derive(Clone, Copy)]
struct Candidate {
    after: Discs,
    replies: Bitboard,
    odd: Bitboard,
}

impl<C: Cpu> Finisher<C> {
    fn by_mobility(&mut self, discs: Discs, playable: Bitboard, odd: Bitboard, alpha: i32) -> i32 {
        self.cpu.run(
            #[inline(always)]
            || {
                self.nodes += 1;
                if playable.is_empty() {
                    return self.pass(discs, odd, alpha, Self::by_mobility);
                }
                ceiling(discs, alpha).unwrap_or_else(
                    #[inline(always)]
                    || self.cheapest_first(discs, playable, odd, alpha),
                )
            },
        )
    }

    #[inline(always)]
    fn cheapest_first(
        &mut self,
        discs: Discs,
        playable: Bitboard,
        odd: Bitboard,
        alpha: i32,
    ) -> i32 {
        const SLOTS: usize = FINISHING_SQUARES as usize;
        let vectors = self.cpu.avx2();
        let mut candidates = [Candidate { after: discs, replies: playable, odd }; SLOTS];
        // Each rank is a cost with the slot in its low bits, so that the least needs no branch.
        let mut ranks = [i32::MAX; SLOTS];
        for (slot, square) in (0..SLOTS).zip(playable) {
            let after = discs.after(square, vectors);
            let replies = after.playable(vectors);
            ranks[slot] = cost(square, after, replies, odd) * SLOTS as i32 + slot as i32;
            candidates[slot] = Candidate { after, replies, odd: odd ^ quadrant_of(square) };
        }
        let sorts_again = discs.empty().len() > UNSORTED_SQUARES + 1;
        let mut best = NO_MOVE;
        for _ in 0..playable.len() {
            let slot = ranks
                .iter()
                .fold(i32::MAX, |least, &rank| least.min(rank))
                .rem_euclid(SLOTS as i32) as usize;
            ranks[slot] = i32::MAX;
            let Candidate { after, replies, odd } = candidates[slot];
            best = best.max(-match sorts_again {
                true => self.by_mobility(after, replies, odd, -alpha - 1),
                false => self.by_parity::<UNSORTED_SQUARES>(after, replies, odd, -alpha - 1),
            });
            if best > alpha {
                break;
            }
        }
        best
    }

    /// For exactly `EMPTY` empty squares, from three to five.
    fn by_parity<const EMPTY: usize>(
        &mut self,
        discs: Discs,
        playable: Bitboard,
        odd: Bitboard,
        alpha: i32,
    ) -> i32 {
        self.cpu.run(
            #[inline(always)]
            || {
                self.nodes += 1;
                if playable.is_empty() {
                    return self.pass(discs, odd, alpha, Self::by_parity::<EMPTY>);
                }
                let vectors = self.cpu.avx2();
                let (mut untried, mut best) = (playable, NO_MOVE);
                loop {
                    let Some(square) = preferring(odd, untried).first() else { return best };
                    untried ^= Bitboard::of(square);
                    let (after, odd) = (discs.after(square, vectors), odd ^ quadrant_of(square));
                    best = best.max(-match EMPTY {
                        3 => self.last_two(after, -alpha - 1),
                        4 => self.by_parity::<3>(after, after.playable(vectors), odd, -alpha - 1),
                        _ => self.by_parity::<4>(after, after.playable(vectors), odd, -alpha - 1),
                    });
                    if best > alpha {
                        return best;
                    }
                }
            },
        )
    }

    #[inline(always)]
    fn pass(
        &mut self,
        discs: Discs,
        odd: Bitboard,
        alpha: i32,
        search: impl FnOnce(&mut Self, Discs, Bitboard, Bitboard, i32) -> i32,
    ) -> i32 {
        match discs.swapped().playable(self.cpu.avx2()) {
            Bitboard::EMPTY => discs.final_margin(),
            replies => -search(self, discs.swapped(), replies, odd, -alpha - 1),
        }
    }

    #[inline(always)]
    fn last_two(&mut self, discs: Discs, alpha: i32) -> i32 {
        self.nodes += 1;
        let mut sign = 1;
        for (side, alpha) in [(discs, alpha), (discs.swapped(), -alpha - 1)] {
            let mut best = NO_MOVE;
            for square in discs.empty() {
                let flips = side.flips(square, self.cpu.avx2());
                if !flips.is_empty() {
                    best = best.max(-self.last_one(side.after_flips(square, flips)));
                    if best > alpha {
                        break;
                    }
                }
            }
            if best != NO_MOVE {
                return sign * best;
            }
            sign = -1;
        }
        discs.final_margin()
    }

    /// The exact margin.
    #[inline(always)]
    fn last_one(&mut self, discs: Discs) -> i32 {
        self.nodes += 1;
        let square = Square::from_index_wrapping(discs.empty().bits().trailing_zeros() as usize);
        let lead = 2 * discs.own.len() as i32 - 63;
        // Both counts are cheaper than a branch between them.
        let (flips, lost) = (count_flips(discs.own, square), count_flips(discs.other, square));
        let passed = select_unpredictable(lost > 0, -2 * lost - 1, lead.signum());
        lead + select_unpredictable(flips > 0, 2 * flips + 1, passed)
    }
}

#[cfg(test)]
mod tests {
    use board_core::internal::cpu::{Avx2, Portable};
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn negamax(discs: Discs) -> i32 {
        let best =
            discs.playable(None).iter().map(|square| -negamax(discs.after(square, None))).max();
        best.unwrap_or_else(|| match discs.swapped().playable(None) {
            Bitboard::EMPTY => discs.final_margin(),
            _ => -negamax(discs.swapped()),
        })
    }

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn bounds_enclose_the_true_margin(
            colours: [u64; 2],
            holes in prop::collection::vec(0..64_usize, 0..=FINISHING_SQUARES as usize),
            alpha in -65..=64,
        ) {
            let taken = !Bitboard::from_iter(holes.into_iter().map(Square::from_index_wrapping));
            // Lopsided boards have passes and stable discs.
            let own = taken & Bitboard::from_bits(colours[0] & (colours[1] | colours[1] >> 1));
            let discs = Discs { own, other: taken & !own };
            let exact = negamax(discs);
            for alpha in [alpha, exact - 1, exact] {
                let bound = test(Portable, discs, alpha, &mut 0);
                let truth = if bound > alpha { bound..=64 } else { -64..=bound };
                prop_assert!(truth.contains(&exact));
                prop_assert!(Avx2::detect().is_none_or(|cpu| test(cpu, discs, alpha, &mut 0) == bound));
            }
        }
    }
}
