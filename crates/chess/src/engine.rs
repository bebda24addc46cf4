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
            .union(Techniques::SHORT_MATES),
        proves_shortest: true,
        move_limit: Some(QUIET_PLY_LIMIT as usize),
        aspiration_window: 14,
        reverse_futility_margin: 60,
        futility_margin: 60,
        exchange_margin: 60,
        singular_margin: 14,
        late_move_base: 3,
        reduction_scale: 42,
        ..Tuning::CAUTIOUS
    };

    const HISTORY_SLOTS: usize = PieceKind::ALL.len() * 64;

    fn greedy_value(&self, mv: Move) -> i32 {
        one_exchange_ahead(self, mv, Self::material)
    }
}
