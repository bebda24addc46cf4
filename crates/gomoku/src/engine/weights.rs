//! The learned numbers of the evaluation and of the move order.
//!
//! `weights.bin` holds a network, and then a 16-bit number for each of the policy's entries.

use engine_kit::network::Network;
use engine_kit::replaceable::Replaceable;
use engine_kit::weights::Header;

use super::class::BARE;
use super::inputs::{INPUTS, OUTPUTS, POLICY_ENTRIES, POLICY_TERMS, SHARED_INPUTS, WIDTH};

/// An entry of this much makes a move e times as likely to be the best.
pub const POLICY_ONE: f32 = 256.0;

/// What the weights file begins with.
pub const HEADER: Header = Network::<WIDTH>::header(2, INPUTS, OUTPUTS, POLICY_ENTRIES);

const NETWORK_BYTES: usize = Network::<WIDTH>::body_bytes(INPUTS, OUTPUTS);
/// Makes the policy outweigh most history.
const ORDER_SCALE: i32 = 32;

static CURRENT: Replaceable<&Weights> =
    Replaceable::new(|| Weights::read(engine_kit::shipped_weights!(HEADER, "weights.bin")));

#[derive(Debug)]
pub(super) struct Weights {
    pub(super) network: Network<WIDTH>,
    policy: [i16; POLICY_ENTRIES],
}

impl Weights {
    pub(super) fn current() -> &'static Self {
        CURRENT.get()
    }

    fn read(body: &[u8]) -> &'static Self {
        let mut network = Network::read(body, INPUTS, OUTPUTS);
        let is_bare = |input: &usize| input % SHARED_INPUTS / 2 == usize::from(BARE);
        (0..INPUTS).filter(is_bare).for_each(|input| network.silence(input));
        let numbers = body.get(NETWORK_BYTES..).unwrap_or_default().as_chunks().0;
        let policy =
            std::array::from_fn(|at| numbers.get(at).copied().map_or(0, i16::from_le_bytes));
        Box::leak(Box::new(Self { network, policy }))
    }

    /// The order score of a move with these entries.
    #[inline(always)]
    pub(super) fn order(&self, [a, b, c, d]: [usize; POLICY_TERMS]) -> i32 {
        let of = |entry: usize| i32::from(self.policy[entry]);
        ORDER_SCALE * (of(a) + of(b) + of(c) + of(d))
    }
}

/// Makes later searches in this process use this body of a weights file. An empty one knows nothing.
pub fn install(body: &[u8]) {
    CURRENT.set(Weights::read(body));
}
