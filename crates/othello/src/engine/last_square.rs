//! How many discs a move to the last empty square flips, from one look-up for each line.

use board_core::{Bitboard, Square};

use crate::discs::RAYS;

/// For a place in a full line of eight and one side's discs there, the discs that it would flip.
static FLIPS: [[u8; 256]; 8] = {
    let (mut table, mut entry) = ([[0; 256]; 8], 0);
    while entry < 8 * 256 {
        let (place, own) = (entry / 256, entry as u32 % 256);
        let (above, below) = (own >> (place + 1), (own << (8 - place)) as u8);
        let rising = if above == 0 { 0 } else { above.trailing_zeros() };
        let falling = if below == 0 { 0 } else { below.leading_zeros() };
        table[place][own as usize] = (rising + falling) as u8;
        entry += 1;
    }
    table
};

/// Every square but `square` has a disc, and `own` are the mover's.
#[inline(always)]
pub(super) fn count_flips(own: Bitboard, square: Square) -> i32 {
    const COLUMN: u64 = Bitboard::column(0).bits();
    const ROWS_TO_BITS: u64 = 0x0102_0408_1020_4080;
    let (own, rays) = (own.bits(), &RAYS[square.index()]);
    let (column, row) = (usize::from(square.column()), usize::from(square.row()));
    let top_byte = |bits: u64| (bits >> 56) as usize;
    // A diagonal has one square in each column, so its rows can be added up.
    let diagonal = |axis: usize| {
        top_byte((own & (rays.rising[axis] | rays.falling[axis])).wrapping_mul(COLUMN))
    };
    let flips = &FLIPS[column];
    i32::from(
        flips[usize::from((own >> (8 * row)) as u8)]
            + flips[diagonal(2)]
            + flips[diagonal(3)]
            + FLIPS[row][top_byte((own >> column & COLUMN).wrapping_mul(ROWS_TO_BITS))],
    )
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::discs::Discs;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn the_count_is_that_of_the_rules(colours: u64) {
            for square in Square::ALL {
                let taken = !Bitboard::of(square);
                let own = taken & Bitboard::from_bits(colours);
                let flips = Discs { own, other: taken ^ own }.flips(square, None);
                prop_assert_eq!(count_flips(own, square), flips.len() as i32);
            }
        }
    }
}
