use board_core::{Bitboard, Direction};

use super::regions::{CORNERS, EDGES, END_ROWS, SIDE_COLUMNS};

/// One side's discs that can never be flipped. Some are missed, all of them until it has a corner.
#[inline(always)]
pub(super) fn stable_among(side: Bitboard, empty: Bitboard) -> Bitboard {
    if !side.intersects(CORNERS) {
        return Bitboard::EMPTY;
    }
    // Along each axis, a disc is safe at the end of its line, or if the line is full.
    let mut safe = [SIDE_COLUMNS, END_ROWS, EDGES, EDGES];
    for (safe, axis) in safe.iter_mut().zip(Direction::AXES) {
        *safe |= !(empty.fill(axis, Bitboard::FULL) | empty.fill(axis.opposite(), Bitboard::FULL));
    }
    grow(side, safe)
}

/// A disc is also safe along an axis beside a stable disc of its own colour.
#[inline(always)]
fn grow(side: Bitboard, safe: [Bitboard; 4]) -> Bitboard {
    let mut stable = Bitboard::EMPTY;
    loop {
        let mut grown = side;
        for (safe, axis) in safe.into_iter().zip(Direction::AXES) {
            grown &= safe | stable.shift(axis) | stable.shift(axis.opposite());
        }
        if grown == stable {
            return stable;
        }
        stable = grown;
    }
}

#[cfg(test)]
mod tests {
    use board_core::Square::*;
    use proptest::prelude::*;

    use super::*;
    use crate::discs::Discs;
    use crate::testing::{any_discs, seeded};

    fn stable_discs(discs: Discs) -> Bitboard {
        stable_among(discs.own, discs.empty()) | stable_among(discs.other, discs.empty())
    }

    #[test]
    fn stability_spreads_from_a_corner() {
        let own = Bitboard::from_iter([A1, B1, C1, A2, B2, D4]);
        let stable = stable_discs(Discs { own, other: Bitboard::of(D1) });
        assert_eq!(Vec::from_iter(stable), [A1, B1, C1, A2, B2]);
    }

    proptest! {
        #![proptest_config(seeded(1000))]

        #[test]
        fn no_move_flips_a_stable_disc_or_unsettles_it(discs in any_discs()) {
            let stable = stable_discs(discs);
            for side in [discs, discs.swapped()] {
                for square in side.empty() {
                    prop_assert!(!side.flips(square, None).intersects(stable));
                    prop_assert_eq!(stable_discs(side.after(square, None)) & stable, stable);
                }
            }
        }
    }
}
