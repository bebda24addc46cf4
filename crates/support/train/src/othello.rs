//! Othello: a row for each pattern, weighed by the number of empty squares.

use engine_kit::weights::Header;
use othello::Board;
use othello::training;

use crate::learned::Learned;
use crate::subject::{Phase, Round, Row, Subject};
use crate::tune::Contestant;

pub(crate) struct Othello;

impl Learned for Othello {
    type Board = Board;

    const NAME: &str = "othello";
    const HEADER: Header = training::HEADER;

    fn install(body: &[u8]) {
        training::install(body);
    }
}

impl Subject for Othello {
    const ROUNDS: &[Round] = &[
        Round { games: 130_000, depth: 0, solved_phase: 10, passes: 1 },
        Round { games: 100_000, depth: 2, solved_phase: 11, passes: 2 },
        Round { games: 200_000, depth: 3, solved_phase: 12, passes: 1 },
        Round { games: 300_000, depth: 4, solved_phase: 13, passes: 3 },
    ];
    const HELD_OUT: Round = Round { games: 1000, depth: 0, solved_phase: 18, passes: 0 };
    const PHASES: usize = training::PHASES;
    const STAGES: usize = training::STAGES;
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

    fn encode(entries: &[Row], phases: &[Phase], spreads: &[Vec<f32>]) -> Vec<u8> {
        training::encode(entries, phases, spreads)
    }
}

impl Contestant for Othello {
    const RANDOM_PLIES: usize = 8;
    const FAIR_LEAD: i32 = 300;
    const WINNING_LEAD: i32 = 1000;
}
