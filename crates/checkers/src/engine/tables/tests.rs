use std::collections::HashMap;

use engine_kit::hash::mix;
use engine_kit::search::score;

use super::index::Boards;
use super::*;
use crate::Move;
use crate::board::CROWNING_ROWS;

fn build_all() {
    TableId::at(TABLES - 1).build();
}

fn value(board: &Board) -> i32 {
    if board.outcome().is_some() {
        return score::of_outcome(board);
    }
    let (known, _) = look_up(board);
    assert_eq!(known.lower, known.upper);
    known.lower
}

/// Positions with two to four pieces, and either side to move.
fn samples(count: u64) -> impl Iterator<Item = Board> {
    (2..=MOST_PIECES).flat_map(move |pieces| {
        let boards = Boards::with(pieces);
        (0..count).flat_map(move |lot| {
            let at = mix(lot) as usize % index::size(pieces);
            assert_eq!(index::of_board(&boards.at(at)), at);
            [boards.at(at), boards.at(at).after(Move::PASS)]
        })
    })
}

#[test]
fn the_counts_are_the_known_ones() {
    build_all();
    // By the mover's pieces and the opponent's: wins, draws, losses and the longest win.
    let mut counts = [[[0; 4]; MOST_PIECES + 1]; MOST_PIECES + 1];
    for pieces in 2..=MOST_PIECES {
        let boards = Boards::with(pieces);
        for at in 0..index::size(pieces) {
            let board = boards.at(at);
            let stranded = board.own & CROWNING_ROWS[0] | board.other & CROWNING_ROWS[1];
            if (stranded & !board.kings).is_empty() {
                let score = look_up(&board).0.lower;
                let row = &mut counts[board.own.len()][board.other.len()];
                row[(1 - score.signum()) as usize] += 1;
                row[3] = row[3].max(if score > 0 { score::distance(score) } else { 0 });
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
    build_all();
    for board in samples(20_000) {
        let replies = board.legal_moves().map(|mv| value(&board.after(mv)));
        let best = replies.map(|reply| reply.signum() - reply).max();
        assert!(best.is_none_or(|best| best == value(&board)), "{board}");
    }
}

/// So no win of the tables is spoilt by the rule while the count is 0.
#[test]
fn every_win_converts_within_the_forty_moves() {
    build_all();
    let tables = (0..TABLES).filter(|&place| TableId::at(place).metric == Metric::ToConversion);
    let longest = tables.flat_map(|place| FINISHED[place].wait()).max().unwrap();
    assert_eq!(u32::from(longest - 1), LONGEST_CONVERSION);
    const { assert!(LONGEST_CONVERSION <= QUIET_PLY_LIMIT) };
}

#[test]
fn near_the_move_limit_each_result_is_that_of_playing_on() {
    /// By the rules alone until a conversion, after which the count no longer matters.
    fn result(board: &Board, known: &mut HashMap<Board, i32>) -> i32 {
        if board.outcome().is_some() || board.quiet_plies() == 0 {
            return value(board).signum();
        }
        if let Some(&result) = board.draw_rule().map(|_| &0).or(known.get(board)) {
            return result;
        }
        let best = board.legal_moves().map(|mv| -result(&board.after(mv), known)).max().unwrap();
        known.insert(*board, best);
        best
    }
    build_all();
    let mut spoilt = 0;
    for (fresh, plies_left) in samples(300).zip((0..9).cycle()) {
        let waits = QUIET_PLY_LIMIT - plies_left - fresh.quiet_plies();
        let board = (0..waits).fold(fresh, |board, _| board.after(Move::PASS));
        assert_eq!(value(&board).signum(), result(&board, &mut HashMap::new()), "{board:?}");
        spoilt +=
            usize::from(value(&board) == DRAW && distance(&board, Metric::ToEnd).unwrap() > 0);
    }
    assert!(spoilt > 100, "{spoilt}");
}
