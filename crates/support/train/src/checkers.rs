//! Checkers: a network that learns from self-play, with the endgame tables as its only knowledge.

use std::path::Path;

use anyhow::Result;
use checkers::training;
use checkers::{Board, Position, Variant};
use engine_kit::weights::Header;

use crate::labels::Blend;
use crate::learned::Learned;
use crate::network::Seen;
use crate::practice::{self, Args, Pupil, Term};
use crate::tune::Contestant;

/// The endgame tables know the rest.
const TABLE_PIECES: usize = 4;
/// After this many plies, kings that shuffle teach nothing new.
const MOST_IDLE_PLIES: u32 = 24;

pub(crate) struct Checkers;

/// The weights file.
pub(crate) fn train(args: &Args, work: &Path) -> Result<Vec<u8>> {
    practice::train::<_, { training::WIDTH }>(Checkers, args, work)
}

impl Learned for Checkers {
    type Board = Board;

    const NAME: &str = "checkers";
    const HEADER: Header = training::ENGLISH.header();

    fn install(body: &[u8]) {
        training::install(Variant::English, body);
    }
}

impl Pupil for Checkers {
    type Sight = Board;

    const TERMS: &[Term] = &[
        Term { rounds: 5, games: 3000, nodes: 100 },
        Term { rounds: 8, games: 8000, nodes: 200 },
        Term { rounds: 8, games: 25_000, nodes: 400 },
    ];
    const BLEND: Blend = Blend { trace: 0.8, discount: 0.99 };
    const WIN: i32 = 400;
    const MOST_RANDOM_PLIES: usize = 12;

    fn starts() -> Vec<Board> {
        vec![Board::default()]
    }

    fn is_spent(board: &Board) -> bool {
        board.pieces().count() <= TABLE_PIECES || board.quiet_plies() >= MOST_IDLE_PLIES
    }

    fn sight(board: &Board) -> Option<Board> {
        (!board.must_capture()).then_some(*board)
    }
}

impl Contestant for Checkers {
    const RANDOM_PLIES: usize = 6;
    const FAIR_LEAD: i32 = 80;
    const WINNING_LEAD: i32 = 250;
}

impl Seen for Board {
    const INPUTS: usize = training::ENGLISH.inputs;
    const OUTPUTS: usize = training::ENGLISH.outputs;
    const CLEAR_LEAD: f32 = 200.0;
    const BATCH: usize = 1024;

    #[inline(always)]
    fn inputs(&self, is_mover: bool, visit: impl FnMut(usize)) {
        training::for_each(self, if is_mover { self.turn() } else { !self.turn() }, visit);
    }

    #[inline(always)]
    fn output(&self) -> usize {
        training::output(self)
    }
}
