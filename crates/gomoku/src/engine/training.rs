//! What training needs to see of a position. This is no promise.

use engine_kit::search::{Bounds, Stage};
use stones::slot;

use super::class::BARE;
use super::inputs::{self, Situation};
pub use super::inputs::{
    INPUTS, OUTPUTS, POLICY_ENTRIES, POLICY_TERMS, SHARED_INPUTS, WIDTH, output,
};
use super::state::State;
pub use super::weights::{HEADER, POLICY_ONE, install};
use crate::{Board, Cell};

/// The mover's inputs, if a search could score this position. The opponent's differ in the lowest bit.
pub fn inputs(board: &Board) -> Option<Vec<u16>> {
    let (state, mut found) = (State::at(board), Vec::new());
    if state.is_threatened() || state.bounds() != Bounds::UNKNOWN {
        return None;
    }
    for cell in board.stones.playable() {
        let classes = state.classes(cell);
        for owner in (0..2).filter(|&owner| classes[owner] != BARE) {
            let input = inputs::input(classes[owner], classes[1 - owner], state.zones[slot(cell)]);
            found.push((input + owner) as u16);
        }
    }
    Some(found)
}

/// The moves that a search would try after `last_moves`, the latest first, each with its entries in
/// the policy.
pub fn choices(board: &Board, last_moves: [Cell; 2]) -> Vec<(Cell, [usize; POLICY_TERMS])> {
    let state = State::at(board);
    let situation = Situation { last_moves, ..state.situation() };
    let cells = state.moves(Stage::Tactical).union(&state.moves(Stage::Quiet));
    cells.iter().map(|cell| (cell, state.policy_entries(situation, cell))).collect()
}
