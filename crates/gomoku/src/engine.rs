//! What a search must know about gomoku.
//!
//! All of it follows from one question, kept answered for every empty point and both sides: what
//! would a stone here make? Along one line that is a `Pattern`, looked up from the bits of `lines`.
//! A point's four patterns give its `Threat`, which the tactics read, and its `Class`, which the
//! learned `weights` do. `prospects` updates these as stones come and go.

mod advice;
mod class;
mod evaluation;
mod lines;
mod moves;
mod opening_rules;
mod openings;
mod pattern;
mod probe;
mod proof;
mod prospects;
mod state;
mod tables;
#[cfg(test)]
mod tests;
mod threat;
#[cfg(feature = "training")]
pub mod training;
mod weights;

use board_core::internal::cpu::Cpu;
use engine_kit::search::{NoEndgame, Searchable, Techniques, Tuning};
use stones::SLOTS;

use crate::{Board, Cell, PASS, Position};

#[doc(hidden)]
impl Searchable for Board {
    type State<C: Cpu> = state::State;
    type Endgame<C: Cpu> = NoEndgame;

    const TUNING: Tuning = Tuning {
        techniques: Techniques::LATE_MOVE_REDUCTIONS
            .union(Techniques::LATE_MOVE_PRUNING)
            .union(Techniques::NULL_MOVE)
            .union(Techniques::REVERSE_FUTILITY)
            .union(Techniques::FUTILITY)
            .union(Techniques::HISTORY_PRUNING)
            .union(Techniques::CUT_NODE_REDUCTION)
            .union(Techniques::FORCED_EXTENSION)
            .union(Techniques::UNKNOWN_NODE_REDUCTION),
        aspiration_window: 40,
        reverse_futility_margin: 45,
        futility_margin: 45,
        late_move_base: 5,
        reduction_scale: 60,
        ..Tuning::CAUTIOUS
    };
    const HISTORY_SLOTS: usize = SLOTS;

    fn greedy_value(&self, cell: Cell) -> i32 {
        if cell == PASS { 0 } else { self.stones.novice_value(cell, self.rules().variant.goals()) }
    }
}
