//! The order in which a win is looked for, and refuted.

use board_core::Position;
use engine_kit::search::score::UNIT;

use super::evaluation::Evaluator;
use super::tables::Tablebase;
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

/// As [`attacks`], where the tables have the game end in `plies` but the prover can't take their
/// word, since positions have been repeated. The moves that keep to their plan are free.
pub(super) fn attacks_by_tables(
    board: &Board,
    plies: u8,
    tablebase: &Tablebase,
    mut add: impl FnMut(Move, i32, u32),
) -> bool {
    for mv in board.legal_moves() {
        let after = tablebase.plies_to_end(&board.after(mv)).unwrap_or(u8::MAX);
        add(mv, -i32::from(after), u32::from(after >= plies));
    }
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
