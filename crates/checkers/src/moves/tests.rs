use board_core::{Cell, Direction, Position, perft};
use proptest::prelude::*;

use super::*;
use crate::testing::{any_board, damisah, english, legal, seeded};
use crate::{BLACK, PieceKind, Square, Variant};

#[test]
fn move_counts_are_the_published_ones() {
    let counts = [1, 7, 49, 302, 1469, 7361, 36_768, 179_740, 845_931, 3_963_680];
    assert!((0..10).map(|depth| perft(&Board::default(), depth)).eq(counts));
}

#[test]
fn move_counts_hold_with_kings_and_long_chains() {
    assert_eq!(perft(&english("B:W6,7,8,14,15,16,22,23,24:BK3"), 7), 81_194);
    assert_eq!(perft(&english("W:WK1,K3,K27,K28:B6,7,8,14,K15,16,22,23,24"), 2), 151);
}

#[test]
fn a_capture_is_compulsory_and_complete_but_need_not_be_the_longest() {
    assert_eq!(legal(english("B:W14,16,23,29:B4,9,12")), ["12x19x26", "9x18x27"]);
    assert_eq!(legal(english("B:W14,16,22:B9,12")), ["12x19", "9x18x25"]);
}

#[test]
fn crowning_ends_the_move_but_a_king_jumps_on() {
    assert_eq!(legal(english("B:W26,27:B22")), ["22x31"]);
    assert_eq!(legal(english("B:W26,27:BK22")), ["22x31x24"]);
}

#[test]
fn two_routes_are_two_moves() {
    assert_eq!(legal(english("B:W6,7,14,15:B2")), ["2x11x18", "2x9x18"]);
    assert_eq!(legal(english("B:W6,7,14,15:BK2")), ["2x11x18x9x2", "2x9x18x11x2"]);
}

#[test]
fn damisah_has_one_jump_a_turn_and_passes() {
    assert_eq!(legal(damisah("B:W6,7,14,15:B2,4")), ["2x11", "2x9"]);
    assert_eq!(legal(damisah("B:W8,11:B4")), ["pass"]);
}

#[test]
fn every_placement_of_kings_among_nine_targets_is_listed_in_full() {
    let landings = [1, 2, 3, 4, 9, 10, 11, 12, 17, 18, 19, 20, 25, 26, 27, 28];
    for choice in (1..1u32 << 16).filter(|choice| choice.count_ones() <= 4) {
        let kings = (0..16).filter(|bit| choice >> bit & 1 == 1);
        let kings: Vec<String> = kings.map(|bit| format!("K{}", landings[bit])).collect();
        let board = english(&format!("B:W6,7,8,14,15,16,22,23,24:B{}", kings.join(",")));
        assert_eq!(paths(&board), paths_by_walking(&board));
    }
}

fn paths(board: &Board) -> Vec<Vec<Square>> {
    let moves = board.legal_moves().filter(|&mv| mv != Move::PASS);
    let mut paths: Vec<Vec<Square>> = moves.map(|mv| mv.path().collect()).collect();
    paths.sort();
    paths
}

/// The rules again, a square at a time.
fn paths_by_walking(board: &Board) -> Vec<Vec<Square>> {
    let (rules, turn) = (board.rules(), board.turn());
    let reach = |square, way, steps| {
        let cell: Cell = rules.grid().step(rules.cell_of(square)?, way, steps)?;
        rules.square_at(cell)
    };
    let (mut steps, mut captures) = (Vec::new(), Vec::new());
    for (start, piece) in board.pieces().filter(|(_, piece)| piece.owner == turn) {
        let ways = Direction::DIAGONAL
            .into_iter()
            .filter(|way| piece.kind == PieceKind::King || (way.offset().1 > 0) == (turn == BLACK));
        let free = |&square: &Square| square == start || board.piece_at(square).is_none();
        let ends = ways.clone().filter_map(|way| reach(start, way, 1).filter(free));
        steps.extend(ends.map(|end| vec![start, end]));
        let mut open = vec![(vec![start], vec![])];
        while let Some((path, taken)) = open.pop() {
            let (at, waiting) = (path[path.len() - 1], open.len());
            let may_jump = taken.is_empty() || rules.variant() == Variant::English;
            open.extend(ways.clone().filter(|_| may_jump).filter_map(|way| {
                let (over, end) = (reach(at, way, 1)?, reach(at, way, 2).filter(free)?);
                (board.piece_at(over)?.owner != turn && !taken.contains(&over))
                    .then(|| ([&path[..], &[end]].concat(), [&taken[..], &[over]].concat()))
            }));
            if open.len() == waiting && !taken.is_empty() {
                captures.push(path);
            }
        }
    }
    let mut paths = if captures.is_empty() { steps } else { captures };
    paths.sort();
    paths
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn the_moves_equal_those_of_a_walk(board in any_board()) {
        if !board.other.is_empty() {
            prop_assert_eq!(paths(&board), paths_by_walking(&board));
        }
        let mut moves = board.legal_moves();
        for left in (0..board.count_moves()).rev() {
            prop_assert_eq!((moves.next().is_some(), moves.len()), (true, left));
        }
        prop_assert_eq!(moves.next(), None);
    }
}
