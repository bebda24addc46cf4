//! What a search must know about tic-tac-toe.

mod advice;
mod openings;
mod state;
#[cfg(test)]
mod tests;
mod windows;

use board_core::internal::cpu::Cpu;
use engine_kit::search::{NoEndgame, Searchable, Techniques, Tuning};
use stones::SLOTS;

use crate::{Board, Cell, Position};

#[doc(hidden)]
impl Searchable for Board {
    type State<C: Cpu> = state::State;
    type Endgame<C: Cpu> = NoEndgame;

    /// Nothing here trusts the static score, whose scale varies with the rules.
    const TUNING: Tuning = Tuning {
        techniques: Techniques::LATE_MOVE_REDUCTIONS
            .union(Techniques::LATE_MOVE_PRUNING)
            .union(Techniques::FORCED_EXTENSION),
        // Every move of the 3x3 board is kept.
        late_move_base: 9,
        reduction_scale: 40,
        ..Tuning::CAUTIOUS
    };
    const HISTORY_SLOTS: usize = SLOTS;

    fn greedy_value(&self, cell: Cell) -> i32 {
        self.stones.novice_value(cell, [self.rules().goal(); 2])
    }
}
