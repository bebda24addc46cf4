//! What the trainer needs to know about the evaluation. **Nothing here is a promise.**

use board_core::internal::cpu::Avx2;
use engine_kit::search::score::UNIT;

use super::evaluation::{self, OUTPUT_SHIFT, SUM_ONE};
use super::patterns;
pub use super::weights::{HEADER, PHASES, SPREAD_DEPTHS, STAGES, WIDTH, install, stage};
use super::weights::{PATTERNS_START, ROWS, SPREAD_STEPS};
use crate::Board;

/// Calls `visit` with each entry whose row counts towards the position's sums.
#[inline(always)]
pub fn for_each_feature(board: &Board, visit: impl FnMut(usize)) {
    let playable = [board.discs, board.discs.swapped()].map(|side| side.playable(Avx2::detect()));
    evaluation::for_each_feature(board.discs, playable, visit);
}

/// For each entry, the first that has to have the same row.
pub fn mirror_classes() -> impl Iterator<Item = usize> {
    (0..PATTERNS_START).chain(patterns::mirror_classes().map(|entry| PATTERNS_START + entry))
}

/// The body of a weights file. Weights and spreads are in discs.
pub fn encode(
    rows: &[[f32; WIDTH]],
    phases: &[[[f32; WIDTH]; 3]],
    spreads: &[Vec<f32>],
) -> Vec<u8> {
    let steps = |number: &f32, one: i32| (number * one as f32).round();
    let mut body =
        Vec::from_iter(rows.as_flattened().iter().map(|it| steps(it, SUM_ONE) as i8 as u8));
    body.resize(ROWS * WIDTH, 0);
    let output_one = (UNIT << OUTPUT_SHIFT) / SUM_ONE;
    for (row, one) in phases.iter().flat_map(|it| it.iter().zip([SUM_ONE, output_one, output_one]))
    {
        body.extend(row.iter().flat_map(|it| (steps(it, one) as i16).to_le_bytes()));
    }
    body.extend(spreads.iter().flatten().map(|it| steps(it, SPREAD_STEPS) as u8));
    body
}
