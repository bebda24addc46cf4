//! What the chess engine in particular has to do.

use ai::{Engine, Limits, Options};
use chess::{Board, Game, Outcome, Position, WHITE};

fn engine() -> Engine<Board> {
    Engine::new(Options::new().threads(1).hash_mb(8)).unwrap()
}

fn assert_mates(fen: &str, nodes: u64) {
    let mut game = Game::from_position(fen.parse().unwrap());
    let mut players = [(engine(), nodes), (engine(), 10_000)];
    while game.outcome().is_none() {
        let (engine, nodes) = &mut players[game.moves().len() % 2];
        game.play(engine.search(&game, Limits::new().nodes(*nodes)).best_move().unwrap()).unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome::Win(WHITE)), "{fen}");
}

#[test]
fn a_queen_a_rook_or_two_bishops_mate_within_fifty_moves() {
    for last_row in ["KQ6", "KR6", "KBB5"] {
        assert_mates(&format!("8/8/8/4k3/8/8/8/{last_row} w"), 20_000);
    }
}

#[test]
fn bishop_and_knight_mate_within_fifty_moves() {
    assert_mates("8/8/8/4k3/8/8/8/KBN5 w", 80_000);
}

#[test]
fn a_board_full_of_queens_is_searched_past_the_first_ply() {
    let game = Game::from_position(
        "q2k2q1/2nqn2b/1n1P1n1b/2rnr2Q/1NQ1QN1Q/3Q3B/2RQR2B/Q2K2Q1 w".parse().unwrap(),
    );
    assert!(engine().search(&game, Limits::new().nodes(300_000)).depth() >= 1);
}

#[test]
fn short_mates_by_zugzwang_or_sacrifice_are_found() {
    for (fen, key, plies) in [
        ("kbK5/pp6/1P6/8/8/8/8/R7 w", "Ra6", 3),
        ("7r/8/8/8/8/6p1/6PP/5kBK b", "Rh3", 3),
        // The end of the Opera Game, and a smothered mate.
        ("4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k", "Qb8+", 3),
        ("r5k1/5Npp/8/8/2Q5/8/1q4PP/7K w", "Nh6+", 5),
    ] {
        let game = Game::from_position(fen.parse().unwrap());
        let report = engine().search(&game, Limits::new().nodes(100_000));
        let best = game.position().move_text(report.best_move().unwrap());
        assert_eq!((&*best, report.score().unwrap().win_in()), (key, Some(plies)), "{fen}");
    }
}

#[test]
fn a_move_that_allows_a_mate_by_zugzwang_is_seen_to_lose() {
    let game = Game::from_position("k1K5/ppb5/1P6/8/8/8/8/R7 b".parse().unwrap());
    let retreat = game.position().parse_move("Bb8").unwrap();
    let mut engine = engine();
    let report = engine.prepare_search(&game, Limits::new().depth(6)).among([retreat]).run();
    assert_eq!(report.score().unwrap().win_in(), Some(-4));
}

/// The knight is given up for a zugzwang, in which a null move would save the other side.
#[test]
fn a_null_move_is_verified_in_an_ending() {
    let game = Game::from_position("8/8/1p1r1k2/p1pPN1p1/P3KnP1/1P6/8/3R4 b".parse().unwrap());
    let best = engine().search(&game, Limits::new().nodes(400_000)).best_move().unwrap();
    assert_eq!(game.position().move_text(best), "Nxd5");
}
