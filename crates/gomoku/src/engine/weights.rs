//! The learned numbers of the evaluation and of the move order.
//!
//! `weights.bin` holds a network, and then a 16-bit number for each of the policy's entries.
//! To the network a side is two bags of [classes](super::class): those of its own points and those
//! of its opponent's. Where the points lie plays no part, so one network serves every size.

use engine_kit::network::Network;
use engine_kit::replaceable::Replaceable;

use super::class::{BARE, CLASSES, Class};
use crate::{Board, Position, Variant};

/// The number of inputs.
pub const INPUTS: usize = 2 * CLASSES;
/// The size of each side's hidden layer.
pub const WIDTH: usize = 32;
/// The number of output layers.
pub const OUTPUTS: usize = 4;
/// The number of the policy's entries.
pub const POLICY_ENTRIES: usize = 2 * 2 * CLASSES;
/// An entry of this much makes a move e times as likely to be the best.
pub const POLICY_ONE: f32 = 256.0;

const FILE: &[u8] = include_bytes!("weights.bin");
const NETWORK_BYTES: usize = Network::<WIDTH>::file_bytes(INPUTS, OUTPUTS);
/// Makes the policy outweigh most history.
const ORDER_SCALE: i32 = 32;

static CURRENT: Replaceable<&Weights> = Replaceable::new(|| Weights::read(FILE));

#[derive(Debug)]
pub(super) struct Weights {
    pub(super) network: Network<WIDTH>,
    policy: [i16; POLICY_ENTRIES],
}

impl Weights {
    pub(super) fn current() -> &'static Self {
        CURRENT.get()
    }

    fn read(file: &[u8]) -> &'static Self {
        let mut network = Network::read(file, INPUTS, OUTPUTS);
        [true, false].into_iter().for_each(|is_own| network.silence(input(is_own, BARE)));
        let numbers = file.get(NETWORK_BYTES..).unwrap_or_default().as_chunks().0;
        let policy =
            std::array::from_fn(|at| numbers.get(at).copied().map_or(0, i16::from_le_bytes));
        Box::leak(Box::new(Self { network, policy }))
    }

    /// The order score of a move with these [`policy_entries`].
    #[inline(always)]
    pub(super) fn order(&self, [own, other]: [usize; 2]) -> i32 {
        ORDER_SCALE * (i32::from(self.policy[own]) + i32::from(self.policy[other]))
    }
}

/// Makes later searches in this process use this weights file. An empty one knows nothing.
pub fn install(file: &[u8]) {
    CURRENT.set(Weights::read(file));
}

/// The input for a point of the viewer's own, or of the opponent's.
#[inline(always)]
pub fn input(is_own: bool, class: Class) -> usize {
    2 * usize::from(class) + usize::from(!is_own)
}

/// The output layer: one for each variant, and in renju for each mover. Caro borrows those of the
/// variants that treat an overline alike.
#[inline(always)]
pub fn output(board: &Board) -> usize {
    match board.rules().variant {
        Variant::Freestyle | Variant::Caro => 0,
        Variant::Standard | Variant::CaroExact => 1,
        Variant::Renju => 2 + board.turn().index(),
    }
}

/// A move's two entries, from its point's class for the mover and for the opponent.
#[inline(always)]
pub(super) fn policy_entries(is_threatened: bool, [own, other]: [Class; 2]) -> [usize; 2] {
    let start = 2 * CLASSES * usize::from(is_threatened);
    [start + usize::from(own), start + CLASSES + usize::from(other)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_is_whole_and_within_two_megabytes() {
        assert_eq!(FILE.len(), NETWORK_BYTES + 2 * POLICY_ENTRIES);
        assert!(FILE.len() <= 2_000_000);
    }
}
