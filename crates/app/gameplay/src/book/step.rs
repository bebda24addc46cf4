//! A move of any game, as a book knows it.

use board_core::Player;
use board_core::record::{Ply, Record};
use engine_kit::hash::mix_pair;

use crate::Playable;

/// A move, by the positions before and after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The same for all its mirror images.
    pub(super) key: u64,
    /// Tells those apart.
    pub(super) orientation: u16,
    pub(super) polyglot: u16,
    pub(super) mover: Player,
    /// The number of moves before it in its record.
    pub(super) ply: usize,
}

impl Step {
    pub(crate) fn new<P: Playable>(before: &P, mv: P::Move, ply: usize) -> Self {
        let mut after = *before;
        after.play_unchecked(mv);
        Self {
            key: mix_pair(before.opening_key(), after.opening_key()),
            orientation: after.key() as u16,
            polyglot: P::polyglot_move(mv),
            mover: before.turn(),
            ply,
        }
    }
}

/// The moves of a record's first `depth` plies, up to any null move or foul.
pub(crate) fn of_record<P: Playable>(
    record: &Record<P>,
    depth: usize,
    with_variations: bool,
) -> Vec<Step> {
    let (mut steps, mut open) = (Vec::new(), vec![(record.root(), *record.start(), 0)]);
    while let Some((node, position, ply)) = open.pop() {
        for child in node.children().filter(|it| with_variations || it.is_main_line()) {
            if let Some(Ply::Move(mv)) = child.ply().filter(|_| ply < depth) {
                steps.push(Step::new(&position, mv, ply));
                let mut after = position;
                after.play_unchecked(mv);
                open.push((child, after, ply + 1));
            }
        }
    }
    steps
}
