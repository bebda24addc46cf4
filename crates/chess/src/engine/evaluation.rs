//! The static score: terms with a middlegame and an endgame value, blended by the material left.

mod endgame;
mod king;
mod pawns;
mod pieces;
mod squares;
mod tapered;

use board_core::Player;
use board_core::internal::search::score::MAX_ESTIMATE;
use pieces::Army;
pub(super) use squares::middlegame_merit;
use tapered::Tapered;

use crate::{BLACK, Board, WHITE};

/// The worth of having the move.
const TEMPO: Tapered = Tapered::new(18, 10);

#[inline(always)]
pub(super) fn evaluate(board: &Board) -> i32 {
    let (white, black) = (Army::survey(board, WHITE), Army::survey(board, BLACK));
    let for_white = terms(board, WHITE, &white, &black) - terms(board, BLACK, &black, &white);
    let mover = board.mover();
    let for_mover = if mover == WHITE { for_white } else { for_white * -1 };
    let score = (for_mover + TEMPO).blend(board);
    let leader = if score > 0 { mover } else { !mover };
    score.signum() * endgame::adjust(board, leader, score.abs()).min(MAX_ESTIMATE)
}

#[inline(always)]
fn terms(board: &Board, side: Player, own: &Army, enemy: &Army) -> Tapered {
    own.merit
        + pieces::threats(board, side, own, enemy)
        + pawns::structure(board, side)
        + pawns::passers(board, side, own, enemy)
        + king::shelter(board, side)
        + king::assault(board, side, own, enemy)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{board, mirrored, random_game, seeded};

    proptest! {
        #![proptest_config(seeded(40))]

        #[test]
        fn the_colours_are_treated_alike(game in random_game()) {
            for position in game {
                prop_assert_eq!(evaluate(&position), evaluate(&mirrored(&position)), "{}", position);
            }
        }
    }

    #[test]
    fn white_prefers_the_first_of_each_pair() {
        for (why, better, worse) in [
            ("a central knight", "4k3/pp6/8/8/3N4/8/PP6/4K3 w", "4k3/pp6/8/8/8/8/PP6/4K2N w"),
            ("sound pawns", "4k3/ppp5/8/8/8/8/PPP5/4K3 w", "4k3/ppp5/8/8/8/P7/P1P5/4K3 w"),
            ("a far passer", "r3k3/8/2P5/8/8/8/8/R3K3 w", "r3k3/8/8/8/8/2P5/8/R3K3 w"),
            ("shelter", "rq3rk1/5ppp/8/8/8/8/5PPP/RQ3RK1 w", "rq3rk1/5ppp/8/8/5PPP/8/8/RQ3RK1 w"),
            ("a cornered king", "7k/8/5K2/8/8/8/8/R7 w", "8/8/8/3k4/8/5K2/8/R7 w"),
            ("the bishop's corner", "7k/8/5K2/8/8/8/8/2B1N3 w", "k7/8/2K5/8/8/8/8/2B1N3 w"),
        ] {
            assert!(evaluate(&board(better)) > evaluate(&board(worse)), "{why}");
        }
    }

    #[test]
    fn material_that_cannot_win_counts_for_little() {
        for fen in
            ["4k3/8/8/8/8/8/8/1N2K1N1 w", "1n2k3/8/8/8/8/8/8/R3K3 w", "k7/8/8/P7/8/8/8/2B1K3 w"]
        {
            assert!(evaluate(&board(fen)).abs() < 80, "{fen}");
        }
    }
}
