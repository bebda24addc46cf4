//! What a search must know about checkers.

mod advice;
mod evaluation;
mod inputs;
mod node;
mod openings;
mod proof;
mod state;
mod tables;
#[cfg(feature = "training")]
pub mod training;

use board_core::internal::cpu::Cpu;
use engine_kit::advice::Advise;
use engine_kit::search::{NoEndgame, Searchable, Techniques, Tuning, one_exchange_ahead};

use crate::board::QUIET_PLY_LIMIT;
use crate::{Board, Move};

#[doc(hidden)]
impl Searchable for Board {
    type State<C: Cpu> = state::State;
    type Endgame<C: Cpu> = NoEndgame;

    const TUNING: Tuning = Tuning {
        // No null move: having to move is often the whole trouble.
        techniques: Techniques::LATE_MOVE_REDUCTIONS
            .union(Techniques::LATE_MOVE_PRUNING)
            .union(Techniques::REVERSE_FUTILITY)
            .union(Techniques::FUTILITY)
            .union(Techniques::HISTORY_PRUNING)
            .union(Techniques::CUT_NODE_REDUCTION)
            .union(Techniques::UNKNOWN_NODE_REDUCTION)
            .union(Techniques::SINGULAR_EXTENSION)
            .union(Techniques::SINGULAR_REPLIES)
            .union(Techniques::FORCED_EXTENSION)
            .union(Techniques::KILLERS)
            .union(Techniques::LASTING_WINS),
        move_limit: Some(QUIET_PLY_LIMIT as usize),
        aspiration_window: 10,
        reverse_futility_margin: 20,
        futility_margin: 30,
        futility_base: 30,
        late_move_base: 4,
        reduction_scale: 55,
        ..Tuning::CAUTIOUS
    };

    const HISTORY_SLOTS: usize = state::SLOTS;

    fn greedy_value(&self, mv: Move) -> i32 {
        one_exchange_ahead(self, mv, Self::material)
    }
}

#[cfg(test)]
mod tests {
    use board_core::Position;

    use super::*;
    use crate::testing::english;

    #[test]
    fn a_novice_takes_the_most_and_sees_a_man_hang() {
        let value = |fen, text| english(fen).greedy_value(english(fen).parse_move(text).unwrap());
        let two_captures = "B:W14,16,22,32:B9,12";
        assert!(value(two_captures, "9x25") > value(two_captures, "12x19"));
        assert!(value("B:W18:B4,9", "9-13") > value("B:W18:B4,9", "9-14"));
    }
}
