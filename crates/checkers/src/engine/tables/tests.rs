use engine_kit::hash::mix;
use engine_kit::search::score::{self, distance};

use super::index::Boards;
use super::*;
use crate::Move;
use crate::board::CROWNING_ROWS;

#[test]
fn the_counts_are_the_known_ones() {
    // By the mover's pieces and the opponent's: wins, draws, losses and the longest win.
    let mut counts = [[[0; 4]; MOST_PIECES + 1]; MOST_PIECES + 1];
    for pieces in 2..=MOST_PIECES {
        let boards = Boards::with(pieces);
        for at in index::range(pieces) {
            let board = boards.at(at);
            let stranded = board.own & CROWNING_ROWS[0] | board.other & CROWNING_ROWS[1];
            if (stranded & !board.kings).is_empty() {
                let score = Tables::wait().score(&board);
                let row = &mut counts[board.own.len()][board.other.len()];
                row[(1 - score.signum()) as usize] += 1;
                row[3] = row[3].max(if score > 0 { distance(score) } else { 0 });
            }
        }
    }
    assert_eq!(counts[1][1], [716, 2370, 402, 13]);
    assert_eq!(counts[1][2], [2510, 8216, 87_290, 13]);
    assert_eq!(counts[1][3], [7279, 23_000, 1_742_913, 13]);
    assert_eq!(counts[2][1], [97_740, 261, 15, 61]);
    assert_eq!(counts[2][2], [793_856, 1_694_908, 174_168, 109]);
    assert_eq!(counts[3][1], [1_773_169, 14, 9, 59]);
}

#[test]
fn each_score_follows_from_the_best_move_for_either_colour() {
    let value = |board: &Board| match board.outcome() {
        Some(_) => score::of_outcome(board),
        None => Tables::wait().score(board),
    };
    for pieces in 2..=MOST_PIECES {
        let (boards, range) = (Boards::with(pieces), index::range(pieces));
        for at in (0..20_000).map(|lot| range.start + mix(lot) as usize % range.len()) {
            assert_eq!(index::of_board(&boards.at(at)), at);
            for board in [boards.at(at), boards.at(at).after(Move::PASS)] {
                let replies = board.legal_moves().map(|mv| value(&board.after(mv)));
                let best = replies.map(|reply| reply.signum() - reply).max();
                assert!(best.is_none_or(|best| best == value(&board)), "{board}");
            }
        }
    }
}
