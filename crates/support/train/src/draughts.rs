//! Draughts with flying kings: a network for each size of board, which learns from self-play.

use std::path::Path;

use anyhow::Result;
use checkers::{Board, Piece, Position, Rules, Variant, training};
use engine_kit::weights::Header;

use crate::labels::Blend;
use crate::learned::Learned;
use crate::network::Seen;
use crate::practice::{self, Args, Pupil, Term};

/// After this many plies, kings that shuffle teach nothing new.
const MOST_IDLE_PLIES: u32 = 12;

/// International draughts, or else Russian and Brazilian together.
pub(crate) struct Draughts<const IS_LARGE: bool>;

#[derive(Clone, Copy)]
pub(crate) struct Sight(Board);

impl<const IS_LARGE: bool> Draughts<IS_LARGE> {
    const VARIANTS: &[Variant] = match IS_LARGE {
        true => &[Variant::International],
        false => &[Variant::Russian, Variant::Brazilian],
    };

    /// The weights file.
    pub(crate) fn train(args: &Args, work: &Path) -> Result<Vec<u8>> {
        practice::train::<_, { training::WIDTH }>(Self, args, work)
    }
}

impl<const IS_LARGE: bool> Learned for Draughts<IS_LARGE> {
    type Board = Board;

    const NAME: &str = if IS_LARGE { "international" } else { "russian" };
    const HEADER: Header = training::FLYING.header();

    fn install(body: &[u8]) {
        training::install(Self::VARIANTS[0], body);
    }
}

impl<const IS_LARGE: bool> Pupil for Draughts<IS_LARGE> {
    type Sight = Sight;

    const TERMS: &[Term] = match IS_LARGE {
        true => &[
            Term { rounds: 2, games: 2000, nodes: 30 },
            Term { rounds: 4, games: 5000, nodes: 80 },
            Term { rounds: 6, games: 12_000, nodes: 160 },
            Term { rounds: 4, games: 20_000, nodes: 250 },
        ],
        false => &[
            Term { rounds: 2, games: 2000, nodes: 30 },
            Term { rounds: 4, games: 5000, nodes: 80 },
            Term { rounds: 5, games: 10_000, nodes: 160 },
        ],
    };
    const BLEND: Blend = Blend { trace: 0.8, discount: 0.995 };
    const WIN: i32 = 400;
    const MOST_RANDOM_PLIES: usize = if IS_LARGE { 12 } else { 8 };

    fn starts() -> Vec<Board> {
        Vec::from_iter(Self::VARIANTS.iter().map(|&variant| Board::start(Rules::new(variant))))
    }

    fn first_guess(board: &Board) -> Option<i32> {
        let worth = |side| {
            100 * board.piece_count(Piece::man(side)) + 250 * board.piece_count(Piece::king(side))
        };
        let lead = worth(board.turn()) as i32 - worth(!board.turn()) as i32;
        Some(lead.clamp(-Self::WIN, Self::WIN))
    }

    fn is_spent(board: &Board) -> bool {
        board.quiet_plies() >= MOST_IDLE_PLIES
    }

    fn sight(board: &Board) -> Option<Sight> {
        (!board.must_capture()).then_some(Sight(*board))
    }
}

impl Seen for Sight {
    const INPUTS: usize = training::FLYING.inputs;
    const OUTPUTS: usize = training::FLYING.outputs;
    const CLEAR_LEAD: f32 = Board::CLEAR_LEAD;
    const BATCH: usize = Board::BATCH;

    #[inline(always)]
    fn inputs(&self, is_mover: bool, visit: impl FnMut(usize)) {
        self.0.inputs(is_mover, visit);
    }

    #[inline(always)]
    fn output(&self) -> usize {
        self.0.output()
    }
}
