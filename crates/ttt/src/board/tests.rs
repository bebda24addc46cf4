use std::collections::HashSet;

use crate::*;

fn after(rules: Rules, moves: &str) -> Board {
    let mut game = Game::new(rules);
    game.play_text(moves).unwrap();
    *game.position()
}

fn visit(board: Board, each: &mut impl FnMut(&Board)) {
    each(&board);
    for cell in board.legal_moves() {
        let mut next = board;
        next.play(cell).unwrap();
        visit(next, each);
    }
}

#[test]
fn move_counts_are_the_known_ones() {
    let counts: Vec<u64> = (1..=10).map(|depth| perft(&Board::default(), depth)).collect();
    assert_eq!(counts, [9, 72, 504, 3024, 15120, 54720, 148_176, 200_448, 127_872, 0]);
}

#[test]
fn every_game_and_position_is_accounted_for() {
    let (mut positions, mut results) = (HashSet::new(), [0; 3]);
    visit(Board::default(), &mut |board| {
        positions.insert(*board);
        if let Some(outcome) = board.outcome() {
            results[outcome.winner().map_or(2, Player::index)] += 1;
        }
    });
    assert_eq!(results, [131_184, 77_904, 46_080]);
    assert_eq!(positions.len(), 5478);
    assert_eq!(positions.iter().map(Board::key).collect::<HashSet<_>>().len(), 5478);
    for board in positions {
        assert_eq!(board.to_string().parse(), Ok(board));
        assert_eq!(board.outcome().is_some(), board.legal_moves().len() == 0);
    }
}

#[test]
fn a_long_line_needs_every_mark() {
    let mut board = after(Rules::new(10, 4, 8).unwrap(), "a1a3b1b3c1c3d1d3e1e3f1f3g1g3");
    assert_eq!(board.outcome(), None);
    board.play(Cell::new(7, 0)).unwrap();
    assert_eq!((board.outcome(), board.winning_line().len()), (Some(Outcome::Win(X)), 8));
}

#[test]
fn a_line_longer_than_required_wins() {
    let board = after(Rules::new(5, 2, 3).unwrap(), "a1 a2 b1 b2 d1 d2 e1 e2 c1");
    assert_eq!((board.outcome(), board.winning_line().len()), (Some(Outcome::Win(X)), 5));
}

#[test]
fn the_smallest_games_end_properly() {
    assert_eq!(after(Rules::new(1, 1, 1).unwrap(), "a1").outcome(), Some(Outcome::Win(X)));
    assert_eq!(after(Rules::new(2, 1, 16).unwrap(), "a1 b1").outcome(), Some(Outcome::Draw));
}

#[test]
fn a_refused_move_names_its_cause_and_changes_nothing() {
    for (text, cell, kind) in [
        (".../.X./...", Cell::new(1, 1), MoveErrorKind::Occupied),
        (".../.X./...", Cell::new(3, 0), MoveErrorKind::OffBoard),
        (".../.X./...", Cell::new(0, 255), MoveErrorKind::OffBoard),
        ("XXX/OO./...", Cell::new(0, 0), MoveErrorKind::GameOver),
    ] {
        let mut board: Board = text.parse().unwrap();
        assert_eq!(board.play(cell).unwrap_err().kind(), kind);
        assert_eq!(board.parse_move(&cell.to_string()).unwrap_err().kind(), kind);
        assert_eq!(text.parse(), Ok(board));
    }
}

#[test]
fn the_text_sets_the_size_and_the_rules_set_the_line() {
    let board = Board::parse("XXX./OO..", Rules::new(9, 9, 4).unwrap()).unwrap();
    assert_eq!((Ok(board.rules()), board.outcome()), (Rules::new(4, 2, 4), None));
    assert_eq!(".".repeat(17).parse::<Board>().unwrap_err().kind(), SetupErrorKind::Unsupported);
}
