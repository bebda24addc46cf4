//! What the search must know about chess.

mod advice;
mod evaluation;
mod exchange;
mod inputs;
mod mating;
mod proof;
mod stages;
mod state;
mod tag;
#[cfg(feature = "training")]
pub mod training;

use board_core::internal::cpu::Cpu;
use engine_kit::advice::Advise;
use engine_kit::search::{NoEndgame, Searchable, Techniques, Tuning, one_exchange_ahead};

use crate::{Board, Move, PieceKind};

#[doc(hidden)]
impl Searchable for Board {
    type State<C: Cpu> = state::State<C>;
    type Endgame<C: Cpu> = NoEndgame;

    const TUNING: Tuning = Tuning {
        techniques: Techniques::all()
            .difference(Techniques::PROBCUT.union(Techniques::EVALUATION_ORDER)),
        proves_shortest: true,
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
