//! Othello: pattern tables by the number of empty squares.

use othello::Board;
use othello::training;

use crate::subject::{Round, Subject};

pub(crate) struct Othello;

impl Subject for Othello {
    type Board = Board;

    const ROUNDS: &[Round] = &[
        Round { games: 130_000, depth: 0, solved_phase: 11 },
        Round { games: 100_000, depth: 3, solved_phase: 12 },
        Round { games: 150_000, depth: 4, solved_phase: 13 },
    ];
    const HELD_OUT: Round = Round { games: 1000, depth: 0, solved_phase: 18 };
    const PHASES: usize = 61;
    const STAGES: usize = training::STAGES;
    const ENTRIES: usize = training::ENTRIES;
    const MAX_WEIGHT: f32 = training::MAX_WEIGHT;
    const SPREAD_DEPTHS: usize = training::SPREAD_DEPTHS;
    const LONGEST_OPENING: usize = 44;

    fn phase(board: &Board) -> usize {
        board.empty_squares().len()
    }

    fn stage(phase: usize) -> usize {
        training::stage(phase)
    }

    #[inline(always)]
    fn features(board: &Board, visit: impl FnMut(usize)) {
        training::for_each_feature(board, visit);
    }

    fn ties() -> Vec<u32> {
        training::mirror_classes().map(|entry| entry as u32).collect()
    }

    fn encode(weights: &[Vec<f32>], spreads: &[Vec<f32>]) -> Vec<u8> {
        training::encode(weights, spreads)
    }

    fn install(file: Vec<u8>) -> bool {
        training::install(file)
    }
}
