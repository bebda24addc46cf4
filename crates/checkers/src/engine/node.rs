//! A position of the search, and what kind each of its moves is.

use board_core::{Bitboard, Position};
use engine_kit::search::Stage;

use crate::flying::{STRIDES, Side, shift};
use crate::square::Spot;
use crate::{Board, Move};

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub(super) board: Board,
    pub(super) must_capture: bool,
}

impl Node {
    #[inline(always)]
    pub(super) fn new(board: Board) -> Self {
        Self { board, must_capture: board.must_capture() }
    }

    #[inline(always)]
    pub(super) fn is_over(&self) -> bool {
        let board = &self.board;
        !self.must_capture
            && match board.flies() {
                true => board.other.is_empty() || Side::moving(board).step_ends() == [0; 4],
                false => board.count_moves() == 0,
            }
    }

    /// Whether a man of the mover's stands on the row before the last.
    #[inline(always)]
    pub(super) fn may_crown(&self) -> bool {
        let (board, mover) = (&self.board, self.board.turn().index());
        let men = board.own & !board.kings;
        if !board.flies() {
            return [Bitboard::row(6), Bitboard::row(1)][mover].intersects(men);
        }
        let [first, second] = board.rules().layout().crowning_rows().map(Bitboard::bits);
        let before = [shift(first, 1) | shift(first, 2), shift(second, 0) | shift(second, 3)];
        before[mover] & men.bits() != 0
    }

    #[inline(always)]
    fn crowns(&self, mv: Move) -> bool {
        let board = &self.board;
        (board.own & !board.kings).contains(mv.start) && board.crowning_squares(mv).contains(mv.end)
    }

    #[inline(always)]
    pub(super) fn is_tactical(&self, mv: Move) -> bool {
        mv.is_capture() || self.crowns(mv)
    }

    /// Whether the move forces a capture, and every such capture is answered by a larger one.
    #[inline(always)]
    pub(super) fn is_shot(&self, mv: Move) -> bool {
        let offered = self.board.after(mv);
        let is_punished = |reply: Move| {
            let taken = offered.after(reply);
            taken.must_capture()
                && taken.legal_moves().any(|mv| mv.victims.len() > reply.victims.len())
        };
        offered.must_capture() && offered.legal_moves().all(is_punished)
    }

    /// The moves of a stage where kings fly and there is no capture.
    #[inline(always)]
    pub(super) fn flying_steps(&self, stage: Stage, mut add: impl FnMut(Move, i32)) {
        let side = Side::moving(&self.board);
        let crowning_row = self.board.crowning_squares(Move::PASS).bits();
        let beside_prey = (0..4).fold(0, |set, heading| set | shift(side.prey, heading));
        let ends = match stage {
            Stage::Quiet => u64::MAX,
            Stage::Tactical => crowning_row,
            Stage::Quiescence { .. } => crowning_row | beside_prey,
        };
        side.for_each_step(
            ends,
            #[inline(always)]
            |mv| {
                let crowns = self.crowns(mv);
                let belongs = match stage {
                    Stage::Quiet => !crowns,
                    Stage::Tactical => crowns,
                    Stage::Quiescence { .. } => crowns || self.is_shot(mv),
                };
                if belongs {
                    add(mv, 0);
                }
            },
        );
    }

    /// Big captures and crownings go first; among steps, those towards the middle.
    #[inline(always)]
    pub(super) fn order(&self, mv: Move) -> i32 {
        let gain = 3 * mv.victims.len() + (mv.victims & self.board.kings).len();
        let at_side =
            !mv.variant.flies() && (Bitboard::column(0) | Bitboard::column(7)).contains(mv.end);
        1000 * (gain as i32 + i32::from(self.crowns(mv))) - 200 * i32::from(at_side)
    }
}

impl Side {
    /// Calls `visit` with each move that would end on one of these squares were there no capture.
    #[inline(always)]
    pub(super) fn for_each_step(&self, targets: u64, mut visit: impl FnMut(Move)) {
        // With nothing left to capture the game is over.
        let targets = if self.prey == 0 { 0 } else { targets };
        for (ends, stride) in self.step_ends().into_iter().zip(STRIDES) {
            for end in Bitboard::from_bits(ends & targets) {
                let mut start = end.index() as i32 - stride;
                while self.empty >> start & 1 != 0 {
                    start -= stride;
                }
                let start = Spot::from_index_wrapping(start as usize);
                visit(Move { end, variant: self.variant, ..Move::staying(start) });
            }
        }
    }
}
