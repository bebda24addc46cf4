//! The order in which a win is looked for, and refuted.

use board_core::Position;
use engine_kit::search::score::UNIT;

use super::evaluation::Evaluator;
use crate::{Board, Move};

/// An attack that is rated this far below the best costs more.
const CLEARLY_WORSE: i32 = 20;

/// Calls `add` with each move, its rating and its cost, and says if it did.
///
/// Captures are free, since they run out. So that forcing play is followed furthest, a move costs
/// more if it leaves the opponent a free choice, and more again if another looks better.
pub(super) fn attacks(
    board: &Board,
    evaluator: &mut Evaluator,
    budget: u32,
    mut add: impl FnMut(Move, i32, u32),
) -> bool {
    if budget == 0 && !board.must_capture() {
        return false;
    }
    let mut best = i32::MIN;
    rate_moves(board, evaluator, |_, rating| best = best.max(rating));
    rate_moves(board, evaluator, |mv, rating| {
        let cost = match () {
            () if mv.is_capture() => 0,
            () if board.after(mv).must_capture() => 1,
            () => 2 + u32::from(rating < best) + u32::from(rating < best - CLEARLY_WORSE),
        };
        add(mv, rating, cost);
    });
    true
}

/// Calls `visit` with each legal move and the static score after it, less a man if one hangs.
pub(super) fn rate_moves(
    board: &Board,
    evaluator: &mut Evaluator,
    mut visit: impl FnMut(Move, i32),
) {
    for mv in board.legal_moves() {
        let next = board.after(mv);
        visit(mv, -evaluator.score(&next) - UNIT * i32::from(next.must_capture()));
    }
}
