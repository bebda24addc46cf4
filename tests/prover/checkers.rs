use ai::{Limits, Solution};
use checkers::{BLACK, Board, Game, Move, Outcome, Position, Rules, Variant, WHITE};

use super::{after, engine};

/// The longest win with four pieces.
const LONGEST: &str = "W:W10,31:B1,3";

fn board(fen: &str) -> Board {
    fen.parse().unwrap()
}

fn solve(board: Board) -> Solution<Move> {
    engine(1).solve(&Game::from_position(board), Limits::new().nodes(200_000))
}

#[test]
fn the_tables_give_wins_and_losses_with_their_whole_lines_and_draws() {
    for (fen, outcome, plies) in [
        (LONGEST, Outcome::Win(WHITE), 109),
        ("B:W10,K26:B21,K25", Outcome::Win(WHITE), 48),
        ("B:W12,K15:B4,K24", Outcome::Draw, 1),
    ] {
        let solution = solve(board(fen));
        assert_eq!((solution.outcome(), solution.line().len()), (Some(outcome), plies), "{fen}");
        assert_eq!(solve(after(&board(fen), solution.line())).outcome(), Some(outcome), "{fen}");
    }
}

#[test]
fn a_shot_is_followed_into_the_tables() {
    let start = board("W:W19,27,31:B5,12,17");
    let solution = solve(start);
    assert_eq!(solution.best_move().unwrap().to_string(), "19-16");
    assert_eq!(after(&start, solution.line()).outcome(), Some(Outcome::Win(WHITE)));
}

#[test]
fn the_english_tables_say_nothing_of_damisah() {
    let blocked = "W:W8,16:B4";
    assert_eq!(solve(board("B:W8,11:B4")).outcome(), Some(Outcome::Win(WHITE)));
    assert_eq!(solve(board(blocked)).line().len(), 1);
    let damisah = solve(Board::parse(blocked, Rules::new(Variant::Damisah)).unwrap());
    assert!(damisah.outcome() != Some(Outcome::Win(BLACK)) && damisah.line().len() != 1);
}

#[test]
fn the_search_plays_the_longest_win_out_within_the_rules() {
    let (mut engine, mut game) = (engine(1), Game::from_position(board(LONGEST)));
    while game.outcome().is_none() {
        game.play(engine.search(&game, Limits::new().depth(2)).best_move().unwrap()).unwrap();
    }
    assert_eq!((game.outcome(), game.moves().len()), (Some(Outcome::Win(WHITE)), 109));
}
