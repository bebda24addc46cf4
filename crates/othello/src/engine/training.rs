//! What the trainer needs to know about the evaluation. **Nothing here is a promise.**

use super::weights::{self, FILE_BYTES, PATTERNS_START, STAGE_BYTES, STEPS_A_DISC, Weights};
use super::{evaluation, patterns};
use crate::Board;

/// The number of stages, each with weights of its own.
pub const STAGES: usize = weights::STAGES;
/// The number of weights in a stage.
pub const ENTRIES: usize = weights::ENTRIES;
/// Spreads are kept for depths below this.
pub const SPREAD_DEPTHS: usize = weights::SPREAD_DEPTHS;
/// No weight is greater than this many discs, either way.
pub const MAX_WEIGHT: f32 = i8::MAX as f32 / STEPS_A_DISC as f32;

/// The stage of positions with this many empty squares.
pub fn stage(empty_squares: usize) -> usize {
    weights::stage(empty_squares)
}

/// Calls `visit` with each entry whose weight counts towards the position's score.
#[inline(always)]
pub fn for_each_feature(board: &Board, visit: impl FnMut(usize)) {
    let playable = [board.playable(board.turn), board.playable(!board.turn)];
    evaluation::for_each_feature(board.discs, playable, visit);
}

/// For each entry, the first that has to have the same weight.
pub fn mirror_classes() -> impl Iterator<Item = usize> {
    (0..PATTERNS_START).chain(patterns::mirror_classes().map(|entry| PATTERNS_START + entry))
}

/// The bytes of a weights file, from each stage's weights and spreads in discs.
pub fn encode(weights: &[Vec<f32>], spreads: &[Vec<f32>]) -> Vec<u8> {
    let steps = |discs: &f32| (discs * STEPS_A_DISC as f32).round();
    let mut bytes: Vec<_> = spreads.iter().flatten().map(|spread| steps(spread) as u8).collect();
    for stage in weights {
        let end = bytes.len() + STAGE_BYTES;
        bytes.extend(stage.iter().map(|weight| steps(weight) as i8 as u8));
        bytes.resize(end, 0);
    }
    bytes
}

/// Makes later searches in this process use this weights file, if it has the right size.
pub fn install(file: Vec<u8>) -> bool {
    let sized = <Box<[u8; FILE_BYTES]>>::try_from(file);
    sized.map(|file| Weights(Box::leak(file)).make_current()).is_ok()
}
