//! Proofs in the games that have no margin.

use ai::{Engine, Limits, Options, Solution, StopHandle};
use board_core::{Game, Outcome, Position};
use gameplay::Playable;
use gameplay::view::{Present, RuleChoice};
use serde_json::json;

use crate::support::binary::{json, output};
use crate::support::finished;

const ROOK_MATE_IN_TWO: &str = "k7/8/2K5/8/8/8/8/7R w - - 0 1";

fn engine<P: Playable>(threads: usize) -> Engine<P> {
    Engine::new(Options::new().threads(threads).hash_mb(1)).unwrap()
}

fn after<P: Position>(position: &P, moves: &[P::Move]) -> P {
    let mut next = *position;
    moves.iter().for_each(|&mv| next.play(mv).unwrap());
    next
}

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
fn chess_proves_losses_and_dead_draws_and_ignores_the_fifty_moves() {
    let summary = |fen| (solve_chess(fen).outcome(), solve_chess(fen).line().len());
    let white_wins = Some(Outcome::Win(chess::WHITE));
    assert_eq!(summary("k7/8/1K6/8/8/8/8/7R b"), (white_wins, 2));
    assert_eq!(summary("1k6/8/8/2K5/8/8/8/6RR w - - 99 90"), (white_wins, 3));
    assert_eq!(summary("8/8/8/8/8/2k5/1R6/7K b"), (None, 1));
    assert_eq!(summary("8/8/8/8/8/8/1R6/k6K b"), (Some(Outcome::Draw), 1));
    assert_eq!(summary("7k/5Q2/6K1/8/8/8/8/8 b"), (Some(Outcome::Draw), 0));
}

/// The result with perfect play, by the rules alone.
fn brute_force<P: Position>(position: &P) -> Outcome {
    position.outcome().unwrap_or_else(|| {
        let mut best = Outcome::Win(!position.turn());
        for mv in position.legal_moves() {
            match brute_force(&after(position, &[mv])) {
                Outcome::Win(winner) if winner == position.turn() => return Outcome::Win(winner),
                Outcome::Win(_) => {}
                Outcome::Draw => best = Outcome::Draw,
            }
        }
        best
    })
}

/// Checks the last positions of random games that have at most `vacancies` empty points.
fn assert_agrees_with_brute_force<P: Playable>(rules: &RuleChoice, games: u64, vacancies: usize) {
    let mut engines = [1, 3].map(engine::<P>);
    let mut checked = 0;
    for game in (0..games).map(|seed| finished::<P>(rules, seed)) {
        let is_small = |position: &&P| (1..=vacancies).contains(&position.count_moves());
        for position in game.positions().iter().filter(is_small).take(2) {
            let exact = brute_force(position);
            for engine in &mut engines {
                let solution = engine.solve(&Game::from_position(*position), Limits::new());
                assert_eq!(solution.outcome(), Some(exact), "{position}");
                assert_eq!(
                    brute_force(&after(position, &solution.line()[..1])),
                    exact,
                    "{position}"
                );
                let end = after(position, solution.line()).outcome();
                assert!(exact == Outcome::Draw || end == Some(exact), "{position}");
            }
            checked += 1;
        }
    }
    assert!(checked >= 10, "{rules:?}");
}

#[test]
fn tic_tac_toe_agrees_with_brute_force() {
    for (size, in_a_row) in [((3, 3), 3), ((4, 3), 3), ((4, 4), 4), ((5, 3), 4)] {
        let rules =
            RuleChoice { size: Some(size), in_a_row: Some(in_a_row), ..RuleChoice::default() };
        assert_agrees_with_brute_force::<ttt::Board>(&rules, 25, 8);
    }
}

#[test]
fn gomoku_agrees_with_brute_force() {
    for variant in gomoku::Board::INFO.variants {
        let rules = RuleChoice { size: Some((6, 6)), ..RuleChoice::of_variant(variant) };
        assert_agrees_with_brute_force::<gomoku::Board>(&rules, 30, 8);
    }
}

#[test]
fn a_long_proof_reports_its_progress_and_can_be_stopped() {
    let stop = StopHandle::new();
    let solution =
        engine(2)
            .solve_with_progress(&chess::Game::default(), Limits::new(), &stop, |_| stop.stop());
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
