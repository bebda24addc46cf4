//! What the exact solver must know about Othello.

use board_core::internal::cpu::Cpu;
use engine_kit::search::Endgame;
use engine_kit::search::score::UNIT;

use super::evaluation::evaluate;
use super::finish::{self, FINISHING_SQUARES};
use super::regions::{CORNERS, beside_empty_corners, preferring};
use super::state::tag;
use super::weights::Weights;
use crate::{Board, Move};

/// The nodes that a solution takes with 20 empty squares, and their growth with each one more.
const TYPICAL_NODES: f64 = 2.5e6;
const GROWTH: f64 = 2.3;
/// The same at the most selective level.
const SELECTIVE_NODES: f64 = 6e4;
const SELECTIVE_GROWTH: f64 = 1.5;

#[derive(Clone, Copy, Debug)]
pub struct Solving<C> {
    cpu: C,
    weights: Weights,
}

impl<C: Cpu> Endgame<Board, C> for Solving<C> {
    const MAX_MARGIN: i32 = 64;
    const MARGIN_STEP: i32 = 2;
    const FINAL_SPREAD: i32 = 11 * UNIT / 2;
    const FINISHING_MOVES: u32 = FINISHING_SQUARES;

    fn new(cpu: C) -> Option<Self> {
        Some(Self { cpu, weights: Weights::current() })
    }

    #[inline(always)]
    fn moves_left(self, board: &Board) -> u32 {
        board.discs.empty().len() as u32
    }

    fn effort(self, board: &Board) -> u64 {
        (TYPICAL_NODES * GROWTH.powi(self.moves_left(board) as i32 - 20)) as u64
    }

    fn selective_effort(self, board: &Board) -> u64 {
        (SELECTIVE_NODES * SELECTIVE_GROWTH.powi(self.moves_left(board) as i32 - 20)) as u64
    }

    #[inline(always)]
    fn children(self, board: &Board, mut add: impl FnMut(Move, u16, Board)) {
        let (discs, vectors) = (board.discs, self.cpu.avx2());
        let (mut left, safe) = (discs.playable(vectors), !beside_empty_corners(discs));
        if left.is_empty() && !discs.swapped().playable(vectors).is_empty() {
            add(Move::Pass, tag(Move::Pass), board.after(Move::Pass, vectors));
        }
        while let Some(square) = preferring(safe, preferring(CORNERS, left)).first() {
            let mv = Move::Place(square);
            add(mv, tag(mv), board.after(mv, vectors));
            left ^= square.into();
        }
    }

    #[inline(always)]
    fn cost(self, board: &Board, mv: Move, child: &Board) -> i32 {
        let Move::Place(square) = mv else { return 0 };
        let replies = child.discs.playable(self.cpu.avx2());
        let odd = finish::odd_quadrants(board.discs.empty());
        finish::cost(square, child.discs, replies, odd) * UNIT / finish::COST_OF_A_REPLY
    }

    #[inline(always)]
    fn estimate(self, board: &Board) -> i32 {
        let (discs, vectors) = (board.discs, self.cpu.avx2());
        let (moves, replies) = (discs.playable(vectors), discs.swapped().playable(vectors));
        let (sign, discs, playable) = match (moves.is_empty(), replies.is_empty()) {
            (false, _) => (1, discs, [moves, replies]),
            (true, false) => (-1, discs.swapped(), [replies, moves]),
            (true, true) => return UNIT * discs.final_margin(),
        };
        sign * evaluate(self.weights, discs, playable)
    }

    #[inline(always)]
    fn spread(self, board: &Board, depth: i32) -> i32 {
        self.weights.spread(board.discs, depth as usize)
    }

    #[inline(always)]
    fn ceiling(self, board: &Board, alpha: i32) -> Option<i32> {
        finish::ceiling(board.discs, alpha)
    }

    #[inline(always)]
    fn final_margin(self, board: &Board) -> i32 {
        board.discs.final_margin()
    }

    #[inline(always)]
    fn finish(self, board: &Board, alpha: i32, nodes: &mut u64) -> i32 {
        finish::test(self.cpu, board.discs, alpha, nodes)
    }
}
