//! An estimate of the final margin.

use board_core::Bitboard;
use board_core::internal::search::score::UNIT;

use super::regions::{CORNERS, EDGES, beside_empty_corners};
use super::stability::stable_discs;
use crate::discs::Discs;

/// Only a finished game may score all 64 discs.
const LIMIT: i32 = 64 * UNIT - 1;
const TERMS: usize = 12;
/// The number of empty squares between the stages of `WEIGHTS`.
const STAGE_LENGTH: usize = 16;

/// What each of the [`terms`] is worth with 0, 16, 32, 48 and 64 empty squares.
const WEIGHTS: [[i32; 5]; TERMS] = [
    [20, 40, 40, 30, 20],
    [0, 20, 30, 30, 20],
    [0, -20, -30, -30, -20],
    [100, 500, 1000, 1200, 1200],
    [100, 300, 500, 600, 600],
    [0, -400, -800, -1200, -1200],
    [0, -150, -200, -250, -250],
    [0, 20, 20, 0, 0],
    [50, 70, 80, 80, 80],
    [50, 0, 0, 0, 0],
    [200, 100, 30, 0, 0],
    [0, 0, 0, 0, 0],
];

/// The weights for each number of empty squares, blended between stages.
static BLENDED: [[i32; TERMS]; 65] = {
    let mut table = [[0; TERMS]; 65];
    let mut entry = 0;
    while entry < 65 * TERMS {
        let (empty, term) = (entry / TERMS, entry % TERMS);
        let before = WEIGHTS[term][empty / STAGE_LENGTH];
        let rise = WEIGHTS[term][empty.div_ceil(STAGE_LENGTH)] - before;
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
    score.clamp(-LIMIT, LIMIT)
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
