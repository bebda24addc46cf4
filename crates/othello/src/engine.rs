//! What a search must know about Othello.

mod advice;
mod endgame;
mod evaluation;
mod finish;
mod last_square;
mod openings;
mod patterns;
mod regions;
mod stability;
mod state;
#[cfg(feature = "training")]
pub mod training;
mod weights;

use board_core::internal::cpu::Cpu;
use engine_kit::search::{Searchable, Techniques, Tuning};
use regions::{CORNERS, EDGES};

use crate::{Board, Move};

#[doc(hidden)]
impl Searchable for Board {
    type State<C: Cpu> = state::State<C>;
    type Endgame<C: Cpu> = endgame::Solving<C>;

    const TUNING: Tuning = Tuning {
        techniques: Techniques::PROBCUT
            .union(Techniques::EVALUATION_ORDER)
            .union(Techniques::FORCED_EXTENSION)
            .union(Techniques::LEAN_FRONTIER),
        scores_margin: true,
        aspiration_window: 125,
        probcut_confidence: 83,
        probcut_slope: 20,
        ..Tuning::CAUTIOUS
    };

    const HISTORY_SLOTS: usize = state::SLOTS;

    /// The number of flips, times a weight for the square.
    fn greedy_value(&self, mv: Move) -> i32 {
        let Move::Place(square) = mv else { return 0 };
        let weight = match square {
            _ if CORNERS.contains(square) => 32,
            _ if regions::beside_empty_corners(self.discs).contains(square) => 1,
            _ if EDGES.contains(square) => 8,
            _ => 4,
        };
        self.flips(square).len() as i32 * weight
    }
}

#[cfg(test)]
mod tests {
    use board_core::{Bitboard, Cell, Square};

    use super::*;
    use crate::{BLACK, Rules};

    /// The value of Black's move on `square`, with the board turned towards each corner in turn.
    fn greedy_values(square: &str, black: &str, white: &str) -> [i32; 4] {
        [(0, 0), (7, 0), (0, 7), (7, 7)].map(|(column, row)| {
            let mirrored = |name: &str| {
                let at: Square = name.parse().unwrap();
                Square::from_cell(Cell::new(at.column() ^ column, at.row() ^ row)).unwrap()
            };
            let set = |names: &str| names.split(' ').map(mirrored).collect::<Bitboard>();
            let board = Board::from_discs(set(black), set(white), BLACK, Rules::new()).unwrap();
            board.greedy_value(Move::Place(mirrored(square)))
        })
    }

    #[test]
    fn greed_weighs_flips_by_corner_and_edge_alike_all_round() {
        assert_eq!(greedy_values("a1", "c3", "b2"), [32; 4]);
        assert_eq!(greedy_values("c1", "c3", "c2"), [8; 4]);
        assert_eq!(greedy_values("c2", "c4", "c3"), [4; 4]);
        assert_eq!(greedy_values("c2", "c5", "c3 c4"), [8; 4]);
    }

    #[test]
    fn greed_shuns_the_squares_beside_a_corner_only_while_it_is_empty() {
        assert_eq!(greedy_values("b2", "d4", "c3"), [1; 4]);
        assert_eq!(greedy_values("b1", "d3", "c2"), [1; 4]);
        assert_eq!(greedy_values("a2", "c4", "b3"), [1; 4]);
        assert_eq!(greedy_values("b2", "a1 d4", "c3"), [4; 4]);
        assert_eq!(greedy_values("b1", "a1 d3", "c2"), [8; 4]);
    }
}
