//! Limits hold wherever the work is, by the time and the stop signal that the engine is handed.

use std::cell::Cell;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use ai::{Clock, Engine, Game, Limits, Options, Position, StopHandle};
use gameplay::Playable;
use gameplay::view::{Present, RuleChoice};

use crate::support::binary::json;

/// A timer on which each look takes three milliseconds, as if nodes were very slow.
fn hurried() -> Duration {
    thread_local!(static NOW: Cell<Duration> = const { Cell::new(Duration::ZERO) });
    NOW.replace(NOW.get() + Duration::from_millis(3))
}

fn engine<P: Playable>() -> Engine<P> {
    Engine::new(Options::new().threads(1).hash_mb(1).timer(hurried)).unwrap()
}

/// A renju board with no five and no four, on which each side has scores of fours to make.
fn crowded() -> gomoku::Game {
    let stone = |column: usize, row: usize| match (column * 7 + row * row * 3 + column * row) % 11 {
        0..3 => '.',
        _ => ['X', 'O'][(column / 2 + row) % 2],
    };
    let rows = (0..22).map(|row| (0..22).map(|column| stone(column, row)).collect());
    let text = rows.collect::<Vec<String>>().join("/") + " X";
    let rules = gomoku::Rules::new(gomoku::Variant::Renju, 22).unwrap();
    Game::from_position(gomoku::Board::parse(&text, rules).unwrap())
}

fn assert_keeps_its_limits<P: Playable>(game: &Game<P>) {
    let is_legal = |best: Option<P::Move>| game.legal_moves().any(|mv| Some(mv) == best);
    let time = Duration::from_millis(200);
    for limits in [Limits::new().time(time), Limits::new().clock(Clock::new(2 * time))] {
        let (report, solution) = (engine().search(game, limits), engine().solve(game, limits));
        assert!(is_legal(report.best_move()) && is_legal(solution.best_move()));
        assert!(report.elapsed().max(solution.elapsed()) < time + time / 4);
        assert!(report.nodes().max(solution.nodes()) < 100, "slow nodes come in small batches");
    }
    let limits = Limits::new().nodes(3000);
    assert_eq!(
        [engine().search(game, limits).nodes(), engine().solve(game, limits).nodes()],
        [3000; 2]
    );

    let asked = AtomicU32::new(0);
    let stop = StopHandle::when(move || asked.fetch_add(1, Relaxed) >= 50);
    let report = engine().prepare_search(game, Limits::new()).stop_handle(&stop).run();
    assert!(is_legal(report.best_move()) && report.nodes() <= 50);
}

#[test]
fn on_a_crowded_renju_board() {
    assert_keeps_its_limits(&crowded());
    let report = engine().search(&crowded(), Limits::new().depth(1).nodes(1_000_000));
    assert_eq!(report.depth(), 1);
}

#[test]
fn among_many_queens() {
    let fen = "q2k2q1/2nqn2b/1n1P1n1b/2rnr2Q/1NQ1QN1Q/3Q3B/2RQR2B/Q2K2Q1 w";
    assert_keeps_its_limits(&chess::Game::from_position(fen.parse().unwrap()));
}

#[test]
fn among_many_kings() {
    let fen = "B:WK21,K22,K23,K24,K25,K26,K27,K28,K29,K30,K31,K32:BK1,K2,K3,K4,K5,K6,K7,K8,K9,K10,K11,K12";
    assert_keeps_its_limits(&checkers::Game::from_position(fen.parse().unwrap()));
}

#[test]
fn on_the_largest_tic_tac_toe_board() {
    let choice = RuleChoice { variant: None, size: Some((16, 16)), in_a_row: Some(6) };
    assert_keeps_its_limits(&ttt::Game::new(ttt::Board::choose_rules(&choice).unwrap()));
}

/// In a process of its own, which has no tables yet.
#[test]
fn while_the_checkers_tables_are_worked_out() {
    let solve = |fen| json(&["solve", "checkers", "--position", fen, "--time", "100ms"]);
    let long_win = solve("W:W10,31:B1,3");
    assert_eq!(long_win["value"], "unknown");
    assert!(long_win["seconds"].as_f64().unwrap() < 1.0, "{long_win}");
    assert_eq!(solve("W:W18,30,31:B14")["value"], "win");
}

#[test]
fn one_thread_reports_on_a_proof_by_the_timer_it_is_given() {
    let (mut engine, game, mut reports) = (engine(), chess::Game::default(), 0);
    let limits = Limits::new().time(Duration::from_millis(2900));
    engine.prepare_solve(&game, limits).on_progress(|_| reports += 1).run();
    assert_eq!(reports, 2);
}
