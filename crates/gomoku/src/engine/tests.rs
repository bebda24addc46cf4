use board_core::internal::cpu::Portable;
use engine_kit::advice::{Advise, MotifKind, Reason};
use engine_kit::search::score::{self, is_decisive, loss_in, win_in};
use engine_kit::search::{Bounds, SearchState, Stage};

use super::state::State;
use super::threat::Threat;
use crate::test_boards::{ONLY_A_FOUL_LEFT, after, long_game, renju, with_stones};
use crate::*;

fn search_state(board: &Board) -> impl SearchState<Board, Portable> + use<> {
    state(board)
}

fn state(board: &Board) -> State {
    State::new(board, Portable)
}

fn moves(board: &Board, stage: Stage) -> CellSet {
    let mut cells = CellSet::EMPTY;
    search_state(board).generate(stage, |cell, _| cells.insert(cell));
    cells
}

fn cells(names: &str) -> CellSet {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

/// Random positions of every variant, from these sizes of board.
fn samples(sizes: &[u8]) -> impl Iterator<Item = Board> {
    (0..).zip(sizes).flat_map(|(seed, &size)| {
        Variant::ALL.iter().copied().flat_map(move |variant| long_game(variant, size, seed))
    })
}

/// Whether the rules alone give the mover this score or more, by the end of `plies`.
fn reaches(board: &Board, target: i32, plies: usize) -> bool {
    if board.outcome().is_some() {
        return score::of_outcome(board) >= target;
    }
    if plies == 0 {
        return target < 0;
    }
    board.legal_moves().any(|cell| {
        let mut next = *board;
        next.play_unchecked(cell);
        !reaches(&next, if target > 0 { -1 } else { 1 }, plies - 1)
    })
}

/// The score of a win or a loss within `plies`, by brute force.
fn decided_within(board: &Board, plies: usize) -> Option<i32> {
    (0..=plies).find_map(|plies| match plies % 2 {
        1 => reaches(board, 1, plies).then_some(win_in(plies)),
        _ => (!reaches(board, -1, plies)).then_some(loss_in(plies)),
    })
}

#[test]
fn pushing_and_popping_match_a_fresh_state() {
    let facts = |state: &State| {
        let worths = |cell| Player::ALL.map(|side| state.prospects.worth(cell, side));
        let worths: Vec<_> = state.board.stones.playable().iter().map(worths).collect();
        (state.board, state.nearby, *state.own(), *state.other(), worths)
    };
    for (size, variant) in
        [5, 9, 22].into_iter().flat_map(|size| Variant::ALL.iter().copied().map(move |v| (size, v)))
    {
        let boards: Vec<Board> = long_game(variant, size, 1).collect();
        let mut walker = state(&boards[0]);
        for pair in boards.windows(2) {
            let placed = pair[1].stones.occupied().difference(&pair[0].stones.occupied());
            SearchState::<_, Portable>::push(&mut walker, placed.iter().next().unwrap());
            assert_eq!(facts(&walker), facts(&state(&pair[1])));
        }
        for board in boards.iter().rev().skip(1) {
            SearchState::<_, Portable>::pop(&mut walker);
            assert_eq!(facts(&walker), facts(&state(board)));
        }
    }
}

#[test]
fn fives_and_fouls_agree_with_the_rules() {
    for board in samples(&[6, 9, 12, 15, 22]).step_by(3) {
        let (state, mover) = (state(&board), board.turn());
        let goal = board.rules().variant.goals()[mover.index()];
        let legal = board.open_points();
        for cell in board.stones.playable() {
            let wins = board.stones.completes_line(cell, mover, goal);
            assert_eq!(state.threat(cell) == Threat::Five, wins, "{cell} in {board}");
            assert_eq!(state.is_allowed(cell), legal.contains(cell), "{cell} in {board}");
        }
    }
}

#[test]
fn the_stages_hold_what_the_search_expects() {
    for board in samples(&[5, 6, 7, 9, 15]).filter(|it| it.forced_pass().is_none()) {
        let legal = board.open_points();
        let [tactical, quiet, fours] =
            [Stage::Tactical, Stage::Quiet, Stage::Quiescence { plies: 0 }]
                .map(|stage| moves(&board, stage));
        assert!(tactical.union(&quiet).union(&fours).difference(&legal).is_empty(), "{board}");
        assert!(tactical.intersection(&quiet).is_empty());
        assert_eq!(tactical.union(&quiet).is_empty(), legal.is_empty());
        let state = search_state(&board);
        assert!(legal.iter().filter(|&cell| state.is_tactical(cell)).eq(tactical));
    }
}

#[test]
fn only_legal_moves_are_untagged() {
    let board = after(Variant::Renju, "f8 a1 g8 a3 h6 a5 h7 a7");
    let mut state = search_state(&board);
    assert!((0..=u16::MAX).filter_map(|tag| state.untag(tag)).eq(board.legal_moves()));
    assert!(board.legal_moves().all(|cell| state.untag(state.tag(cell)) == Some(cell)));
}

#[test]
fn the_probe_agrees_with_brute_force() {
    let mut distances = [0; 6];
    for board in samples(&[[6; 12], [7; 12]].concat()) {
        let Bounds { lower, upper } = search_state(&board).probe();
        let promised = if lower > 0 { lower } else { upper };
        if promised != Bounds::UNKNOWN.upper && is_decisive(promised) {
            let plies = score::distance(promised) as usize;
            let truth = decided_within(&board, plies);
            assert!(truth.is_some_and(|truth| lower <= truth && truth <= upper), "{board:?}");
            distances[plies] += 1;
        }
    }
    assert!(distances.iter().all(|&count| count > 0), "{distances:?}");
}

#[test]
fn every_move_left_out_of_a_defence_loses() {
    let mut defences = 0;
    for board in samples(&[7, 8, 8, 9, 9, 10]) {
        let state = state(&board);
        if state.other().count(Threat::OpenFour) > 0 && state.bounds() == Bounds::UNKNOWN {
            let kept = moves(&board, Stage::Tactical).union(&moves(&board, Stage::Quiet));
            for cell in board.legal_moves().filter(|&cell| !kept.contains(cell)) {
                let mut next = board;
                next.play_unchecked(cell);
                assert!(search_state(&next).probe().lower >= win_in(3), "{cell} in {board:?}");
            }
            defences += 1;
        }
    }
    assert!(defences > 10);
}

#[test]
fn an_open_three_leaves_only_its_defences_and_fours() {
    let board = with_stones(Variant::Freestyle, "a1 a2 a3", "g8 h8 j8");
    assert_eq!(moves(&board, Stage::Tactical), cells("f8 i8 k8"));
    assert_eq!(moves(&board, Stage::Quiet), cells("a4 a5"));
    assert!(!search_state(&board).push_null());
}

#[test]
fn black_loses_when_the_only_block_is_forbidden() {
    let probe = |variant| search_state(&after(variant, "g8 h4 i8 h5 g7 h6 h3 a1 i9 h7")).probe();
    assert_eq!(probe(Variant::Renju), Bounds::exact(loss_in(2)));
    assert_eq!(probe(Variant::Standard), Bounds::UNKNOWN);
}

#[test]
fn in_caro_a_four_is_stopped_at_either_end_of_its_five() {
    let board = with_stones(Variant::Caro, "d8 a1 a15", "e8 f8 g8 h8");
    assert_eq!(moves(&board, Stage::Tactical), cells("i8 j8"));
    let probe = |variant| search_state(&with_stones(variant, "c8", "e8 f8 g8 h8")).probe();
    assert_eq!(probe(Variant::Freestyle), Bounds::exact(loss_in(2)));
    assert_eq!(probe(Variant::Caro), Bounds::UNKNOWN);
}

#[test]
fn in_caro_the_coach_names_no_win_that_a_far_block_stops() {
    let motifs = |variant, white| {
        let board = with_stones(variant, "e8 f8 g8", white);
        Vec::from_iter(board.motifs(&[Cell::new(7, 7)]).iter().map(|it| it.kind))
    };
    assert_eq!(motifs(Variant::Freestyle, "j8"), [MotifKind::OpenFour]);
    assert_eq!(motifs(Variant::Caro, "k8"), [MotifKind::OpenFour]);
    assert_eq!(motifs(Variant::Caro, "j8"), []);
    let is_three = |variant| {
        let reasons = with_stones(variant, "e8 f8", "b8 i8").reasons(Cell::new(6, 7));
        reasons.contains(&Reason::MakesOpenThree)
    };
    assert_eq!([Variant::Freestyle, Variant::Caro].map(is_three), [true, false]);
}

#[test]
fn with_only_fouls_left_the_search_passes() {
    let (mut state, mut listed) = (search_state(&renju(ONLY_A_FOUL_LEFT)), Vec::new());
    state.generate(Stage::Quiet, |mv, _| listed.push(mv));
    assert_eq!((listed, state.untag(state.tag(PASS))), (vec![PASS], Some(PASS)));
    state.push(PASS);
    assert_eq!(moves(state.position(), Stage::Quiet), cells("d6"));
}

#[test]
fn a_null_move_only_hands_over_the_turn() {
    let board = after(Variant::Freestyle, "h8 h9 i9");
    let mut state = search_state(&board);
    assert!(state.push_null());
    assert!(state.position().turn() == BLACK && state.key() != board.key());
    state.pop();
    assert_eq!(*state.position(), board);
}

#[test]
fn the_first_move_is_central() {
    assert_eq!(moves(&Board::default(), Stage::Quiet), cells("h8"));
}
