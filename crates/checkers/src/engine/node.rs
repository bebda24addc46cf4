//! A position of the search, and what kind each of its moves is.

use board_core::{Bitboard, Position};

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

    /// Big captures and crownings go first; among steps, those towards the middle.
    #[inline(always)]
    pub(super) fn order(&self, mv: Move) -> i32 {
        let gain = 3 * mv.victims.len() + (mv.victims & self.board.kings).len();
        let at_side = (Bitboard::column(0) | Bitboard::column(7)).contains(mv.end);
        1000 * (gain as i32 + i32::from(self.crowns(mv))) - 200 * i32::from(at_side)
    }
}
