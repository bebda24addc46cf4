//! An estimate of the final margin. Each feature has a row of learned numbers. Their sums, and the
//! positive parts of those, are weighed by the number of empty squares.

use board_core::Bitboard;
use engine_kit::for_each_unit;
use engine_kit::search::score::UNIT;

use super::patterns::{self, GROUPS, TABLE_STARTS};
use super::weights::{MOBILITY_ENTRIES, PATTERNS_START, WIDTH, Weights};
use crate::discs::Discs;

/// Only a finished game may score all 64 discs.
const LIMIT: i32 = 64 * UNIT - 1;
/// A sum of 1.0.
pub(super) const SUM_ONE: i32 = 16;
/// The weighed sums have this many bits below a point of score.
pub(super) const OUTPUT_SHIFT: u32 = 8;

/// The score for the mover, given where it and its opponent can play.
#[inline(always)]
pub(super) fn evaluate(weights: Weights, discs: Discs, playable: [Bitboard; 2]) -> i32 {
    let [biases, whole, positive] = weights.phase(discs.empty().len());
    let mut sums = [0; WIDTH];
    for_each_unit!(unit < WIDTH, { sums[unit] = i16::from_le_bytes(biases[unit]) });
    for_each_feature(
        discs,
        playable,
        #[inline(always)]
        |entry| {
            let row = weights.row(entry);
            for_each_unit!(unit < WIDTH, {
                sums[unit] = sums[unit].wrapping_add((row[unit] as i8).into());
            });
        },
    );
    let total = weigh(&sums, whole, i16::MIN).wrapping_add(weigh(&sums, positive, 0));
    (total >> OUTPUT_SHIFT).clamp(-LIMIT, LIMIT)
}

#[inline(always)]
fn weigh(sums: &[i16; WIDTH], weights: &[[u8; 2]; WIDTH], floor: i16) -> i32 {
    let mut total = 0_i32;
    for_each_unit!(unit < WIDTH, {
        let (sum, weight) = (sums[unit].max(floor), i16::from_le_bytes(weights[unit]));
        total = total.wrapping_add(i32::from(sum) * i32::from(weight));
    });
    total
}

/// Calls `visit` with each entry that applies to the position.
#[inline(always)]
pub(super) fn for_each_feature(
    discs: Discs,
    playable: [Bitboard; 2],
    mut visit: impl FnMut(usize),
) {
    let [moves, replies] = playable;
    visit(moves.len().min(MOBILITY_ENTRIES - 1));
    visit(MOBILITY_ENTRIES + replies.len().min(MOBILITY_ENTRIES - 1));
    // From memory the numbers come far sooner than from the lanes of a vector.
    let contents = &patterns::contents(discs);
    let contents = core::hint::black_box(contents);
    // A loop of this length stays a loop, with each table's start to load and its bounds to check.
    macro_rules! visit_groups {
        ($($group:literal)*) => {
            const { assert!([$($group),*].len() == GROUPS) };
            $(visit(const { PATTERNS_START + TABLE_STARTS[$group] } + usize::from(contents[$group]));)*
        };
    }
    visit_groups!(
        0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23
        24 25 26 27 28 29 30 31 32 33 34 35 36 37 38 39 40 41 42 43 44 45
    );
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::Board;
    use crate::testing::{after, any_discs, seeded};

    fn score(discs: Discs) -> i32 {
        evaluate(Weights::current(), discs, [discs.playable(None), discs.swapped().playable(None)])
    }

    #[test]
    fn the_start_is_level_and_an_early_x_square_is_bad() {
        assert!(score(Board::default().discs).abs() < 3 * UNIT);
        assert!(score(after("d3c3b3b2").discs) > 3 * UNIT);
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn mirror_images_score_alike(discs in any_discs(), symmetry in 1..8_usize) {
            prop_assert_eq!(score(patterns::mirror_image(discs, symmetry)), score(discs));
        }
    }
}
