//! Gomoku: one network and one move order for all variants and sizes, learned from self-play.

use std::path::{Path, PathBuf};

use anyhow::Result;
use engine_kit::weights::Header;
use fastrand::Rng;
use gomoku::{BLACK, Board, Cell, PASS, Position, Rules, Variant, WHITE, training};

use crate::games;
use crate::labels::Blend;
use crate::learned::Learned;
use crate::network::Seen;
use crate::policy::Policy;
use crate::practice::{self, Args, Pupil, Term};
use crate::tune::Contestant;

/// The variants and sizes, each with its share of the games.
const MIX: [(Variant, u8, usize); 4] = [
    (Variant::Freestyle, 15, 5),
    (Variant::Freestyle, 20, 1),
    (Variant::Standard, 15, 1),
    (Variant::Renju, 15, 3),
];
/// A random move lies within this many steps of a stone.
const SPREAD: u8 = 2;
/// A game with more stones is nearly always a slow draw.
const MOST_STONES: usize = 110;
/// The move order has few entries, and learns from no more of a round's chunks than this.
const POLICY_CHUNKS: usize = 24;

pub(crate) struct Gomoku(Policy);

pub(crate) struct Sight {
    /// The mover's.
    inputs: Box<[u16]>,
    output: usize,
}

/// The weights file.
pub(crate) fn train(args: &Args, work: &Path) -> Result<Vec<u8>> {
    let pupil = Gomoku(Policy::new(training::POLICY_ENTRIES));
    practice::train::<_, { training::WIDTH }>(pupil, args, work)
}

impl Learned for Gomoku {
    type Board = Board;

    const NAME: &str = "gomoku";
    const HEADER: Header = training::HEADER;

    fn random_move(board: &Board, rng: &mut Rng) -> Option<Cell> {
        let anchor = rng.choice(board.stones(BLACK).union(&board.stones(WHITE)));
        let is_near = |cell: &Cell| {
            anchor.is_none_or(|stone| {
                stone.column().abs_diff(cell.column()).max(stone.row().abs_diff(cell.row()))
                    <= SPREAD
            })
        };
        rng.choice(Vec::from_iter(board.legal_moves().filter(is_near)))
    }

    fn install(body: &[u8]) {
        training::install(body);
    }
}

impl Pupil for Gomoku {
    type Sight = Sight;

    const TERMS: &[Term] = &[
        Term { rounds: 4, games: 1500, nodes: 120 },
        Term { rounds: 3, games: 4000, nodes: 300 },
        Term { rounds: 6, games: 12_000, nodes: 600 },
    ];
    const PASSES: usize = 3;
    const REMEMBERED_ROUNDS: usize = 6;
    const HASTE: u64 = 6;
    const BLEND: Blend = Blend { trace: 0.7, discount: 0.985 };
    const WIN: i32 = 800;
    const MOST_RANDOM_PLIES: usize = 9;

    fn starts() -> Vec<Board> {
        let each = MIX.into_iter().flat_map(|(variant, size, share)| {
            Rules::new(variant, size).map(|rules| vec![Board::start(rules); share])
        });
        each.flatten().collect()
    }

    fn is_spent(board: &Board) -> bool {
        2 * board.stones(BLACK).len() > MOST_STONES
    }

    fn sight(board: &Board) -> Option<Sight> {
        Some(Sight { inputs: training::inputs(board)?.into(), output: training::output(board) })
    }

    fn appendix(&mut self, chunks: &[PathBuf]) -> Result<Vec<u8>> {
        let (Self(policy), mut loss, mut count) = (self, 0.0, 0);
        policy.begin_round();
        for chunk in chunks.iter().take(POLICY_CHUNKS) {
            let (mut last_moves, mut expected) = ([PASS; 2], None);
            games::replay(chunk, &Self::starts(), |sample, made| {
                if expected != Some(sample.position) {
                    last_moves = [PASS; 2];
                }
                let (cells, entries): (Vec<_>, Vec<_>) =
                    training::choices(&sample.position, last_moves).into_iter().unzip();
                // In a lost position, the choice means little.
                let has_hope = i32::from(sample.label) > -Self::WIN * 4 / 5;
                if has_hope && let Some(chosen) = cells.iter().position(|&cell| Some(cell) == made)
                {
                    loss += f64::from(policy.learn(&entries, chosen));
                    count += 1;
                }
                let (mut next, made) = (sample.position, made.unwrap_or(PASS));
                next.play_unchecked(made);
                (last_moves, expected) = ([made, last_moves[0]], Some(next));
            })?;
        }
        println!("move order: loss {:.3}", loss / f64::from(count));
        Ok(policy.quantised(training::POLICY_ONE))
    }
}

impl Contestant for Gomoku {
    const RANDOM_PLIES: usize = 4;
    const FAIR_LEAD: i32 = 150;
    const WINNING_LEAD: i32 = 700;
}

impl Seen for Sight {
    const INPUTS: usize = training::INPUTS;
    const SHARED_INPUTS: usize = training::SHARED_INPUTS;
    const OUTPUTS: usize = training::OUTPUTS;
    const CLEAR_LEAD: f32 = 600.0;
    const DECAY: f32 = 0.2;
    const BATCH: usize = 512;

    #[inline(always)]
    fn inputs(&self, is_mover: bool, mut visit: impl FnMut(usize)) {
        for &input in &self.inputs {
            visit(usize::from(input) ^ usize::from(!is_mover));
        }
    }

    #[inline(always)]
    fn output(&self) -> usize {
        self.output
    }
}
