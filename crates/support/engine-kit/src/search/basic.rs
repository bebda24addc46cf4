//! The search state of a game that offers only [`Evaluate`].

use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

use super::score::{self, MAX_ESTIMATE};
use super::{
    Bounds, MAX_PLY, NoEndgame, SearchState, Searchable, Stage, Tuning, one_exchange_ahead,
};
use crate::hash::mix;
use board_core::Evaluate;
use board_core::internal::cpu::Cpu;

#[diagnostic::do_not_recommend]
impl<P: Evaluate> Searchable for P {
    type State<C: Cpu> = BasicState<P>;
    type Endgame<C: Cpu> = NoEndgame;

    const TUNING: Tuning = Tuning::CAUTIOUS;
    const HISTORY_SLOTS: usize = 4096;

    fn greedy_value(&self, mv: P::Move) -> i32 {
        one_exchange_ahead(self, mv, estimate)
    }
}

fn estimate(position: &impl Evaluate) -> i32 {
    position.evaluate().clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
}

/// A stack of copied positions, in which the noisy moves are the tactical ones.
#[derive(Debug)]
pub struct BasicState<P> {
    current: P,
    earlier: Vec<P>,
}

impl<P: Evaluate, C: Cpu> SearchState<P, C> for BasicState<P> {
    fn new(root: &P, _: C) -> Self {
        Self { current: *root, earlier: Vec::with_capacity(MAX_PLY) }
    }

    fn position(&self) -> &P {
        &self.current
    }

    fn push(&mut self, mv: P::Move) {
        self.earlier.push(self.current);
        self.current.play_unchecked(mv);
    }

    fn pop(&mut self) {
        if let Some(earlier) = self.earlier.pop() {
            self.current = earlier;
        }
    }

    fn evaluate(&mut self) -> i32 {
        estimate(&self.current)
    }

    fn generate(&mut self, stage: Stage, mut add: impl FnMut(P::Move, i32)) {
        let belongs = |&mv: &P::Move| self.current.is_noisy(mv) != (stage == Stage::Quiet);
        self.current.legal_moves().filter(belongs).for_each(|mv| add(mv, 0));
    }

    fn is_tactical(&self, mv: P::Move) -> bool {
        self.current.is_noisy(mv)
    }

    fn tag(&self, mv: P::Move) -> u16 {
        hashed_tag(mv)
    }

    fn untag(&mut self, tag: u16) -> Option<P::Move> {
        self.current.legal_moves().find(|&mv| hashed_tag(mv) == tag)
    }

    fn history_slot(&self, mv: P::Move) -> usize {
        usize::from(hashed_tag(mv)) % P::HISTORY_SLOTS
    }

    /// Mixed again, so that a user's plain encoding of the board spreads over the table.
    fn key(&self) -> u64 {
        mix(self.current.key())
    }

    fn probe(&mut self) -> Bounds {
        match self.current.outcome() {
            Some(_) => Bounds::exact(score::of_outcome(&self.current)),
            None => Bounds::UNKNOWN,
        }
    }
}

/// Two moves may share a tag, which costs only some move ordering.
fn hashed_tag(mv: impl Hash) -> u16 {
    let mut hasher = MixHasher(0);
    mv.hash(&mut hasher);
    (hasher.finish() as u16).max(1)
}

struct MixHasher(u64);

impl Hasher for MixHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash.rotate_left(8) ^ u64::from(byte));
        self.0 = mix(self.0);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
