//! An estimate of the final margin: the sum of one learned weight for each feature.

use board_core::Bitboard;
use engine_kit::search::score::UNIT;

use super::patterns::{self, GROUPS, TABLE_STARTS};
use super::weights::{MOBILITY_ENTRIES, PATTERNS_START, STEPS_A_DISC, Weights};
use crate::discs::Discs;

/// Only a finished game may score all 64 discs.
const LIMIT: i32 = 64 * UNIT - 1;

/// The score for the mover, given where it and its opponent can play.
#[inline(always)]
pub(super) fn evaluate(weights: Weights, discs: Discs, playable: [Bitboard; 2]) -> i32 {
    let entries = weights.entries(discs.empty().len());
    let mut steps = 0;
    for_each_feature(discs, playable, |entry| steps += i32::from(entries[entry] as i8));
    (steps * UNIT / STEPS_A_DISC).clamp(-LIMIT, LIMIT)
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
    visit(2 * MOBILITY_ENTRIES + discs.empty().len());
    let contents = patterns::contents(discs);
    for group in 0..GROUPS {
        visit(PATTERNS_START + TABLE_STARTS[group] + usize::from(contents[group]));
    }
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
