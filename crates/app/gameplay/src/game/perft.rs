//! Move counts, split by first move and over threads.

use board_core::{Position, perft};
use rayon::prelude::*;

/// Shallower trees are not worth a job of their own.
const SPLIT_MIN_DEPTH: u32 = 3;
/// Enough levels of jobs to keep every thread busy to the end.
const SPLIT_LEVELS: u32 = 3;

pub(super) fn by_move<P: Position>(position: &P, depth: u32, parallel: bool) -> Vec<(String, u64)> {
    let levels = if parallel { SPLIT_LEVELS } else { 0 };
    let counts = after_each_move(position, depth.saturating_sub(1), levels);
    position.legal_moves().map(|mv| position.move_text(mv)).zip(counts).collect()
}

fn after_each_move<P: Position>(position: &P, depth: u32, levels: u32) -> Vec<u64> {
    let count = |mv| {
        let mut next = *position;
        next.play_unchecked(mv);
        match levels > 1 && depth >= SPLIT_MIN_DEPTH {
            true => after_each_move(&next, depth - 1, levels - 1).into_iter().sum(),
            false => perft(&next, depth),
        }
    };
    match levels {
        0 => position.legal_moves().map(count).collect(),
        _ => Vec::from_iter(position.legal_moves()).into_par_iter().map(count).collect(),
    }
}
