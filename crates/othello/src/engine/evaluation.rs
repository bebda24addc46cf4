//! An estimate of the final margin.

use board_core::Bitboard;
use board_core::internal::search::score::UNIT;

use super::regions::{CORNERS, EDGES, beside_empty_corners};
use super::stability::stable_discs;
use crate::discs::Discs;

/// Only a finished game may score all 64 discs.
const LIMIT: i32 = 64 * UNIT - 1;
/// Estimates grow more slowly past this, so that a large lead can still be told from a larger.
const KNEE: i32 = 48 * UNIT;
const STAGES: usize = 4;
const TERMS: usize = 12;
/// The number of empty squares between the stages of `WEIGHTS`.
const STAGE_LENGTH: usize = 16;

/// What each of the [`terms`] is worth with 0, 16, 32 and 48 or more empty squares: a least-squares
/// fit to the final margins of the engine's games against itself, rounded.
const WEIGHTS: [[i32; STAGES]; TERMS] = [
    [32, 36, 28, 28],         // mobility
    [-150, -30, 40, 10],      // potential mobility: empty squares beside opposing discs
    [-75, -95, -100, -120],   // discs beside an empty square
    [40, 510, 1280, 1900],    // corners
    [300, 560, 500, 400],     // corners within reach
    [190, -160, -800, -2000], // X-squares beside an empty corner
    [0, -35, -60, -550],      // C-squares beside an empty corner
    [-30, 0, 45, 140],        // discs on an edge
    [100, 100, 120, 200],     // stable discs
    [15, 0, 0, 0],            // discs
    [240, 150, 70, 50],       // parity: having the last move
    [-45, -160, -190, -150],  // being to move
];

/// The weights for each number of empty squares, blended between stages.
static BLENDED: [[i32; TERMS]; 65] = {
    let mut table = [[0; TERMS]; 65];
    let mut entry = 0;
    while entry < 65 * TERMS {
        let (empty, term) = (entry / TERMS, entry % TERMS);
        let stage = if empty < STAGES * STAGE_LENGTH { empty / STAGE_LENGTH } else { STAGES - 1 };
        let before = WEIGHTS[term][stage];
        let rise = if stage + 1 < STAGES { WEIGHTS[term][stage + 1] - before } else { 0 };
        table[empty][term] = before + rise * (empty % STAGE_LENGTH) as i32 / STAGE_LENGTH as i32;
        entry += 1;
    }
    table
};

/// Sixteen times the square root of a number of moves: the first few matter most.
static MOBILITY: [u8; 65] = {
    let mut table = [0; 65];
    let mut moves = 0;
    while moves < table.len() {
        table[moves] = (moves * 256).isqrt() as u8;
        moves += 1;
    }
    table
};

/// The score for the mover, given where it and its opponent can play.
#[inline(always)]
pub(super) fn evaluate(discs: Discs, playable: [Bitboard; 2]) -> i32 {
    let weights = &BLENDED[discs.empty().len()];
    let mut score = 0;
    for (term, weight) in terms(discs, playable).into_iter().zip(weights) {
        score += term * weight;
    }
    let linear = score.clamp(-KNEE, KNEE);
    (linear + (score - linear) / 4).clamp(-LIMIT, LIMIT)
}

/// The mover's lead in each thing that counts.
#[inline(always)]
fn terms(discs: Discs, [moves, replies]: [Bitboard; 2]) -> [i32; TERMS] {
    let empty = discs.empty();
    let lead = |own: Bitboard, other: Bitboard| own.len() as i32 - other.len() as i32;
    let lead_on = |region: Bitboard| lead(discs.own & region, discs.other & region);
    let risky = beside_empty_corners(discs);
    [
        i32::from(MOBILITY[moves.len()]) - i32::from(MOBILITY[replies.len()]),
        lead(discs.other.neighbours() & empty, discs.own.neighbours() & empty),
        lead_on(empty.neighbours()),
        lead_on(CORNERS),
        lead(moves & CORNERS, replies & CORNERS),
        lead_on(risky & !EDGES),
        lead_on(risky & EDGES),
        lead_on(EDGES),
        lead_on(stable_discs(discs)),
        lead_on(Bitboard::FULL),
        if empty.len() % 2 == 1 { 1 } else { -1 },
        1,
    ]
}

#[cfg(test)]
mod tests {
    use board_core::Square::{self, *};

    use super::*;
    use crate::testing::after;

    /// The score of an opening with one more disc for the mover.
    fn score_with(square: Square) -> i32 {
        let mut discs = after("f5d6c3d3c4f4c5b3c2e6").discs;
        discs.own |= square.into();
        evaluate(discs, [discs.playable(None), discs.swapped().playable(None)])
    }

    #[test]
    fn a_corner_beats_an_edge_and_the_squares_beside_it_are_worst() {
        assert!([H8, H4, H7, G7].map(score_with).is_sorted_by(|better, worse| better > worse));
    }
}
