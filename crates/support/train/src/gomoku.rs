//! Gomoku: one network and one move order for all variants and sizes, learned from self-play.

use std::path::{Path, PathBuf};

use anyhow::Result;
use fastrand::Rng;
use gomoku::training::{self, Class};
use gomoku::{BLACK, Board, Cell, Position, Rules, Variant, WHITE};

use crate::games;
use crate::labels::Blend;
use crate::network::Seen;
use crate::policy::Policy;
use crate::practice::{self, Args, Pupil, Term};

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

pub(crate) struct Gomoku(Policy);

#[derive(Clone)]
pub(crate) struct Sight {
    /// The mover's points, then the opponent's.
    classes: [Box<[Class]>; 2],
    output: usize,
}

/// The weights file.
pub(crate) fn train(args: &Args, work: &Path) -> Result<Vec<u8>> {
    let pupil = Gomoku(Policy::new(training::POLICY_ENTRIES));
    practice::train::<_, { training::WIDTH }>(pupil, args, work)
}

impl Pupil for Gomoku {
    type Board = Board;
    type Sight = Sight;

    const NAME: &str = "gomoku";
    const TERMS: &[Term] = &[
        Term { rounds: 4, games: 1500, nodes: 200 },
        Term { rounds: 4, games: 4000, nodes: 400 },
        Term { rounds: 4, games: 10_000, nodes: 600 },
    ];
    const BLEND: Blend = Blend { trace: 0.8, discount: 0.985 };
    const WIN: i32 = 800;
    const MOST_RANDOM_PLIES: usize = 9;

    fn starts() -> Vec<Board> {
        let each = MIX.into_iter().flat_map(|(variant, size, share)| {
            Rules::new(variant, size).map(|rules| vec![Board::start(rules); share])
        });
        each.flatten().collect()
    }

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

    fn is_spent(board: &Board) -> bool {
        2 * board.stones(BLACK).len() > MOST_STONES
    }

    fn sight(board: &Board) -> Option<Sight> {
        let classes = training::classes(board)?.map(Box::from);
        Some(Sight { classes, output: training::output(board) })
    }

    fn appendix(&mut self, chunks: &[PathBuf]) -> Result<Vec<u8>> {
        let (Self(policy), mut loss, mut count) = (self, 0.0, 0);
        policy.begin_round();
        for chunk in chunks {
            games::replay(chunk, &Self::starts(), |sample, made| {
                let (cells, entries): (Vec<_>, Vec<_>) =
                    training::choices(&sample.position).into_iter().unzip();
                // In a lost position, the choice means little.
                let has_hope = i32::from(sample.label) > -Self::WIN * 4 / 5;
                if has_hope && let Some(chosen) = cells.iter().position(|&cell| Some(cell) == made)
                {
                    loss += f64::from(policy.learn(&entries, chosen));
                    count += 1;
                }
            })?;
        }
        println!("move order: loss {:.3}", loss / f64::from(count));
        Ok(policy.quantised(training::POLICY_ONE))
    }

    fn install(file: &[u8]) {
        training::install(file);
    }
}

impl Seen for Sight {
    const INPUTS: usize = training::INPUTS;
    const OUTPUTS: usize = training::OUTPUTS;
    const CLEAR_LEAD: f32 = 600.0;
    const BATCH: usize = 512;

    #[inline(always)]
    fn inputs(&self, is_mover: bool, mut visit: impl FnMut(usize)) {
        for (classes, is_own) in self.classes.iter().zip([is_mover, !is_mover]) {
            for &class in classes {
                visit(training::input(is_own, class));
            }
        }
    }

    #[inline(always)]
    fn output(&self) -> usize {
        self.output
    }
}
