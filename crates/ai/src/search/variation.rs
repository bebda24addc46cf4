//! The best line found from each ply.

use engine_kit::search::MAX_PLY;

pub(super) struct Variations<M> {
    /// Each line is kept last move first, so that a parent copies its child's and pushes.
    reversed: Vec<Vec<M>>,
}

impl<M: Copy> Variations<M> {
    pub(super) fn new() -> Self {
        Self { reversed: (0..=MAX_PLY).map(|ply| Vec::with_capacity(MAX_PLY - ply)).collect() }
    }

    #[inline(always)]
    pub(super) fn clear(&mut self, ply: usize) {
        self.reversed[ply].clear();
    }

    /// Makes the line at `ply` this move, followed by the line at the next ply.
    pub(super) fn extend(&mut self, ply: usize, mv: M) {
        if let [line, continuation, ..] = &mut self.reversed[ply..] {
            line.clear();
            line.extend_from_slice(continuation);
            line.push(mv);
        }
    }

    pub(super) fn line(&self, ply: usize) -> impl Iterator<Item = M> {
        self.reversed[ply].iter().rev().copied()
    }
}
