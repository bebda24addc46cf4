//! What training needs to see of a position. This is no promise.

use engine_kit::search::{Bounds, Stage};

use super::class::BARE;
pub use super::class::Class;
use super::state::State;
pub use super::weights::{
    INPUTS, OUTPUTS, POLICY_ENTRIES, POLICY_ONE, WIDTH, input, install, output,
};
use crate::{Board, Cell, Position};

/// The classes of the mover's points and of the opponent's, if a search could score this position.
pub fn classes(board: &Board) -> Option<[Vec<Class>; 2]> {
    let state = State::at(board);
    (!state.is_threatened() && state.bounds() == Bounds::UNKNOWN).then(|| {
        [board.turn(), !board.turn()].map(|side| {
            let all =
                board.stones.playable().iter().map(|cell| state.prospects.worth(cell, side).class);
            all.filter(|&class| class != BARE).collect()
        })
    })
}

/// The moves that a search would try, each with its entries in the policy.
pub fn choices(board: &Board) -> Vec<(Cell, [usize; 2])> {
    let state = State::at(board);
    let cells = state.moves(Stage::Tactical).union(&state.moves(Stage::Quiet));
    cells.iter().map(|cell| (cell, state.policy_entries(cell))).collect()
}
