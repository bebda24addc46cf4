use ai::{Limits, Solution, StopHandle};
use board_core::{Game, Outcome, Position};
use gameplay::view::RuleChoice;
use serde_json::json;

use super::{after, engine};
use crate::support::binary::{json, output};
use crate::support::finished;

const ROOK_MATE_IN_TWO: &str = "k7/8/2K5/8/8/8/8/7R w - - 0 1";

/// Whether the mover can force mate within this many moves.
fn mates_within(board: &chess::Board, moves: u32) -> bool {
    let is_hopeless = |next: chess::Board| match next.outcome() {
        Some(outcome) => outcome != Outcome::Draw,
        None => {
            moves > 1
                && next.legal_moves().all(|reply| mates_within(&after(&next, &[reply]), moves - 1))
        }
    };
    board.legal_moves().any(|mv| is_hopeless(after(board, &[mv])))
}

fn solve_chess(fen: &str) -> Solution<chess::Move> {
    engine(1).solve(&chess::Game::from_position(fen.parse().unwrap()), Limits::new().nodes(200_000))
}

#[test]
fn a_chess_win_is_the_shortest_mate_that_brute_force_finds() {
    let mut engines = [1, 2, 8].map(engine);
    let games = (0..60).map(|seed| finished::<chess::Board>(&RuleChoice::default(), seed));
    let mut lengths = Vec::new();
    for game in games.filter(|game| game.position().is_checkmate()) {
        for board in game.positions().iter().rev().skip(1).take(16) {
            let Some(shortest) = (1..=2).find(|&moves| mates_within(board, moves)) else {
                continue;
            };
            lengths.push(shortest);
            for engine in &mut engines {
                let solution =
                    engine.solve(&Game::from_position(*board), Limits::new().nodes(50_000));
                assert_eq!(solution.outcome(), Some(Outcome::Win(board.turn())), "{board}");
                assert_eq!(solution.line().len() as u32, 2 * shortest - 1, "{board}");
                assert!(after(board, solution.line()).is_checkmate(), "{board}");
            }
        }
    }
    assert!(lengths.contains(&1) && lengths.contains(&2));
}

#[test]
fn chess_proves_losses_and_dead_draws() {
    let summary = |fen| (solve_chess(fen).outcome(), solve_chess(fen).line().len());
    let white_wins = Some(Outcome::Win(chess::WHITE));
    assert_eq!(summary("k7/8/1K6/8/8/8/8/7R b"), (white_wins, 2));

    assert_eq!(summary("8/8/8/8/8/2k5/1R6/7K b"), (None, 1));
    assert_eq!(summary("8/8/8/8/8/8/1R6/k6K b"), (Some(Outcome::Draw), 1));
    assert_eq!(summary("7k/5Q2/6K1/8/8/8/8/8 b"), (Some(Outcome::Draw), 0));
}

#[test]
fn a_mate_has_to_come_within_the_fifty_moves_unless_a_pawn_moves() {
    let (won, drawn) = (Some(Outcome::Win(chess::WHITE)), Some(Outcome::Draw));
    // One engine, so that what it proved at one count meets it again at another.
    let mut engine = engine(1);
    for (pieces, count, outcome, plies) in [
        ("k7/8/2K5/8/8/8/8/7R w", 0, won, 3),
        ("k7/8/2K5/8/8/8/8/7R w", 99, drawn, 1),
        ("k7/8/2K5/8/8/8/8/7R w", 98, drawn, 1),
        ("k7/8/2K5/8/8/8/8/7R w", 97, won, 3),
        ("k7/8/2K5/8/8/8/8/7R w", 130, drawn, 1),
        ("k7/8/1K6/8/8/8/8/7R w", 130, won, 1),
        ("k7/8/1K6/8/8/8/8/7R b", 99, drawn, 1),
        ("k7/8/1K6/8/8/8/8/7R b", 98, won, 2),
        ("k7/8/2K5/8/8/8/6P1/7R w", 99, won, 5),
    ] {
        let game = chess::Game::from_position(format!("{pieces} - - {count} 90").parse().unwrap());
        let solution = engine.solve(&game, Limits::new().nodes(2_000_000));
        assert_eq!(
            (solution.outcome(), solution.line().len()),
            (outcome, plies),
            "{pieces} {count}"
        );
        let score = engine.search(&game, Limits::new().depth(12)).score().unwrap();
        assert_eq!(
            score.win_in().map(i32::abs),
            (outcome == won).then_some(plies as i32),
            "{pieces} {count}"
        );
    }
}

#[test]
fn a_mate_may_not_pass_through_a_third_repetition() {
    let solve = |moves| {
        let mut game = chess::Game::from_position("k7/8/1K6/8/8/8/8/7R b".parse().unwrap());
        game.play_on_text(moves).unwrap();
        let solution = engine(1).solve(&game, Limits::new().nodes(200_000));
        (solution.outcome().unwrap(), solution.line().len())
    };
    let won = Outcome::Win(chess::WHITE);
    assert_eq!(solve("Kb8 Rh2 Ka8 Rh1"), (won, 2));
    assert_eq!(solve("Kb8 Rh2 Ka8 Rh1 Kb8 Rh2 Ka8 Rh1"), (Outcome::Draw, 1));
    assert_eq!(solve("Kb8 Rh2 Ka8 Rh1 Kb8 Rh2 Ka8 Rh1 Kb8"), (won, 1));
}

#[test]
fn a_long_proof_reports_its_progress_and_can_be_stopped() {
    let stop = StopHandle::new();
    let solution = engine(2)
        .prepare_solve(&chess::Game::default(), Limits::new())
        .stop_handle(&stop)
        .on_progress(|_| stop.stop())
        .run();
    assert!(solution.outcome().is_none() && solution.best_move().is_some());
}

#[test]
fn the_command_gives_the_line_or_unknown() {
    let solved = json(&["solve", "chess", "--position", ROOK_MATE_IN_TWO, "--moves", "Kb6"]);
    assert_eq!([&solved["value"], &solved["line"]], [&json!("loss"), &json!(["Kb8", "Rh8#"])]);
    assert!(
        output(&["solve", "chess", "--position", ROOK_MATE_IN_TWO], "").contains("Line of 3 plies")
    );
    let unsolved = json(&["solve", "chess", "--time", "50ms"]);
    assert_eq!([&unsolved["value"], &unsolved["margin"]], [&json!("unknown"), &json!(null)]);
    assert!(unsolved["best"].is_string());
}
