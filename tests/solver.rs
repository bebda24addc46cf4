//! The exact solver, on Othello.

use std::collections::HashMap;
use std::time::Duration;

use ai::{Engine, Limits, Options, StopHandle};
use gameplay::view::RuleChoice;
use othello::{Board, Game, Move, Position};
use serde_json::json;

use crate::support::binary::{json, output};
use crate::support::shuffled;

/// Problem 1 of the FFO suite: Black wins by 18 with g8.
const FFO_1: &str = "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X";

fn engine(threads: usize) -> Engine<Board> {
    Engine::new(Options::new().threads(threads).hash_mb(1)).unwrap()
}

fn endgame(empty_squares: usize, seed: u64) -> Game {
    shuffled(&RuleChoice::default(), 60 - empty_squares, seed)
}

fn after(board: &Board, mv: Move) -> Board {
    let mut next = *board;
    next.play(mv).unwrap();
    next
}

/// Negamax through the public rules. It skips moves only once it has reached `enough`.
fn negamax(board: &Board, mut alpha: i32, enough: i32) -> i32 {
    if let Some(score) = board.final_score() {
        return score.margin(board.turn());
    }
    let mut children = Vec::from_iter(board.legal_moves().map(|mv| after(board, mv)));
    children.sort_by_cached_key(|child| child.legal_moves().len());
    for child in children {
        alpha = alpha.max(-negamax(&child, -enough, -alpha));
        if alpha >= enough {
            break;
        }
    }
    alpha
}

fn plain_negamax(board: &Board) -> i32 {
    let best = board.legal_moves().map(|mv| -plain_negamax(&after(board, mv))).max();
    best.unwrap_or_else(|| board.final_score().unwrap().margin(board.turn()))
}

/// Solves with a cold table and again with a warm one, on one, two and eight threads.
fn assert_solves(games: impl Iterator<Item = Game>, margin_of: impl Fn(&Board) -> i32) {
    let mut engines = [1, 2, 8].map(engine);
    for game in games {
        let board = game.position();
        let (exact, mut margins) = (margin_of(board), HashMap::new());
        for engine in &mut engines {
            engine.clear();
            for _cold_then_warm in 0..2 {
                let solution = engine.solve(&game, Limits::new());
                assert_eq!(solution.margin(), Some(exact), "{board}");
                let reached = solution
                    .best_move()
                    .map(|mv| *margins.entry(mv).or_insert_with(|| -margin_of(&after(board, mv))));
                assert_eq!(reached, board.outcome().is_none().then_some(exact), "{board}");
                let end = solution.line().iter().fold(*board, |board, &mv| after(&board, mv));
                assert_eq!(
                    end.final_score().map(|score| score.margin(board.turn())),
                    Some(exact),
                    "{board}"
                );
            }
        }
    }
}

#[test]
fn small_endgames_equal_plain_negamax() {
    assert_solves((0..40).map(|seed| endgame(seed as usize % 10, seed)), plain_negamax);
}

#[test]
fn endgames_large_enough_to_split_equal_alpha_beta() {
    assert_solves((0..2).map(|seed| endgame(14, seed)), |board| negamax(board, -64, 64));
}

#[test]
fn threads_and_cpu_features_agree_where_splits_nest() {
    for game in (0..2).map(|seed| endgame(18, seed)) {
        let solve = |options: Options| {
            let solution = Engine::new(options.hash_mb(1)).unwrap().solve(&game, Limits::new());
            (solution.margin().unwrap(), solution.nodes())
        };
        let alone = solve(Options::new().threads(1));
        assert_eq!(solve(Options::new().threads(1).portable(true)), alone);
        assert_eq!([2, 8].map(|threads| solve(Options::new().threads(threads)).0), [alone.0; 2]);
    }
}

#[test]
fn a_halted_solution_claims_nothing_false_and_spoils_no_later_one() {
    let game = endgame(18, 7);
    let exact = engine(1).solve(&game, Limits::new()).margin().unwrap();
    let mut engine = engine(2);
    for nodes in (1..20).map(|step| step * 10_000) {
        let partial = engine.solve(&game, Limits::new().nodes(nodes));
        assert!(partial.margin_range().unwrap().contains(&exact) && partial.best_move().is_some());
    }
    assert_eq!(engine.solve(&game, Limits::new()).margin(), Some(exact));
}

#[test]
fn a_long_run_reports_its_progress_and_can_be_stopped() {
    let stop = StopHandle::new();
    let solution = engine(2)
        .prepare_solve(&Game::default(), Limits::new())
        .stop_handle(&stop)
        .on_progress(|progress| {
            assert!(progress.nodes() > 0);
            stop.stop();
        })
        .run();
    assert_eq!(solution.outcome(), None);
}

#[test]
fn a_search_with_time_enough_solves_and_gives_a_perfect_line() {
    let game = Game::from_position(FFO_1.parse().unwrap());
    let report = engine(1).search(&game, Limits::new().time(Duration::from_secs(600)));
    assert_eq!(report.score().unwrap().margin(), Some(18));
    let end =
        report.lines()[0].moves().iter().fold(*game.position(), |board, &mv| after(&board, mv));
    assert_eq!(end.final_score().unwrap().margin(othello::BLACK), 18);
}

#[test]
fn the_command_gives_the_value_or_unknown() {
    let solved = json(&["solve", "othello", "--position", FFO_1]);
    assert_eq!(
        [&solved["value"], &solved["best"], &solved["margin"]],
        [&json!("win"), &json!("g8"), &json!(18)]
    );
    assert!(
        output(&["solve", "othello", "--position", FFO_1, "--moves", "g8"], "")
            .contains("White: loss, margin -18")
    );

    let unsolved = json(&["solve", "othello", "--time", "50ms"]);
    assert_eq!([&unsolved["value"], &unsolved["margin"]], [&json!("unknown"), &json!(null)]);
    assert!(unsolved["best"].is_string());
}
