//! The names of the openings, and one key for a position's mirror images.

use std::sync::LazyLock;

use engine_kit::hash::mix_pair;
use engine_kit::openings::{Names, Openings};

use crate::{Board, Rules};

static NAMES: LazyLock<Names> =
    LazyLock::new(|| Names::read(Board::default(), include_str!("openings.txt")));

#[doc(hidden)]
impl Openings for Board {
    fn names(_: Rules) -> Option<&'static Names> {
        Some(&NAMES)
    }

    fn opening_key(&self) -> u64 {
        let [own, other] = [self.discs.own, self.discs.other].map(|discs| images(discs.bits()));
        let (own, other) = own.into_iter().zip(other).fold((u64::MAX, u64::MAX), Ord::min);
        mix_pair(own, other) ^ self.turn.index() as u64
    }
}

fn images(bits: u64) -> [u64; 8] {
    let [a, b, c, d] = [bits, bits.swap_bytes(), transposed(bits), transposed(bits).swap_bytes()];
    [a, b, c, d, a.reverse_bits(), b.reverse_bits(), c.reverse_bits(), d.reverse_bits()]
}

/// Swaps the corners off the diagonal in each block of 2, of 4 and of 8 squares a side.
fn transposed(mut bits: u64) -> u64 {
    for (distance, corner) in
        [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0x0000_0000_f0f0_f0f0)]
    {
        let differing = (bits ^ (bits >> distance)) & corner;
        bits ^= differing | (differing << distance);
    }
    bits
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_line_is_legal_and_names_a_position_of_its_own() {
        assert_eq!(super::NAMES.count(), 66);
    }
}
