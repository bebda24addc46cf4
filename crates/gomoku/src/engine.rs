//! What a search must know about gomoku.
//!
//! All of it follows from one question, kept answered for every empty point and both sides: what
//! would a stone here make? Along one line that is a `Pattern`, looked up from the bits of `lines`.
//! A point's four patterns give its `Threat`, which the tactics read, and its `Class`, which the
//! learned `weights` do. `prospects` updates these as stones come and go.

mod advice;
mod class;
mod evaluation;
mod inputs;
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
            .union(Techniques::UNKNOWN_NODE_REDUCTION)
            .union(Techniques::RAZORING)
            .union(Techniques::SINGULAR_EXTENSION)
            .union(Techniques::DETAILED_HISTORY)
            .union(Techniques::PV_FLAG)
            .union(Techniques::EARLY_STORE)
            .union(Techniques::HINDSIGHT)
            .union(Techniques::ADAPTIVE_RESEARCH)
            .union(Techniques::BLENDED_CUTOFFS)
            .union(Techniques::FAIL_HIGH_REDUCTION)
            .union(Techniques::TACTICAL_REDUCTION)
            .union(Techniques::FAIL_LOW_HISTORY),
        aspiration_window: 39,
        aspiration_growth: 117,
        history_bonus: 115,
        history_bonus_limit: 2600,
        history_malus: 176,
        history_malus_limit: 1750,
        fail_low_bonus: 89,
        reverse_futility_margin: 54,
        reverse_futility_base: -9,
        razoring_margin: 111,
        razoring_base: 28,
        null_move_reduction: 3808,
        null_move_slope: 385,
        null_move_lead: 226,
        hindsight_margin: 129,
        singular_margin: 29,
        double_extension_margin: 56,
        negative_extension: 2048,
        futility_margin: 31,
        futility_base: 22,
        late_move_base: 4,
        hopeless_history: 7153,
        least_pruning_depth: 469,
        reduction_scale: 101,
        reduction_base: 481,
        history_a_ply: 12_022,
        order_reduction: 551,
        pv_relief: 1026,
        falling_reduction: 850,
        refuted_reduction: 150,
        tactical_tt_reduction: 700,
        cut_node_reduction: 1531,
        pv_flag_relief: 583,
        tactical_relief: 952,
        deeper_margin: 55,
        late_move_growth: 53,
        forcing_relief: 519,
        ..Tuning::CAUTIOUS
    };
    const HISTORY_SLOTS: usize = SLOTS;
    const DETAILED_SLOTS: usize = SLOTS * threat::Threat::COUNT;

    fn greedy_value(&self, cell: Cell) -> i32 {
        if cell == PASS { 0 } else { self.stones.novice_value(cell, self.rules().variant.goals()) }
    }
}
