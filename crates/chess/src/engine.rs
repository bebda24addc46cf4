//! What the search must know about chess.

mod advice;
mod evaluation;
mod exchange;
mod inputs;
mod mating;
mod openings;
mod proof;
mod stages;
mod state;
#[cfg(feature = "syzygy")]
pub mod syzygy;
#[cfg_attr(not(feature = "syzygy"), allow(dead_code))]
mod tables;
mod tag;
#[cfg(feature = "training")]
pub mod training;

use board_core::internal::cpu::Cpu;
use engine_kit::advice::Advise;
use engine_kit::search::{NoEndgame, Searchable, Techniques, Tuning, one_exchange_ahead};

use crate::position::QUIET_PLY_LIMIT;
use crate::{Board, Move, PieceKind};

#[doc(hidden)]
impl Searchable for Board {
    type State<C: Cpu> = state::State<C>;
    type Endgame<C: Cpu> = NoEndgame;

    const TUNING: Tuning = Tuning {
        techniques: Techniques::LATE_MOVE_REDUCTIONS
            .union(Techniques::LATE_MOVE_PRUNING)
            .union(Techniques::NULL_MOVE)
            .union(Techniques::REVERSE_FUTILITY)
            .union(Techniques::FUTILITY)
            .union(Techniques::EXCHANGE_PRUNING)
            .union(Techniques::FORCED_EXTENSION)
            .union(Techniques::UNKNOWN_NODE_REDUCTION)
            .union(Techniques::KILLERS)
            .union(Techniques::QUIESCENCE_TABLE)
            .union(Techniques::SINGULAR_EXTENSION)
            .union(Techniques::CONTINUATION_HISTORY)
            .union(Techniques::CORRECTION_HISTORY)
            .union(Techniques::HISTORY_PRUNING)
            .union(Techniques::CUT_NODE_REDUCTION)
            .union(Techniques::QUIESCENCE_PRUNING)
            .union(Techniques::LASTING_WINS)
            .union(Techniques::SHORT_MATES)
            .union(Techniques::RAZORING)
            .union(Techniques::TACTICAL_PROBCUT)
            .union(Techniques::TACTICAL_HISTORY)
            .union(Techniques::DETAILED_HISTORY)
            .union(Techniques::STRUCTURE_HISTORY)
            .union(Techniques::DISTANT_HISTORY)
            .union(Techniques::FAIL_LOW_HISTORY)
            .union(Techniques::EVALUATION_HISTORY)
            .union(Techniques::PV_FLAG)
            .union(Techniques::EARLY_STORE)
            .union(Techniques::HINDSIGHT)
            .union(Techniques::ADAPTIVE_RESEARCH)
            .union(Techniques::BLENDED_CUTOFFS)
            .union(Techniques::FAIL_HIGH_REDUCTION)
            .union(Techniques::TACTICAL_REDUCTION)
            .union(Techniques::UPCOMING_REPETITION),
        proves_shortest: true,
        move_limit: Some(QUIET_PLY_LIMIT as usize),
        aspiration_window: 10,
        aspiration_growth: 50,
        history_bonus: 260,
        history_bonus_limit: 2400,
        history_malus: 300,
        history_malus_limit: 2200,
        evaluation_bonus: 25,
        correction_grain: 380,
        reverse_futility_margin: 52,
        razoring_margin: 140,
        razoring_base: 40,
        null_move_reduction: 4000,
        null_move_lead: 120,
        null_move_margin: 10,
        tactical_probcut_margin: 130,
        hindsight_margin: 45,
        singular_margin: 11,
        double_extension_margin: 9,
        negative_extension: 2048,
        futility_margin: 55,
        futility_base: 70,
        exchange_margin: 95,
        quiet_exchange_margin: 24,
        late_move_base: 3,
        hopeless_history: 4000,
        least_pruning_depth: 0,
        reduction_scale: 42,
        reduction_base: 750,
        history_a_ply: 16000,
        pv_relief: 700,
        forcing_relief: 800,
        falling_reduction: 550,
        refuted_reduction: 700,
        tactical_tt_reduction: 800,
        cut_node_reduction: 1600,
        pv_flag_relief: 800,
        tactical_relief: 1100,
        deeper_margin: 28,
        quiescence_margin: 100,
        quiescence_allowance: 30,
        ..Tuning::CAUTIOUS
    };

    const HISTORY_SLOTS: usize = PieceKind::ALL.len() * 64;
    const DETAILED_SLOTS: usize = stages::DETAILED_SLOTS;

    fn greedy_value(&self, mv: Move) -> i32 {
        one_exchange_ahead(self, mv, Self::material)
    }
}
