use std::collections::HashMap;

use board_core::internal::cpu::Portable;
use engine_kit::hash::mix;
use engine_kit::search::{Bounds, SearchState, Stage, score};

use super::state::State;
use super::windows::Windows;
use crate::*;

fn search_state(board: &Board) -> impl SearchState<Board, Portable> + use<> {
    State::new(board, Portable)
}

fn moves(state: &mut impl SearchState<Board, Portable>, stage: Stage) -> CellSet {
    let mut cells = CellSet::EMPTY;
    state.generate(stage, |cell, _| cells.insert(cell));
    cells
}

/// Finds the true score by brute force, and holds the state against it in every position.
fn audit(state: &mut impl SearchState<Board, Portable>, known: &mut HashMap<Board, i32>) -> i32 {
    let board = *state.position();
    if let Some(&score) = known.get(&board) {
        return score;
    }
    let mut scores = HashMap::new();
    for cell in board.legal_moves() {
        let mut next = board;
        next.play(cell).unwrap();
        state.push(cell);
        assert_eq!(*state.position(), next);
        let reply = audit(state, known);
        state.pop();
        scores.insert(cell, reply.signum() - reply);
    }
    let best = scores.values().copied().max();
    let [tactical, quiet] = [Stage::Tactical, Stage::Quiet].map(|stage| moves(state, stage));
    assert_eq!(tactical.union(&quiet).iter().map(|cell| scores[&cell]).max(), best, "{board}");
    assert!(tactical.intersection(&quiet).is_empty());
    assert!(board.legal_moves().filter(|&cell| state.is_tactical(cell)).eq(tactical));
    assert!(moves(state, Stage::Quiescence { plies: 0 }).iter().all(|c| scores.contains_key(&c)));

    let truth = best.unwrap_or_else(|| score::of_outcome(&board));
    let Bounds { lower, upper } = state.probe();
    assert!(lower <= truth && truth <= upper && (best.is_some() || lower == upper), "{board}");
    assert!(truth <= 0 || !board.stones.is_blockaded(board.rules().in_a_row), "{board}");
    known.insert(board, truth);
    truth
}

#[test]
fn the_probe_is_true_and_a_best_move_is_always_generated() {
    for (width, height, line, first_wins) in [
        (1, 1, 1, true),
        (2, 1, 2, false),
        (3, 3, 2, true),
        (3, 3, 3, false),
        (9, 1, 3, false),
        (4, 2, 3, false),
        (4, 3, 3, true),
        (5, 2, 4, false),
        (2, 2, 5, false),
    ] {
        let start = Board::start(Rules::new(width, height, line).unwrap());
        let value = audit(&mut search_state(&start), &mut HashMap::new());
        assert_eq!(value.signum(), i32::from(first_wins), "{start:?}");
    }
}

#[test]
fn updated_windows_match_fresh_ones() {
    for (width, height, line) in [(16, 16, 5), (16, 2, 16), (5, 7, 4)] {
        let mut board = Board::start(Rules::new(width, height, line).unwrap());
        let mut state = State::new(&board, Portable);
        while let Some(cell) =
            board.legal_moves().nth(mix(board.key()) as usize % board.count_moves().max(1))
        {
            board.play(cell).unwrap();
            SearchState::<_, Portable>::push(&mut state, cell);
            assert_eq!(state.windows, Windows::new(&board));
        }
    }
}

#[test]
fn only_legal_moves_are_untagged() {
    for text in ["X../.O./...", "XXX/OO./..."] {
        let board: Board = text.parse().unwrap();
        let mut state = search_state(&board);
        assert!((0..=u16::MAX).filter_map(|tag| state.untag(tag)).eq(board.legal_moves()));
    }
}
