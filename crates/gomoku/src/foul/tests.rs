use super::*;
use crate::test_boards::{after, long_game, renju, with_stones};
use crate::{Board, Variant};

fn at_h8(black: &str, white: &str) -> Option<Foul> {
    with_stones(Variant::Renju, black, white).foul_at(Cell::new(7, 7))
}

fn forbidden(board: &Board) -> String {
    let mut cells: Vec<Cell> = board.forbidden_cells().iter().collect();
    cells.sort();
    format!("{cells:?}")
}

#[test]
fn two_fours_are_a_foul_on_two_lines_or_on_one() {
    for black in ["e8 f8 g8 h5 h6 h7", "e8 g8 i8 k8", "e8 f8 i8 k8 l8", "d8 e8 f8 j8 k8 l8"] {
        assert_eq!(at_h8(black, ""), Some(Foul::DoubleFour), "{black}");
    }
}

#[test]
fn one_four_is_allowed_even_with_a_three() {
    assert_eq!(at_h8("e8 f8 g8", ""), None);
    assert_eq!(at_h8("e8 f8 g8 h6 h7", ""), None);
    assert_eq!(at_h8("e8 f8 g8 h6 h7 f6 g7", ""), Some(Foul::DoubleThree));
}

#[test]
fn a_four_that_can_only_become_an_overline_is_no_four() {
    assert_eq!(at_h8("e8 f8 g8 j8 h5 h6 h7", "d8"), None);
}

#[test]
fn an_exact_five_beats_every_foul() {
    for other in ["h4 h5 h6 h7 h9", "h5 h6 h7 e5 f6 g7", "h6 h7 f6 g7"] {
        assert!(at_h8(other, "").is_some());
        assert_eq!(at_h8(&format!("d8 e8 f8 g8 {other}"), ""), None, "{other}");
    }
}

#[test]
fn a_three_needs_room_for_a_straight_four() {
    assert_eq!(at_h8("f8 g8 h5 h7", ""), Some(Foul::DoubleThree));
    assert_eq!(at_h8("f8 g8 h5 h7", "d8"), Some(Foul::DoubleThree));
    assert_eq!(at_h8("f8 g8 h5 h7", "d8 j8"), None);
    assert_eq!(at_h8("f8 g8 h5 h7 c8 k8", ""), None);
}

#[test]
fn a_three_is_false_if_its_four_is_a_foul_or_a_five() {
    assert_eq!(at_h8("f8 g8 h5 h7 e6 f6 g6", ""), None);
    assert_eq!(at_h8("f8 g8 h5 h7 i6 j6 k6 l6", ""), None);
}

/// A diagram from the tests of AlphaGomoku, by Maciej Kozarzewski.
#[test]
fn the_rule_on_threes_is_recursive() {
    let board = after(
        Variant::Renju,
        "c9 a1 d9 a2 e2 a4 e10 a5 e11 a14 f2 a15 f8 c15 g2 e12 g3 e15 g7 f14 h4 f15 h5 h15 i2 j15 \
         i3 k12 i7 l15 j2 m6 j8 n15 k2 o2 k10 o3 k11 o5 l9 o13 m9 o15",
    );
    assert_eq!(forbidden(&board), "[d10, e9, f3, h2, h6, j3, k9, l10]");
}

#[test]
fn the_quick_filter_misses_no_foul() {
    let mut fouls = 0;
    for (seed, size) in (0..).zip([6, 9, 12, 15, 15, 22]) {
        for Board { stones, .. } in long_game(Variant::Renju, size, seed).step_by(3) {
            let slow = stones.playable().iter().filter(|&cell| at(&stones, cell).is_some());
            assert_eq!(all(&stones), slow.collect(), "{stones}");
            fouls += all(&stones).len();
        }
    }
    assert!(fouls > 100);
}

#[test]
fn a_tangle_of_threes_is_judged_within_any_budget() {
    let board = renju(
        "....X...X....X./....X..X..X.X../.XXX.X.XX..X..X/.X..XXX....XXX./...XX....X..X../\
         ..X....XX...X.X/....X...X.X..X./...X....XXXX.X./.X.....X.....X./..XX.....X.X.../\
         ...XX......XX../.XXX..X.X..XX.X/....XX....XX.../...X..X..XX..../XX...........X. X",
    );
    let left_of = |mut budget| {
        judge(&board.stones, Cell::new(5, 4), &mut budget);
        budget
    };
    assert_eq!(left_of(NESTED_POINTS), NESTED_POINTS - 103);
    assert_eq!(left_of(3), 0);
}
