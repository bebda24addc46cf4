//! What a search must know about checkers.

mod ending;
mod evaluation;
mod side;
mod state;

use board_core::internal::cpu::Cpu;
use board_core::internal::search::{NoEndgame, Searchable, Techniques, Tuning, one_exchange_ahead};
use side::Side;

use crate::{Board, Move};

impl Searchable for Board {
    type State<C: Cpu> = state::State;
    type Endgame<C: Cpu> = NoEndgame;

    const TUNING: Tuning = Tuning {
        // No null move: having to move is often the whole trouble.
        techniques: Techniques::LATE_MOVE_REDUCTIONS
            .union(Techniques::PROBCUT)
            .union(Techniques::REVERSE_FUTILITY)
            .union(Techniques::KILLERS),
        aspiration_window: 15,
        reverse_futility_margin: 20,
        probcut_margin: 25,
        ..Tuning::CAUTIOUS
    };

    const HISTORY_SLOTS: usize = state::SLOTS;

    fn greedy_value(&self, mv: Move) -> i32 {
        one_exchange_ahead(self, mv, |board| {
            let side = Side::to_move(board);
            evaluation::material(side) - evaluation::material(side.opponent())
        })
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
